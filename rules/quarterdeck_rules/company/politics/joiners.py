"""Those who have joined from a prize, and are waiting to be voted a share."""

import datetime
from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import listed


class Joiners(Record):
    """Those who joined from prizes on one day. One vote settles the shares of them all."""

    people: tuple[Person, ...]

    @property
    def id(self) -> str:
        return self.people[0].id

    @property
    def title(self) -> str:
        return listed([person.title for person in self.people])


def waiting_for_a_share(campaign: Campaign) -> Iterator[tuple[Joiners, datetime.date]]:
    """Those who joined from a prize, and the day their share can be put to the vote."""
    by_day: dict[datetime.date, list[Person]] = {}
    for person in campaign.crew:
        if person.origin and person.shares == 0 and person.joined:
            by_day.setdefault(person.joined, []).append(person)
    month = datetime.timedelta(campaign.rules.company_everyday.days.month)
    for day, people in by_day.items():
        yield Joiners(tuple(people)), day + month


def share_motion(joiners: Joiners) -> str:
    return f"A full share for {joiners.title}"
