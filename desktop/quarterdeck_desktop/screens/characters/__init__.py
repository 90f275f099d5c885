"""What the character sheets of all games share."""
