"""A way by sea that has been worked out."""

from bisect import bisect_right
from dataclasses import replace
from typing import Literal

from quarterdeck_rules.chart.geo import Point, between
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.record import Record

USUAL_SPEED = 4
FASTEST = 12
"""Each point of Speed takes a tenth off the days, which cannot go on for ever."""

Wind = Literal["fair", "abeam", "foul", ""]


class Passage(Record):
    start: Point
    end: Point
    miles: float
    track: tuple[Point, ...]
    """It keeps off the land, so it stops at the water's edge if `start` or `end` is ashore."""
    elapsed: tuple[float, ...]
    """The days taken to reach each point of the track."""
    wind: Wind = ""

    @property
    def days(self) -> float:
        return self.elapsed[-1]

    def position_after(self, days: float) -> Point:
        """Where she is after so many days: exactly `end`, once they are all run."""
        if days >= self.days:
            return self.end
        return self.until(days)[-1] if days > 0 else self.start

    def until(self, days: float) -> tuple[Point, ...]:
        """As much of the track as is sailed in so many days."""
        ahead = bisect_right(self.elapsed, max(0, days))
        if ahead == len(self.track):
            return self.track
        then, later = self.elapsed[ahead - 1 : ahead + 1]
        part = (max(0, days) - then) / (later - then)
        return (*self.track[:ahead], between(self.track[ahead - 1], self.track[ahead], part))

    def at_speed(self, speed: int) -> "Passage":
        """A passage worked out for the usual Speed, as a faster or slower ship would make it."""
        if not speed > 0:
            raise RuleError("A ship with no Speed cannot sail. Mend her sails first.")
        factor = 1 - (min(speed, FASTEST) - USUAL_SPEED) / 10
        return replace(self, elapsed=tuple(days * factor for days in self.elapsed))
