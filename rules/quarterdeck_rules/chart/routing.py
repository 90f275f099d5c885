"""Finding the quickest way by sea, and drawing it as a fair line."""

import datetime
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from math import ceil, hypot, inf

from quarterdeck_rules.chart.geo import (
    CHARTED,
    Point,
    bearing,
    between,
    in_degrees,
    length_of,
    miles_between,
)
from quarterdeck_rules.chart.grids import heading_of, wind_at
from quarterdeck_rules.chart.outlines import banks, land
from quarterdeck_rules.chart.passages import Passage, Wind
from quarterdeck_rules.chart.sailing import COSINES, STEERAGE, conditions, knots_made_good
from quarterdeck_rules.chart.sea_graph import sea_graph
from quarterdeck_rules.core.model import RuleError

BEST_KNOTS = 5.2
"""What the search hopes for over the rest of the way. Only a strong current betters it."""
SHOAL = 8
"""She will go so many times as far to keep off a bank, but crosses one to reach a port on it."""
HARBOUR_DAYS = 0.5
"""For warping out or waiting on a tide, at each end of a passage that is by the shore."""
HARBOUR_MILES = 4
BERTH = 0.03
"""Degrees that a rounded corner keeps from the shore."""
LONGEST_STEP = 60
"""Miles. A line this short is straight on any projection."""
SHORT_HOP = 45
DAYS_IN_A_MONTH = 365.25 / 12


def route(start: Point, end: Point, sailing: datetime.date) -> Passage:
    """The passage at the usual Speed."""
    return _route(_charted(start), _charted(end), sailing.timetuple().tm_yday - 1)


def _charted(point: Point) -> Point:
    north, east = point
    if not CHARTED.holds((north, east)):
        raise RuleError(
            f"{in_degrees(point)} is off the chart, which runs from "
            f"{in_degrees((CHARTED.south, CHARTED.west))} to "
            f"{in_degrees((CHARTED.north, CHARTED.east))}."
        )
    return north, east


@lru_cache(maxsize=256)
def _approach(point: Point) -> tuple[list[Point], list[int]]:
    return sea_graph().approach(point)


@lru_cache(maxsize=128)
def _route(start: Point, end: Point, day: int) -> Passage:
    (out, first), (back, last) = _approach(start), _approach(end)
    if start == end:
        return Passage(start, end, 0, (out[0], out[0]), (0, 0))
    if miles_between(out[0], back[0]) < SHORT_HOP and _is_clear(out[0], back[0]):
        line = [out[0], back[0]]
    else:
        line = _faired([*out, *_search(out[-1], first, back[-1], last, day), *reversed(back)])
    track = _in_short_steps(line)
    elapsed, wind = _timed(track, day)
    return Passage(start, end, length_of(track), tuple(track), elapsed, wind)


def _month(day: float) -> int:
    return int(day / DAYS_IN_A_MONTH) % 12 + 1


def _hours(a: Point, b: Point, day: float) -> float:
    knots = knots_made_good(between(a, b, 0.5), _month(day), heading_of(bearing(a, b)))
    return miles_between(a, b) / knots


