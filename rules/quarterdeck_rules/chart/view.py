"""What the players may see of the chart."""

import datetime
from dataclasses import dataclass

from quarterdeck_rules.chart.geo import Point


@dataclass(frozen=True)
class TrackEvent:
    at: Point
    date: datetime.date
    text: str


@dataclass(frozen=True)
class Whereabouts:
    """The voyage so far."""

    at: Point | None = None
    ship: str = ""
    bound_for: str = ""
    track: tuple[Point, ...] = ()
    events: tuple[TrackEvent, ...] = ()
