"""This game's own screens, and the matters that can be opened on them."""

from enum import StrEnum

PARTY = "Party"
FIGHT = "Fight"
SEA = "Sea battle"
SHIPS = "Ships"
PORT = "Port"
BESTIARY = "Bestiary"


class Matter(StrEnum):
    NEW_CHARACTER = "new character"
    PURSE = "purse"
    """Its id is the character's."""
    BREED = "breed"
    """Its id is the breed's name."""
