"""The Chart screen: the map, and all that the GM does on it."""
