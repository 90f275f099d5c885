"""The topics of this chapter of the rulebook, to which a line of working can lead."""

from enum import StrEnum


class Topic(StrEnum):
    HOLD = "ship.hold"
    SKILLS = "ship.skills"
    FIGHT = "ship.fight"
    CHASE = "ship.chase"
    GUNS = "ship.guns"
    RUSES = "ship.ruses"
    BOARDING = "ship.boarding"
    ENDINGS = "ship.endings"
    NAVY = "ship.navy"


FIGHT_TOPICS = {
    "chase": Topic.CHASE,
    "gunnery": Topic.GUNS,
    "ruses": Topic.RUSES,
    "summons": Topic.BOARDING,
    "boarding": Topic.BOARDING,
}
"""The topic of each of the sea fight's house tables."""
