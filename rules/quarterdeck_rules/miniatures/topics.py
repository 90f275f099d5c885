"""The topics of this chapter of the rulebook, to which a line of working can lead."""

from enum import StrEnum


class Topic(StrEnum):
    FIRE = "miniatures.fire"
    BOARD = "miniatures.board"
    GALLEYS = "miniatures.galleys"
    BATTERIES = "miniatures.batteries"
    MINES = "miniatures.mines"
    STINK_BOMBS = "miniatures.stink_bombs"
    TEMPLATES = "miniatures.templates"
