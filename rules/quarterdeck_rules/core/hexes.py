"""Flat-topped hexes in columns, of which the odd ones stand half a hex lower."""

from enum import StrEnum
from math import atan2, degrees, dist, sqrt
from typing import NamedTuple

HEX_HEIGHT = sqrt(3)
"""From side to side, for a hex that is 1 from its centre to a corner."""


class Heading(StrEnum):
    """The six sides of a hex, clockwise."""

    N = "north"
    NE = "north-east"
    SE = "south-east"
    S = "south"
    SW = "south-west"
    NW = "north-west"

    @property
    def bearing(self) -> int:
        return 60 * _HEADINGS.index(self)

    @property
    def opposite(self) -> "Heading":
        return self.turned(3)

    def turned(self, sides: int) -> "Heading":
        """So many sides clockwise, or with fewer than none, the other way."""
        return _HEADINGS[(_HEADINGS.index(self) + sides) % len(_HEADINGS)]

    @staticmethod
    def toward(right: float, down: float) -> "Heading":
        """The heading nearest to a direction on the page."""
        return Heading.N.turned(round(degrees(atan2(right, -down)) / 60))


_HEADINGS = tuple(Heading)
# In columns, and in rows that slant down to the right, where every hex's steps are the same.
_STEPS = dict(zip(Heading, ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)), strict=True))


class Hex(NamedTuple):
    column: int
    row: int

    @property
    def centre(self) -> tuple[float, float]:
        """Right and down from the centre of the first hex."""
        return 1.5 * self.column, HEX_HEIGHT * (self.row + self.column % 2 / 2)

    @property
    def neighbours(self) -> list["Hex"]:
        return [self.step(heading) for heading in _HEADINGS]

    def step(self, heading: Heading, hexes: int = 1) -> "Hex":
        across, down = _STEPS[heading]
        column = self.column + across * hexes
        return Hex(column, self._slanting_row + down * hexes + column // 2)

    def distance(self, other: "Hex") -> int:
        """The fewest steps from one to the other."""
        across, down = other.column - self.column, other._slanting_row - self._slanting_row
        return max(abs(across), abs(down), abs(across + down))

    def line_to(self, other: "Hex") -> Heading | None:
        """The heading that leads straight to another hex, if any does."""
        hexes = self.distance(other)
        return next((way for way in _HEADINGS if hexes and self.step(way, hexes) == other), None)

    @staticmethod
    def containing(right: float, down: float) -> "Hex":
        near = Hex(round(right / 1.5), round(down / HEX_HEIGHT))
        return min((near, *near.neighbours), key=lambda each: dist(each.centre, (right, down)))

    @property
    def _slanting_row(self) -> int:
        return self.row - self.column // 2
