"""What falls due on the Company's calendar, when, and by whose rule."""

import datetime
from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body import illness, marooning
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.people import Person

_PROCLAIMED = (
    ("pardon", "opens", "The King’s Pardon is proclaimed", Topic.PARDONS),
    ("pardon", "covers_before", "From today, piracy is beyond the King’s Pardon", Topic.PARDONS),
    ("pardon", "closes", "The last day to surrender for the King’s Pardon", Topic.PARDONS),
    ("rewards", "paid_from", "The Crown begins to pay rewards for pirates", Topic.REWARDS),
)


def season_source(campaign: Campaign) -> Source:
    return campaign.rules.company_everyday.source("days", "season", usually=Source.BOOK)


def fading_source(campaign: Campaign, person_id: str) -> Source:
    if person_id in campaign.company.law.lying_low:
        return campaign.rules.company_everyday.source("days", "lying_low")
    return season_source(campaign)


def pardon_dates(
    campaign: Campaign, until: datetime.date = datetime.date.max
) -> Iterator[tuple[datetime.date, str, Source, Topic]]:
    """Lists the dates of the Pardon and the rewards, from today."""
    rules = campaign.rules.company_everyday
    for table, field, news, topic in _PROCLAIMED:
        if campaign.date <= (day := getattr(getattr(rules, table), field)) <= until:
            yield day, news, rules.source(table, field), topic


def paid_up_until(campaign: Campaign) -> dict[str, datetime.date]:
    """Gives, by person, the end of the days ashore that were paid for out of a prize."""
    until: dict[str, datetime.date] = {}
    for prize in campaign.company.prizes:
        if spent := prize.outcome(Step.SPENDING):
            for stay in prize.stays:
                named_since = spent.counted_in(stay.person, campaign.people)
                for key in (stay.person, *(person.id for person in named_since)):
                    start = max(spent.date, until.get(key, spent.date))
                    days = min(stay.days, (datetime.date.max - start).days)
                    until[key] = start + datetime.timedelta(days)
    return until


def players_rolls_due(campaign: Campaign) -> list[tuple[Person, str]]:
    """Lists the player characters who have a roll due, and what for."""
    due = [
        (p, ill.name.lower())
        for p, ill in illness.the_sick(campaign)
        if ill.checked < campaign.date
    ]
    due += [
        (person, "the marooning")
        for person, _ in marooning.the_marooned(campaign)
        if marooning.next_check(campaign, person.id) <= campaign.date
    ]
    return [(person, what) for person, what in due if person.player]
