"""Setting sail: the passing of days, with the ship moving along her course."""

from itertools import pairwise

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import MILES_IN_A_LEAGUE, Point, between
from quarterdeck_rules.chart.markings import MarkKind
from quarterdeck_rules.chart.state import Course, Fix
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.words import counted, long_date, sentence_case
from quarterdeck_rules.shared.chronicle import whereabouts
from quarterdeck_rules.shared.days import passing
from quarterdeck_rules.shared.days.passage import Days, Passage
from quarterdeck_rules.shared.days.reminders import with_diary
from quarterdeck_rules.shared.days.topics import Topic
from quarterdeck_rules.shared.markings import marks_in_play
from quarterdeck_rules.shared.voyage.course import Route
from quarterdeck_rules.shared.voyage.grounds import name_at
from quarterdeck_rules.shared.voyage.position import made_port, mark_track, port_here, with_chart
from quarterdeck_rules.shared.waters import waters

_SIGHT = 20 * MILES_IN_A_LEAGUE
_LOOKS = 8
"""Along each straight of a day's run, so that no ship is passed in the night."""


def sail(passage: Passage, days: Days, route: Route) -> None:
    """Plays out the course, to its end or to the first day that needs the table."""
    start, left = passage.campaign, port_here(passage.campaign)
    passage.campaign = start.changed(at_sea=True)
    passing.begin(passage, days)
    if left and not start.chart.track[-1].event:
        passage.campaign = mark_track(passage.campaign, left.name)
    while passage.days_sailed < route.days and not passage.stops:
        passing.turn_the_day(passage)
        if not passage.lying_to:
            _make_a_run(passage, route)
            _meet_marked_ships(passage)
        passing.play_the_day(passage, days)
    if port := port_here(passage.campaign):
        passage.campaign = mark_track(passage.campaign, port.name)
        for rule in days.on_arrival:
            rule(passage)
    passing.finish(passage, days)
    passage.campaign = _written_up(with_diary(passage.campaign, plan=None), start, route)


def _make_a_run(passage: Passage, route: Route) -> None:
    passage.days_sailed += 1
    campaign, run = passage.campaign, route.run(passage.days_sailed)
    days_left = route.days - passage.days_sailed
    ahead = Course(
        points=route.points[run.reached :],
        days=days_left if route.typed_days and days_left else None,
    )
    fix = Fix(date=campaign.date, at=run.at, via=run.via)
    campaign = with_chart(campaign, track=(*campaign.chart.track, fix), course=ahead)
    if not days_left and (port := waters(campaign).port_at(run.at)):
        passage.campaign = made_port(campaign, port)
    else:
        passage.campaign = campaign.changed(place=sentence_case(name_at(campaign, run.at)))


def _meet_marked_ships(passage: Passage) -> None:
    """Stops as the day's run brings her in sight of a ship that the GM has put on the chart."""
    sea, (before, now) = waters(passage.campaign), passage.campaign.chart.track[-2:]
    run = [
        between(start, end, step / _LOOKS)
        for start, end in pairwise((before.at, *now.via, now.at))
        for step in range(_LOOKS + 1)
    ]
    for mark in marks_in_play(passage.campaign):
        in_sight = [sea.miles(at, mark.at) <= _SIGHT for at in run]
        if mark.kind is MarkKind.SHIP and any(in_sight) and not in_sight[0]:
            text = f"{mark.name} is in sight"
            if passage.today(mark.id, text, Source.YOURS, topic=Topic.COURSE, weighty=True):
                passage.stops.append(f"{text}.")


def _written_up(end: Campaign, start: Campaign, route: Route) -> Campaign:
    fixes = end.chart.track[len(start.chart.track) - 1 :]
    line: list[Point] = [fixes[0].at, *(at for fix in fixes[1:] for at in (*fix.via, fix.at))]
    leagues = round(sum(map(waters(end).miles, line, line[1:])) / MILES_IN_A_LEAGUE)
    days = counted((end.date - start.date).days, "day")
    source = Source.YOURS if route.typed_days else Source.HOUSE
    made_good = Line(
        label=counted(leagues, "league"), amount=days, source=source, topic=Topic.COURSE
    )
    how = "under sail" if start.at_sea else f"out from {start.place}"
    text = f"{days} {how}. It is {long_date(end.date)}: {whereabouts(end)}."
    # A halt at sea is not worth retelling. What caused it has an entry of its own.
    return end.logged(text, [made_good], notable=not end.at_sea)


def days_in_all(campaign: Campaign, route: Route, passage: Passage | None = None) -> int:
    """The days to the end of the course, with those lost in as much as has been worked out."""
    if not passage:
        return route.days + campaign.chart.days_lost
    so_far = (passage.campaign.date - passage.first_day).days
    return so_far + passage.campaign.chart.days_lost + route.days - passage.days_sailed
