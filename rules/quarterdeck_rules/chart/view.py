"""The chart as plain data, for drawing."""

import datetime
from dataclasses import dataclass
from enum import Enum, auto

from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.core.ref import Ref


class Sign(Enum):
    PORT = auto()
    MARK = auto()
    SHIP = auto()
    BASE = auto()
    GROUND = auto()


@dataclass(frozen=True)
class Charted:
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


@dataclass(frozen=True)
class TrackEvent:
    at: Point
    date: datetime.date
    text: str


@dataclass(frozen=True)
class Whereabouts:
    """A stretch of the ship's track. All of it is public."""

    track: tuple[Point, ...] = ()
    events: tuple[TrackEvent, ...] = ()
    since: datetime.date | None = None
    last_run: int = 0
    """The point of the track at which she last got under way, after the last event but one."""
