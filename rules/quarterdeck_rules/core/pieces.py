"""What a game stands on a board. It is worked out from the game's state, and is never saved."""

from enum import Enum, StrEnum, auto

from quarterdeck_rules.core.hexes import Heading, Hex
from quarterdeck_rules.core.record import Record


class Ground(StrEnum):
    HEXES = "Open water and coast"
    DECK = "A ship’s deck"
    TWO_DECKS = "Two ships, grappled"
    PICTURE = "Your own picture"


class Look(Enum):
    FIGURE = auto()
    """A round counter with a few letters on it."""
    SHIP = auto()
    GALLEY = auto()
    JUNK = auto()
    BOAT = auto()
    FORT = auto()
    MINE = auto()
    RAFT = auto()


class Piece(Record):
    """One thing on a board. All of it is shown to the players, unless its token is hidden."""

    id: str
    name: str
    look: Look = Look.FIGURE
    side: int | None = None
    """0 or 1, or None for what belongs to neither."""
    mark: str = ""
    """Up to three letters for a counter, in place of the initials of its name."""
    glyph: str = ""
    """The name of an icon for a counter. Its mark is then written small, at its foot."""
    size: float = 1
    """How large it is drawn. It stands in one hex, however large."""
    labelled: bool = True
    """Whether its name is written beside it. A crowd is better without."""
    health: float | None = None
    """From 0 to 1, for a ring round a counter."""
    acting: bool = False
    fallen: bool = False
    burning: bool = False
    smoke: tuple[int, ...] = ()
    """Where its guns have fired, in degrees clockwise from its bow."""
    drift: Heading | None = None
    """Which way it will go by itself."""
    rides: str = ""
    """The id of a piece that it is fast to, and moves with."""
    ashore: bool = False
    """Whether it is first put on land, if there is any."""
    starts_hidden: bool = False


class Pointing(Record):
    """The GM's pointer or, with a start, the ruler. It is not part of the campaign."""

    at: Hex
    start: Hex | None = None
