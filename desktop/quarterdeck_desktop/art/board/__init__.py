"""The board and what stands on it, drawn for the GM and the players alike."""
