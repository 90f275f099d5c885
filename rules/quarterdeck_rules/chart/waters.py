"""The sea that a campaign sails, with its ports: the real chart, or the GM's picture."""

import datetime
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import hypot

from quarterdeck_rules.chart import passage
from quarterdeck_rules.chart.geo import (
    CHARTED,
    MILES_IN_A_LEAGUE,
    Box,
    Point,
    miles_between,
    picture_box,
    to_mercator,
)
from quarterdeck_rules.chart.markings import OtherSea
from quarterdeck_rules.chart.outlines import banks, land
from quarterdeck_rules.chart.passages import USUAL_SPEED, Passage
from quarterdeck_rules.chart.ports import Port, given_ports
from quarterdeck_rules.chart.seas import passage_at, sea_at
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import folded

IN_HARBOUR = 0.002
"""Degrees. It allows for a position having been rounded."""
NEAR = 15
OFFING = 45
"""Miles within which a ship is said to be off a port."""


class Waters(Record):
    """One sea and its ports, on one day. It cannot change, so any thread may use it."""

    ports: tuple[Port, ...]
    sea: OtherSea | None = None

    @property
    def is_real(self) -> bool:
        return self.sea is None

    @property
    def bounds(self) -> Box:
        return picture_box(self.sea.shape) if self.sea else CHARTED

    @property
    def ports_by_name(self) -> list[Port]:
        return sorted(self.ports, key=lambda port: folded(port.name))

    def port(self, port_id: str) -> Port | None:
        return next((port for port in self.ports if port.id == port_id), None)

    def port_at(self, point: Point) -> Port | None:
        y, x = point
        return next((p for p in self.ports if hypot(p.at[0] - y, p.at[1] - x) < IN_HARBOUR), None)

    def port_named(self, text: str) -> Port | None:
        """The port that a place's name means, such as "Nassau, New Providence" or "st. thomas"."""
        for part in (text, text.partition(",")[0]):
            sought = _plain(part)
            named = [port for port in self.ports if sought == _plain(port.name)]
            also = [port for port in self.ports if sought in map(_plain, port.aliases)]
            if sought and (named or also):
                return (named or also)[0]
        return None

    def require_afloat(self, point: Point, date: datetime.date) -> None:
        """Refuses a point that no ship could reach: one far inland, or off the chart."""
        self.passage(point, point, date)

    def miles(self, a: Point, b: Point) -> float:
        """In a straight line. On a picture, that is by its own scale."""
        if not self.sea:
            return miles_between(a, b)
        drawn = hypot(to_mercator(a[0]) - to_mercator(b[0]), a[1] - b[1])
        across = self.bounds.east - self.bounds.west
        return drawn / across * self.sea.leagues_across * MILES_IN_A_LEAGUE

    def passage(
        self, start: Point, end: Point, sailing: datetime.date, speed: int = USUAL_SPEED
    ) -> Passage:
        if not self.sea:
            return passage(start, end, sailing, speed)
        if not (self.bounds.holds(start) and self.bounds.holds(end)):
            raise RuleError(f"That is beyond the edge of {self.sea.name}.")
        miles = self.miles(start, end)
        days = miles / MILES_IN_A_LEAGUE / self.sea.leagues_a_day
        return Passage(start, end, miles, (start, end), (0, days)).at_speed(speed)

    def course(
        self, points: Sequence[Point], sailing: datetime.date, speed: int = USUAL_SPEED
    ) -> tuple[Passage, ...]:
        """A passage from each point to the next, each on the winds of the day that it begins."""
        legs: list[Passage] = []
        for start, end in pairwise(points):
            gone = datetime.timedelta(days=sum(leg.days for leg in legs))
            legs.append(self.passage(start, end, sailing + gone, speed))
        return tuple(legs)

    def near_coast(self, point: Point) -> bool:
        return self.is_real and land().is_near(point, NEAR)

    def near_bank(self, point: Point) -> bool:
        return self.is_real and banks().is_near(point, NEAR)

    def name_of(self, point: Point) -> str:
        """What the players may be told of where a point is. It never names a hidden port."""
        known = (port for port in self.ports if not port.hidden)
        port = min(known, key=lambda each: self.miles(each.at, point), default=None)
        if port and hypot(port.at[0] - point[0], port.at[1] - point[1]) < IN_HARBOUR:
            return port.name
        if self.is_real and (name := passage_at(point)):
            return name
        if port and self.miles(port.at, point) <= OFFING:
            return f"off {port.name}"
        return self.sea.name if self.sea else sea_at(point)


@lru_cache(maxsize=8)
def waters_on(date: datetime.date, own: tuple[Port, ...], sea: OtherSea | None) -> Waters:
    bounds = Waters((), sea).bounds
    ports = {port.id: port for port in (*given_ports(), *own)}.values()
    return Waters(tuple(port.on(date) for port in ports if bounds.holds(port.at)), sea)


@lru_cache(maxsize=1024)
def _plain(name: str) -> str:
    words = re.findall(r"\w+", re.sub("['’]", "", folded(name)))
    return " ".join("st" if word == "saint" else word for word in words if word != "the")
