"""The warships that hunt us: sending them, their search, and what the players hear of them."""
