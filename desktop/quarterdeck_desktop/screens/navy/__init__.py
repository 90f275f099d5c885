"""The navy on the Chart: the list of hunters, and each one's sheet."""
