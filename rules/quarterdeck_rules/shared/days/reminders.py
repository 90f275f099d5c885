"""What lies ahead, and the GM's own reminders among it."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import field

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.diary import Reminder
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.shared.days.topics import Topic
from quarterdeck_rules.shared.notebook.pages import falling_due
from quarterdeck_rules.shared.notebook.topics import Topic as NotebookTopic


class Coming(Record):
    date: datetime.date
    text: str
    source: Source = Source.BOOK
    reminder: Reminder | None = None
    topic: str = field(kw_only=True)


def all_coming(campaign: Campaign, of_the_game: Iterable[Coming]) -> list[Coming]:
    """Adds the GM's reminders and threads to what the game has coming, soonest first."""
    return sorted((*of_the_game, *_in_every_game(campaign)), key=lambda each: each.date)


def _in_every_game(campaign: Campaign) -> Iterator[Coming]:
    """Yields reminders and threads. A reminder stays, overdue, until it is dismissed."""
    for reminder in campaign.diary.reminders:
        yield Coming(reminder.date, reminder.text, Source.YOURS, reminder, topic=Topic.DAYS)
    for day, thread in falling_due(campaign):
        yield Coming(day, f"{thread.name} falls due", Source.YOURS, topic=NotebookTopic.THREADS)


def with_diary(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.changed(diary=campaign.diary.changed(**changes))


def remind(campaign: Campaign, date: datetime.date, text: str) -> Campaign:
    reminders = (*campaign.diary.reminders, Reminder(date=date, text=text))
    return with_diary(campaign, reminders=reminders)


def dismiss(campaign: Campaign, reminder: Reminder) -> Campaign:
    reminders = [each for each in campaign.diary.reminders if each != reminder]
    return with_diary(campaign, reminders=reminders)
