"""Points on the globe, and the distances between them."""

from collections.abc import Sequence
from itertools import pairwise
from math import asin, asinh, atan, atan2, cos, degrees, radians, sin, sinh, sqrt, tan

from quarterdeck_rules.core.record import Record

Point = tuple[float, float]
"""Degrees of latitude and longitude, with north and east positive."""

MILES_IN_A_DEGREE = 60
MILES_IN_A_LEAGUE = 3


class Box(Record):
    south: float
    west: float
    north: float
    east: float

    @property
    def middle(self) -> Point:
        return (self.south + self.north) / 2, (self.west + self.east) / 2

    def holds(self, point: Point) -> bool:
        return self.south <= point[0] <= self.north and self.west <= point[1] <= self.east


CHARTED = Box(south=-45, west=-102, north=62, east=100)


def miles_between(a: Point, b: Point) -> float:
    """Nautical miles along a great circle."""
    north, east = sin(radians(b[0] - a[0]) / 2), sin(radians(b[1] - a[1]) / 2)
    half_chord = sqrt(north**2 + cos(radians(a[0])) * cos(radians(b[0])) * east**2)
    return degrees(2 * asin(min(1, half_chord))) * MILES_IN_A_DEGREE


def length_of(track: Sequence[Point]) -> float:
    return sum(miles_between(a, b) for a, b in pairwise(track))


def bearing(a: Point, b: Point) -> float:
    """Degrees clockwise from north, for points that are not far apart."""
    return degrees(atan2((b[1] - a[1]) * cos(radians(a[0] + b[0]) / 2), b[0] - a[0])) % 360


def between(a: Point, b: Point, part: float) -> Point:
    return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part


def rounded(point: Point, places: int) -> Point:
    return round(point[0], places), round(point[1], places)


def to_mercator(latitude: float) -> float:
    """How far north of the equator a latitude is drawn, in degrees of longitude."""
    return degrees(asinh(tan(radians(latitude))))


def from_mercator(northing: float) -> float:
    return degrees(atan(sinh(radians(northing))))


def in_degrees(point: Point) -> str:
    """As a navigator writes it: 25.1°N 77.3°W."""
    north, east = "N" if point[0] >= 0 else "S", "E" if point[1] >= 0 else "W"
    return f"{abs(point[0]):.1f}°{north} {abs(point[1]):.1f}°{east}"


def picture_box(shape: float) -> Box:
    """Where a picture of another sea lies, given its height over its width.

    It is well off the real chart, so that a point belongs to one or the other and never to both.
    """
    north = from_mercator(5 * shape)
    return Box(south=-north, west=130, north=north, east=140)
