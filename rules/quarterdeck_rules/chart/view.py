"""The chart as plain data, for drawing."""

import datetime
from enum import Enum, auto

from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.ref import Ref


class Sign(Enum):
    PORT = auto()
    MARK = auto()
    SHIP = auto()
    BASE = auto()
    GROUND = auto()


class Charted(Record):
    """Something on the GM's chart. Unless it is hidden, players see its name, place and sign."""

    name: str
    at: Point
    sign: Sign
    hidden: bool = True
    aside: str = ""
    """A few words on what it is."""
    note: str = ""
    leagues: int = 0
    """The radius of a ring round it."""
    chief: bool = False
    """Whether it is named in large letters, and before others where there is little room."""
    ref: Ref | None = None
    is_base: bool = False
    """Whether it is a port that flies our flag."""


class TrackEvent(Record):
    at: Point
    date: datetime.date
    text: str


class Whereabouts(Record):
    """A stretch of the ship's track. All of it is public."""

    track: tuple[Point, ...] = ()
    events: tuple[TrackEvent, ...] = ()
    since: datetime.date | None = None
    last_run: int = 0
    """The point of the track at which she last got under way, after the last event but one."""
