"""The words of a sea fight."""

from enum import StrEnum

from quarterdeck_rules.ship.tables import Location

ALONGSIDE, MUSKET_SHOT, CANNON_SHOT = 0, 1, 2
_RANGES = ("Alongside", "Musket shot", "Cannon shot", "In sight", "Hull down")


def range_name(gap: int, away_at: int) -> str:
    return "Away" if gap >= away_at else _RANGES[min(gap, len(_RANGES) - 1)]


class Quality(StrEnum):
    GREEN = "Green"
    SEASONED = "Seasoned"
    VETERAN = "Veteran"


class Difficulty(StrEnum):
    EASY = "Easy"
    AVERAGE = "Average"
    HARD = "Hard"
    SEVERE = "Severe"

    @property
    def harder(self) -> "Difficulty":
        steps = list(Difficulty)
        return steps[min(steps.index(self) + 1, len(steps) - 1)]


class Temperament(StrEnum):
    MERCHANT = "A merchant, who runs"
    STUBBORN = "A merchant, who stands and fights"
    WARSHIP = "A warship"
    DISGUISED = "A warship in disguise"

    @property
    def is_warship(self) -> bool:
        return self in (Temperament.WARSHIP, Temperament.DISGUISED)


class Order(StrEnum):
    """What the Captain may order. The last three are optional rolls, and take no round."""

    CLOSE = "Close"
    BOARD = "Board her"
    BROADSIDE = "Broadside"
    RUN = "Run"
    SUMMON = "Summon her"
    FALSE_COLOURS = "False colours"
    SMALL_ARMS = "Small arms"
    REPAIR = "Repair"
    LIGHTEN = "Lighten ship"
    SHOALS = "Into the shoals"
    WAIT = "Lie still"
    STRIKE = "Strike our colours"
    LOOK = "Look her over"
    LEAD = "Lead the boarders"
    RALLY = "Rally"


OPTIONAL = (Order.LOOK, Order.LEAD, Order.RALLY)
ESCAPES = (Order.RUN, Order.LIGHTEN, Order.SHOALS)

AIMS: dict[Order, dict[Location | None, str]] = {
    Order.BROADSIDE: {
        None: "Anywhere",
        Location.SAILS: "Rigging",
        Location.HULL: "Hull",
        Location.CREW: "Deck",
    },
    Order.REPAIR: {Location.SAILS: "Sails", Location.HULL: "Hull"},
    Order.LIGHTEN: {Location.GUNS: "Half the guns", Location.CARGO: "All the cargo"},
}
"""The orders that come with a choice of some part of a ship."""


class HerOrder(StrEnum):
    RUN = "Run"
    CLOSE = "Close and board"
    FIRE = "Stand and fire"
    WAIT = "Lie still"
    STRIKE = "Strike her colours"


class Ending(StrEnum):
    STRUCK = "She strikes"
    CARRIED = "Carried by boarding"
    ESCAPED = "She gets away"
    AWAY = "We get away"
    NIGHT = "Night parts us"
    SUNK = "She sinks"
    FOUNDERED = "We sink"
    BEATEN_OFF = "We are beaten off"
    CAPTURED = "We are captured"

    @property
    def takes_her(self) -> bool:
        return self in (Ending.STRUCK, Ending.CARRIED)

    @property
    def loses_our_ship(self) -> bool:
        return self in (Ending.FOUNDERED, Ending.CAPTURED)

    @property
    def parts_us(self) -> bool:
        return self in (Ending.ESCAPED, Ending.AWAY, Ending.NIGHT)


class Mark(StrEnum):
    """Something that holds in one fight, and bears on later rounds."""

    QUARRY = "She is hunting us"
    SHOAL_WATER = "A bank or a coast is near"
    AT_ANCHOR = "We are at anchor"
    HOVE_DOWN = "We are hove down"
    LOOKED = "She has been looked over"
    KNOWN = "Her force is known"
    DECEIVED = "She was deceived"
    SUMMONED = "She has refused a summons"
    SUMMONED_BEATEN = "She has refused, though beaten"
    LIGHTENED = "We are lightened"
    GROUNDED = "We have touched once"
    GRAPPLED = "The ships are grappled"
    LEADER = "Someone has gone first"
    LED = "The boarders are well led"
    SHAKEN = "We lost the last round"
    RALLIED = "We have rallied"
