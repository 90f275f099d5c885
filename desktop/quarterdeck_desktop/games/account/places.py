"""This game's own screens, and the matters that can be opened on them."""

from enum import StrEnum

CREW = "Crew"
PORT = "Port"
CASH_OUT = "Cash out"


class Matter(StrEnum):
    FENCE = "fence"
    """Its id is that of a person's page."""
