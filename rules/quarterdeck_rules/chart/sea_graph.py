"""Points in open water, and the straight reaches between them that keep off the land."""

from array import array
from collections import defaultdict
from functools import cache
from heapq import heappop, heappush
from itertools import accumulate, product
from math import floor, hypot

from quarterdeck_rules.chart import packed
from quarterdeck_rules.chart.geo import CHARTED, Point, in_degrees, miles_between
from quarterdeck_rules.chart.outlines import land
from quarterdeck_rules.core.model import RuleError

COAST = 30
"""Miles. A point ashore that is further than this from the sea is inland."""
OFFING = 0.008
"""Degrees between the shore and where a track from it starts."""
SOUNDING = 0.015
"""Degrees between the points tried in feeling a way out of a harbour."""
MOST_SOUNDINGS = 6000
PORTAGE = 25
"""How many times dearer it is to cross a bar or a spit than to go round it."""
COMPASS = [(north, east) for north, east in product((-1, 0, 1), repeat=2) if north or east]


class SeaGraph:
    """The nodes and reaches, as flat columns.

    The reaches from node `n` are `first[n]` to `first[n + 1]` in each of the other columns.
    """

    def __init__(self) -> None:
        latitudes, longitudes, self.seas, counts, *reaches = packed.read("graph")
        self.offsets, self.headings, self.half_miles, self.shoal = reaches
        self.points = list(
            zip(packed.to_degrees(latitudes), packed.to_degrees(longitudes), strict=True)
        )
        self.first = array("i", accumulate(counts, initial=0))
        self._cells: dict[tuple[int, int], list[int]] = defaultdict(list)
        for node, (north, east) in enumerate(self.points):
            self._cells[floor(north), floor(east)].append(node)

    def in_sight(self, point: Point, most: int = 8) -> list[int]:
        """Those of the nearest few nodes that can be reached from a point in a straight line."""
        y, x = point
        for reach in (1, 3):
            steps = range(-reach, reach + 1)
            cells = ((floor(y) + north, floor(x) + east) for north, east in product(steps, steps))
            near = [node for cell in cells for node in self._cells.get(cell, ())]
            if len(near) >= most:
                break
        near.sort(key=lambda node: hypot(self.points[node][0] - y, self.points[node][1] - x))
        return [node for node in near[:most] if not land().crosses(point, self.points[node])]

    def approach(self, point: Point) -> tuple[list[Point], list[int]]:
        """The way from a point to where open water is in sight, and the nodes seen from there.

        From a harbour that the coast shows as closed, the way starts outside the bar.
        """
        start = _afloat(point)
        queue: list[tuple[float, tuple[int, int], list[Point]]] = [(0, (0, 0), [start])]
        sounded: set[tuple[int, int]] = set()
        while queue and len(sounded) < MOST_SOUNDINGS:
            cost, place, way = heappop(queue)
            if place in sounded:
                continue
            sounded.add(place)
            here = way[-1]
            afloat = len(way) > 1 or not land().holds(here)
            if afloat and (nodes := self.in_sight(here)):
                return _straightened(way), nodes
            for north, east in COMPASS:
                step = place[0] + north, place[1] + east
                there = start[0] + step[0] * SOUNDING, start[1] + step[1] * SOUNDING
                if step in sounded or not CHARTED.holds(there):
                    continue
                if afloat and not land().crosses(here, there):
                    heappush(queue, (cost + hypot(north, east), step, [*way, there]))
                else:
                    heappush(queue, (cost + hypot(north, east) * PORTAGE, step, [there]))
        raise RuleError(f"The water at {in_degrees(point)} has no way out to the open sea.")


def _afloat(point: Point) -> Point:
    """The point itself, or if it is ashore, the water just off the nearest beach."""
    if not land().holds(point) and not land().nearest(point, 0.01):
        return point
    beach = land().nearest(point, 3) or land().nearest(point, COAST)
    if beach is None:
        raise RuleError(f"{in_degrees(point)} is inland. Choose a point at sea or on the coast.")
    around = [(beach[0] + north * OFFING, beach[1] + east * OFFING) for north, east in COMPASS]
    water = [each for each in around if not land().holds(each)]
    return max(water, key=_sea_room, default=beach)


def _sea_room(point: Point) -> float:
    shore = land().nearest(point, 2)
    return miles_between(point, shore) if shore else 2


def _straightened(way: list[Point]) -> list[Point]:
    kept = way[:1]
    for index, point in enumerate(way[1:], 1):
        if index == len(way) - 1 or land().crosses(kept[-1], way[index + 1]):
            kept.append(point)
    return kept


@cache
def sea_graph() -> SeaGraph:
    return SeaGraph()
