"""Passing time, until the day chosen or the first that needs the GM."""

import datetime
from collections.abc import Callable, Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.state import MOST_DAYS
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted, long_date
from quarterdeck_rules.shared.chronicle import whereabouts
from quarterdeck_rules.shared.days.passage import DailyRule, Days, Passage
from quarterdeck_rules.shared.days.reminders import with_diary
from quarterdeck_rules.shared.days.topics import Topic
from quarterdeck_rules.shared.navy import search
from quarterdeck_rules.shared.notebook.threads import threads_fall_due
from quarterdeck_rules.shared.voyage.position import staying, with_chart

OnDay = Callable[[int, int], object]
"""Hears how many days have passed, and of how many."""


def _reminders(passage: Passage) -> None:
    for number, reminder in enumerate(passage.campaign.diary.reminders):
        if reminder.date == passage.campaign.date and passage.today(
            f"reminder {number}",
            f"stop for “{reminder.text}”",
            Source.YOURS,
            topic=Topic.DAYS,
            weighty=True,
        ):
            passage.stops.append(reminder.text)


IN_EVERY_GAME: tuple[DailyRule, ...] = (
    _reminders,
    threads_fall_due,
)


def stay(passage: Passage, days: Days, on_day: OnDay) -> None:
    """Plays out days in one place: in port, or cruising."""
    plan, start = passage.plan, passage.first_day
    if (length := (plan.until - start).days) < 1:
        raise RuleError(f"Choose a day after {long_date(start)}.")
    if length > MOST_DAYS:
        raise RuleError("No more than ten years can pass at once.")
    passage.campaign = staying(passage.campaign, plan.place, passage.at_sea)
    begin(passage, days)
    while passage.campaign.date < plan.until and not passage.stops:
        turn_the_day(passage)
        on_day((passage.campaign.date - start).days, length)
        play_the_day(passage, days)
    finish(passage, days)
    end = passage.campaign
    end = with_diary(end, plan=plan if end.date < plan.until else None)
    passed = counted((end.date - start).days, "day passes", "days pass")
    passage.campaign = end.logged(f"{passed}. It is {long_date(end.date)}: {whereabouts(end)}.")


def begin(passage: Passage, days: Days) -> None:
    if passage.at_sea and passage.campaign.chart.gale:
        raise RuleError("A gale is blowing. Ride it out first, on the Chart.")
    if days.hunt:
        search.refuse_in_action(days.hunt, passage.campaign)
    for rule in days.at_first:
        rule(passage)
    passage.campaign = with_chart(passage.campaign, in_sight="", gale=False)


def turn_the_day(passage: Passage) -> None:
    campaign = passage.campaign
    passage.lying_to = campaign.chart.days_lost > 0
    if passage.lying_to:
        campaign = with_chart(campaign, days_lost=campaign.chart.days_lost - 1)
    passage.campaign = campaign.changed(date=campaign.date + datetime.timedelta(1))


def play_the_day(passage: Passage, days: Days) -> None:
    for rule in (*days.each_day, *IN_EVERY_GAME):
        rule(passage)
    if days.hunt:
        search.play_the_day(days.hunt, passage)


def finish(passage: Passage, days: Days) -> None:
    for rule in days.at_last:
        rule(passage)


def differences(before: Campaign, after: Campaign, days: Days) -> Iterator[Line]:
    """How things will stand, where that is not as they stand now."""
    yield Line(label="The date", amount=long_date(after.date), total=True)
    yield from days.differences(before, after)