def _search(start: Point, first: list[int], end: Point, last: list[int], day: int) -> list[Point]:
    """A* over the hours taken, from any of the first nodes to any of the last."""
    graph = sea_graph()
    if {graph.seas[node] for node in first}.isdisjoint(graph.seas[node] for node in last):
        raise RuleError(
            f"There is no way by sea from {in_degrees(start)} to {in_degrees(end)}: "
            "their waters do not meet on this chart."
        )
    points, arrived = graph.points, len(graph.points)
    hours, came_from = [inf] * (arrived + 1), {}
    queue: list[tuple[float, int]] = []
    for node in first:
        hours[node] = _dear_hours(start, points[node], day)
        heappush(queue, (0, node))
    settled = set()
    while (node := heappop(queue)[1]) != arrived:
        if node in settled:
            continue
        settled.add(node)
        so_far = hours[node]
        today = day + so_far / 24
        if node in last:
            total = so_far + _dear_hours(points[node], end, today)
            if total < hours[arrived]:
                hours[arrived], came_from[arrived] = total, node
                heappush(queue, (total, arrived))
        knots, wind_from, sets_to, drift = conditions(points[node], _month(today))
        for reach in range(graph.first[node], graph.first[node + 1]):
            other = node + graph.offsets[reach]
            if other in settled:
                continue
            heading = graph.headings[reach]
            made_good = knots[heading - wind_from] + drift * COSINES[heading - sets_to]
            taken = graph.half_miles[reach] / 2 / max(STEERAGE, made_good)
            total = so_far + (taken * SHOAL if graph.shoal[reach] else taken)
            if total < hours[other]:
                hours[other], came_from[other] = total, node
                heappush(queue, (total + miles_between(points[other], end) / BEST_KNOTS, other))
    way = []
    while node in came_from:
        node = came_from[node]
        way.append(points[node])
    return way[::-1]


def _dear_hours(a: Point, b: Point, day: float) -> float:
    """The hours between two points as the search counts them, with a bank made dear."""
    shoal = banks().crosses(a, b) or banks().holds(b)
    return _hours(a, b, day) * (SHOAL if shoal else 1)


def _is_clear(a: Point, b: Point) -> bool:
    return not land().crosses(a, b) and not banks().crosses(a, b)


def _has_sea_room(a: Point, b: Point) -> bool:
    """Whether a line is clear, and so is the middle of it when moved a berth to either side."""
    if not _is_clear(a, b):
        return False
    scale = BERTH / (hypot(b[0] - a[0], b[1] - a[1]) or 1)
    north, east = (b[1] - a[1]) * scale, (a[0] - b[0]) * scale
    c, d = between(a, b, 0.2), between(a, b, 0.8)
    return not any(
        land().crosses((c[0] + y, c[1] + x), (d[0] + y, d[1] + x))
        for y, x in ((north, east), (-north, -east))
    )


def _faired(line: list[Point]) -> list[Point]:
    """Ease the graph's zigzags and then round its corners, wherever there is room to."""
    for _ in range(2):
        for i in range(1, len(line) - 1):
            before, here, after = line[i - 1 : i + 2]
            behind, ahead = miles_between(before, here), miles_between(here, after)
            eased = between(here, between(before, after, behind / (behind + ahead or 1)), 0.6)
            if _has_sea_room(before, eased) and _has_sea_room(eased, after):
                line[i] = eased
    rounded = line[:1]
    for before, here, after in zip(line, line[1:], line[2:], strict=False):
        cut = between(here, before, 0.27), between(here, after, 0.27)
        rounded += cut if _has_sea_room(*cut) else [here]
    return [*rounded, line[-1]]


def _in_short_steps(line: list[Point]) -> list[Point]:
    track = line[:1]
    for a, b in pairwise(line):
        steps = max(1, ceil(miles_between(a, b) / LONGEST_STEP))
        track += [*(between(a, b, step / steps) for step in range(1, steps)), b]
    return track


def _timed(track: list[Point], day: int) -> tuple[tuple[float, ...], Wind]:
    """The days to each point of a track, and how the wind serves for most of it."""
    leaving, entering = (
        HARBOUR_DAYS if land().nearest(end, HARBOUR_MILES) else 0 for end in (track[0], track[-1])
    )
    days, ahead = [0.0], 0.0
    for a, b in pairwise(track):
        today = day + days[-1]
        days.append(days[-1] + _hours(a, b, today) / 24)
        wind_from = wind_at(a, _month(today))[0]
        ahead += COSINES[heading_of(bearing(a, b)) - wind_from] * (days[-1] - days[-2])
    under_way = days[-1] or 1
    # Spread over the passage, so that she is never shown lying still.
    stretch = 1 + (leaving + entering) / under_way
    wind: Wind = "foul" if ahead > under_way * 0.3 else "abeam"
    return tuple(each * stretch for each in days), "fair" if ahead < under_way * -0.3 else wind
