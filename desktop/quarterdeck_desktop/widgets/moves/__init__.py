"""The panel in which any game's moves are played, and its rows."""
