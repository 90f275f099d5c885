"""The passing of days, in port or under sail, for every main game."""
