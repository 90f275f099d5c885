"""How fast a square-rigger of the usual Speed makes good a heading, in a month's winds."""

from functools import cache
from math import cos, degrees, exp, log, radians, sqrt

from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.chart.grids import HEADINGS, current_at, wind_at

KNOTS = 4.9
"""On her best point of sail, in a working breeze."""
BREEZE = 14
MOST_GAINED = 1.08
"""In a stronger wind she shortens sail."""
CLOSE_HAULED = 72.5
"""Six points and leeway. To go any nearer the wind she tacks."""
STEERAGE = 0.3
"""The knots that she is allowed at worst, by land breezes, eddies and patience."""

COSINES = [cos(radians(heading * 360 / HEADINGS)) for heading in range(HEADINGS)]


def _share_of_best(off_the_wind: float) -> float:
    if off_the_wind < CLOSE_HAULED:
        return 0.7 * cos(radians(CLOSE_HAULED)) / cos(radians(off_the_wind))
    if off_the_wind < 140:
        return 0.7 + 0.3 * min(1, (off_the_wind - CLOSE_HAULED) / 45)
    return 1 - 0.1 * (off_the_wind - 140) / 40


@cache
def _shares(steadiness: int) -> list[float]:
    """Her share of her best speed at each heading off a wind that wanders about its mean."""
    spread = degrees(sqrt(-2 * log(min(0.985, max(0.03, steadiness / 10)))))
    weights = {shift: exp(-((shift / spread) ** 2) / 2) for shift in range(-180, 180, 10)}
    return [
        sum(
            weight * _share_of_best(abs((heading * 360 / HEADINGS + shift + 180) % 360 - 180))
            for shift, weight in weights.items()
        )
        / sum(weights.values())
        for heading in range(HEADINGS)
    ]


@cache
def _through_water(wind: int, steadiness: int) -> list[float]:
    best = KNOTS * min(MOST_GAINED, wind / BREEZE)
    return [best * share for share in _shares(steadiness)]


def conditions(point: Point, month: int) -> tuple[list[float], int, int, float]:
    """Her knots by heading off the wind; the wind's heading; the current's, and its knots."""
    wind_from, wind, steadiness = wind_at(point, month)
    return _through_water(wind, steadiness), wind_from, *current_at(point)


def knots_made_good(point: Point, month: int, heading: int) -> float:
    knots, wind_from, sets_to, drift = conditions(point, month)
    return max(STEERAGE, knots[heading - wind_from] + drift * COSINES[heading - sets_to])
