"""The names of this game's own screens."""

PARTY = "Party"
FIGHT = "Fight"
SEA = "Sea battle"
SHIPS = "Ships"
PORT = "Port"
BESTIARY = "Bestiary"

NEW = "new"
"""In place of a character's id, it has the Party screen make one."""
