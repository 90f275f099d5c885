"""The topics of this chapter of the rulebook, to which a line of working can lead."""

from enum import StrEnum


class Topic(StrEnum):
    HOLD = "ship.hold"
    SKILLS = "ship.skills"
