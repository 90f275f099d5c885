"""The Log screen, with its notes and the recap."""
