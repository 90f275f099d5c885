"""This game's screen, and the matter that can be opened on it."""

from enum import StrEnum

DUELS = "Duels"


class Matter(StrEnum):
    CHALLENGER = "challenger"
    """Its id is that of a person's page."""
