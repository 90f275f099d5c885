"""What is known square by square: each month's wind, the currents, and the height of the land."""

from collections.abc import Sequence
from functools import cache, cached_property

from quarterdeck_rules.chart import packed
from quarterdeck_rules.chart.geo import CHARTED, Point
from quarterdeck_rules.core.record import Record

HEADINGS = 72
"""Directions are counted clockwise from north, in so many to the circle."""


class Grid(Record):
    """Squares of so many degrees that cover the chart, row by row from its south-west corner."""

    step: float

    @cached_property
    def columns(self) -> int:
        return int((CHARTED.east - CHARTED.west) / self.step) + 1

    @cached_property
    def size(self) -> int:
        return self.columns * (int((CHARTED.north - CHARTED.south) / self.step) + 1)

    def square(self, point: Point) -> int:
        row = int((point[0] - CHARTED.south) / self.step)
        return row * self.columns + int((point[1] - CHARTED.west) / self.step)

    def centre(self, square: int) -> Point:
        row, column = divmod(square, self.columns)
        return CHARTED.south + (row + 0.5) * self.step, CHARTED.west + (column + 0.5) * self.step


WINDS = Grid(2)
CURRENTS = Grid(0.5)
HEIGHTS = Grid(0.25)


@cache
def _table(name: str) -> Sequence[Sequence[int]]:
    return packed.read(name)


def heading_of(degrees: float) -> int:
    return round(degrees * HEADINGS / 360) % HEADINGS


def wind_at(point: Point, month: int) -> tuple[int, int, int]:
    """The heading that it mostly blows from, its mean knots, and its steadiness out of ten."""
    headings, knots, steadiness = _table("winds")
    square = (month - 1) * WINDS.size + WINDS.square(point)
    return headings[square], knots[square], steadiness[square]


def current_at(point: Point) -> tuple[int, float]:
    """The heading that it sets toward, and its knots."""
    headings, tenths = _table("currents")
    square = CURRENTS.square(point)
    return headings[square], tenths[square] / 10


def height_at(point: Point) -> int:
    """0 for low land or sea, 1 for hills, and 2 or 3 for mountains."""
    return _table("heights")[0][HEIGHTS.square(point)] if CHARTED.holds(point) else 0
