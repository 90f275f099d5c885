"""The sea: its coasts, winds and ports, and the way from one place to another."""

import datetime

from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.chart.passages import USUAL_SPEED, Passage

__all__ = ["Passage", "passage"]


def passage(start: Point, end: Point, sailing: datetime.date, speed: int = USUAL_SPEED) -> Passage:
    """The quickest way by sea between two (latitude, longitude) points, on that season's winds.

    A point on a coast or in a harbour means its own sea. It raises `RuleError` if there is no way.
    """
    # A launch that never sails does not load the router.
    from quarterdeck_rules.chart.routing import route

    return route(start, end, sailing).at_speed(speed)
