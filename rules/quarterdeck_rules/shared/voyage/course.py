"""Laying a course, and working out where each day of it ends."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise
from math import ceil

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import Point, rounded
from quarterdeck_rules.chart.passages import FASTEST, USUAL_SPEED
from quarterdeck_rules.chart.passages import Passage as Leg
from quarterdeck_rules.chart.ports import Port
from quarterdeck_rules.chart.state import Course
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted, sentence_case
from quarterdeck_rules.shared.days.topics import Topic
from quarterdeck_rules.shared.voyage.grounds import name_at
from quarterdeck_rules.shared.voyage.position import with_chart
from quarterdeck_rules.shared.waters import waters

# Of a degree: about ten yards, which keeps a long track short in the file.
_PLACES = 4


class Run(Record):
    """One day's sailing."""

    via: tuple[Point, ...]
    at: Point
    reached: int
    """How many of the course's points are behind her by then."""


class Route(Record):
    """A course as it would be sailed from here, today."""

    points: tuple[Point, ...]
    legs: tuple[Leg, ...]
    typed_days: int | None = None

    @property
    def sailing_days(self) -> float:
        """By the wind alone."""
        return sum(leg.days for leg in self.legs)

    @property
    def days(self) -> int:
        return self.typed_days or max(1, ceil(self.sailing_days))

    @property
    def miles(self) -> float:
        return sum(leg.miles for leg in self.legs)

    def sailed_by(self, day: int) -> float:
        """How much of `sailing_days` is behind her at the end of a day."""
        return self.sailing_days * day / self.days

    def run(self, day: int) -> Run:
        since, until, before = self.sailed_by(day - 1), self.sailed_by(day), 0.0
        via: list[Point] = []
        for reached, leg in enumerate(self.legs):
            turns = zip(leg.track, leg.elapsed, strict=True)
            via += [
                rounded(at, _PLACES) for at, elapsed in turns if since < before + elapsed < until
            ]
            if day < self.days and until < before + leg.days:
                return Run(
                    tuple(via), rounded(leg.position_after(until - before), _PLACES), reached
                )
            before += leg.days
        return Run(tuple(via), self.points[-1], len(self.points))


def route(campaign: Campaign, speed: int) -> Route:
    """Finds the way along the course. This can take a second, unless it has been found before."""
    at, course = campaign.chart.at, campaign.chart.course
    if at is None:
        raise RuleError("The ship is not on the chart yet. Say where she is first.")
    if not course.points:
        raise RuleError("There is no course. Click a port or the sea to lay one.")
    legs = waters(campaign).course((at, *course.points), campaign.date, speed)
    return Route(course.points, legs, course.days)


def lay_course(campaign: Campaign, points: Sequence[Point]) -> Campaign:
    """A new course forgets the days that the GM typed for the old one."""
    if tuple(points) == campaign.chart.course.points:
        return campaign
    return with_chart(campaign, course=Course(points=tuple(points)))


def set_days(campaign: Campaign, days: int | None) -> Campaign:
    return with_chart(campaign, course=campaign.chart.course.changed(days=days))


def port_bound_for(campaign: Campaign) -> Port | None:
    points = campaign.chart.course.points
    return waters(campaign).port_at(points[-1]) if points else None


def name_of_point(campaign: Campaign, at: Point) -> str:
    """Names a point of the course for the GM: a port, a cruising ground, or the sea there."""
    port = waters(campaign).port_at(at)
    return port.name if port else name_at(campaign, at)


def bound_for(campaign: Campaign) -> str:
    """Names the end of the course as the players would, so never by a hidden port."""
    points = campaign.chart.course.points
    return name_at(campaign, points[-1]) if points else ""


def explain_route(campaign: Campaign, route: Route, speed: int, days_lost: int) -> Iterator[Line]:
    line = partial(Line, source=Source.HOUSE, topic=Topic.COURSE)
    # Rounded as they add up, so that the legs come to the whole.
    gone = [0, *(max(1, ceil(days)) for days in accumulate(leg.days for leg in route.legs))]
    for point, leg, (before, after) in zip(route.points, route.legs, pairwise(gone), strict=True):
        wind = f", wind {leg.wind}" if leg.wind else ""
        days = counted(after - before, "day") if after > before else "the same day"
        yield line(label=f"{sentence_case(name_of_point(campaign, point))}{wind}", amount=days)
    if speed != USUAL_SPEED:
        tenths = counted(abs(min(speed, FASTEST) - USUAL_SPEED), "tenth")
        yield line(
            label=f"At Speed {speed}", amount=f"{tenths} {'off' if speed > USUAL_SPEED else 'on'}"
        )
    if route.typed_days:
        yield line(label="Your figure", amount=counted(route.days, "day"), source=Source.YOURS)
    if days_lost:
        yield line(label="Lost on the way", amount=counted(days_lost, "day"))
