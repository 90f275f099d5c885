"""The shapes of the land and the banks, and what lies in them or crosses them."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import accumulate, pairwise, product
from math import cos, floor, radians

from quarterdeck_rules.chart import packed
from quarterdeck_rules.chart.geo import MILES_IN_A_DEGREE, Point, between

RUN = 12
"""Sides are filed in runs of this many, which keeps the index small and quick to build."""

Run = tuple[float, float, float, float, int, int]
"""The south, west, north and east of some sides, and the first and last of their corners."""


class Outlines:
    """Closed rings that do not overlap. Each ring's last corner repeats its first."""

    def __init__(self, name: str) -> None:
        sizes, latitudes, longitudes = packed.read(name)
        self.latitudes = packed.to_degrees(latitudes)
        self.longitudes = packed.to_degrees(longitudes)
        self.rings = [range(*ends) for ends in pairwise(accumulate(sizes, initial=0))]

    def holds(self, point: Point) -> bool:
        """Whether a point is inside a ring: a line due west from it crosses an odd number."""
        y, x = point
        ys, xs = self.latitudes, self.longitudes
        inside = False
        for south, west, north, _, first, last in self._rows.get(floor(y), ()):
            if south <= y <= north and west <= x:
                for i in range(first, last):
                    if (ys[i] > y) != (ys[i + 1] > y):
                        inside ^= x > xs[i] + (xs[i + 1] - xs[i]) * (y - ys[i]) / (
                            ys[i + 1] - ys[i]
                        )
        return inside

    def crosses(self, a: Point, b: Point) -> bool:
        """Whether the straight line between two points meets the edge of a ring."""
        (ay, ax), (by, bx) = a, b
        dy, dx = by - ay, bx - ax
        ys, xs = self.latitudes, self.longitudes
        for first, last in self._runs_in(min(ay, by), min(ax, bx), max(ay, by), max(ax, bx)):
            was_left = dx * (ys[first] - ay) > dy * (xs[first] - ax)
            for i in range(first + 1, last + 1):
                is_left = dx * (ys[i] - ay) > dy * (xs[i] - ax)
                if is_left != was_left:
                    y, x, rise, run = ys[i], xs[i], ys[i] - ys[i - 1], xs[i] - xs[i - 1]
                    if (run * (ay - y) - rise * (ax - x)) * (run * (by - y) - rise * (bx - x)) <= 0:
                        return True
                was_left = is_left
        return False

    def nearest(self, point: Point, within: float) -> Point | None:
        """The nearest point on the edge of any ring, if there is one within so many miles."""
        y, x = point
        squeeze = max(0.1, cos(radians(y)))
        tall = within / MILES_IN_A_DEGREE
        wide = tall / squeeze
        ys, xs = self.latitudes, self.longitudes
        best, least = None, tall**2
        for first, last in self._runs_in(y - tall, x - wide, y + tall, x + wide):
            for i in range(first, last):
                north, east = y - ys[i], (x - xs[i]) * squeeze
                rise, run = ys[i + 1] - ys[i], (xs[i + 1] - xs[i]) * squeeze
                part = min(1, max(0, (north * rise + east * run) / (rise**2 + run**2 or 1)))
                if (gap := (north - part * rise) ** 2 + (east - part * run) ** 2) < least:
                    best, least = between((ys[i], xs[i]), (ys[i + 1], xs[i + 1]), part), gap
        return best

    def is_near(self, point: Point, miles: float) -> bool:
        return self.nearest(point, miles) is not None or self.holds(point)

    def _runs_in(
        self, south: float, west: float, north: float, east: float
    ) -> Iterator[tuple[int, int]]:
        """The runs that touch a box. One that lies in several cells may come more than once."""
        cells = self._cells
        for cell in product(_degrees(south, north), _degrees(west, east)):
            for low, left, high, right, first, last in cells.get(cell, ()):
                if low <= north and high >= south and left <= east and right >= west:
                    yield first, last

    @cached_property
    def _runs(self) -> list[Run]:
        runs = []
        for ring in self.rings:
            for first in ring[:-1:RUN]:
                last = min(first + RUN, ring[-1])
                ys, xs = self.latitudes[first : last + 1], self.longitudes[first : last + 1]
                runs.append((min(ys), min(xs), max(ys), max(xs), first, last))
        return runs

    @cached_property
    def _cells(self) -> dict[tuple[int, int], list[Run]]:
        cells = defaultdict(list)
        for run in self._runs:
            for cell in product(_degrees(run[0], run[2]), _degrees(run[1], run[3])):
                cells[cell].append(run)
        return cells

    @cached_property
    def _rows(self) -> dict[int, list[Run]]:
        rows = defaultdict(list)
        for run in self._runs:
            for row in _degrees(run[0], run[2]):
                rows[row].append(run)
        return rows


def _degrees(least: float, most: float) -> range:
    return range(floor(least), floor(most) + 1)


@cache
def land() -> Outlines:
    return Outlines("land")


@cache
def banks() -> Outlines:
    return Outlines("banks")
