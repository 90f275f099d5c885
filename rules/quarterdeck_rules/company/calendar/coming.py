"""What is coming, if things go on as they are."""

import datetime
from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body import sick_bay
from quarterdeck_rules.company.body.illness import the_sick
from quarterdeck_rules.company.body.marooning import next_check, the_marooned
from quarterdeck_rules.company.calendar.dates import (
    fading_source,
    paid_up_until,
    pardon_dates,
    season_source,
)
from quarterdeck_rules.company.infamy import company_infamy, fading_days
from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.company.politics.joiners import waiting_for_a_share
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.company.voyage import provisions
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.days.healing import healed_between, mending
from quarterdeck_rules.shared.days.reminders import Coming


def coming(campaign: Campaign) -> list[Coming]:
    ahead = [
        each
        for each in (
            *_at_sea(campaign),
            *_for_people(campaign),
            *_in_the_sick_bay(campaign),
            *_word_of_ships(campaign),
        )
        if each.date >= campaign.date
    ]
    ahead += [
        Coming(day, news, source, topic=topic)
        for day, news, source, topic in pardon_dates(campaign)
    ]
    return ahead


def _next(campaign: Campaign, counted: int, every: int) -> datetime.date:
    return campaign.date + datetime.timedelta(every - counted % every)


def _at_sea(campaign: Campaign) -> Iterator[Coming]:
    calendar, days = campaign.company.calendar, campaign.rules.company_everyday.days
    if_at_sea = "" if campaign.at_sea else ", if we sail today"
    yield Coming(
        _next(campaign, calendar.dry_days, tables().dry_cruise),
        f"Three weeks without a prize{if_at_sea}",
        topic=Topic.MORALE,
    )
    if provisions.are_counted(campaign):
        yield Coming(
            campaign.date + datetime.timedelta(provisions.days_left(campaign)),
            f"The provisions run out{if_at_sea}",
            Source.HOUSE,
            topic=Topic.PROVISIONS,
        )
    if (over := calendar.salt_days - days.month) < 0:
        yield Coming(
            _next(campaign, calendar.salt_days, days.month),
            "Scurvy threatens, without fresh food",
            campaign.rules.company_everyday.source("days", "month", usually=Source.BOOK),
            topic=Topic.ILLNESS,
        )
    else:
        yield Coming(
            _next(campaign, over, tables().week),
            "Scurvy takes hold of the hands, without fresh food",
            topic=Topic.ILLNESS,
        )
    for ship in campaign.fleet:
        bottom = campaign.company.bottom_of(ship.id)
        if bottom.hove_down_until:
            yield Coming(
                bottom.hove_down_until, f"The {ship.name}’s careening ends", topic=Topic.FOULING
            )
        elif bottom.foul < tables().careening.most_foul:
            yield Coming(
                _next(campaign, bottom.sea_days, days.season),
                f"The {ship.name} gains 1 Foul{if_at_sea}",
                season_source(campaign),
                topic=Topic.FOULING,
            )


def _word_of_ships(campaign: Campaign) -> Iterator[Coming]:
    meetings = {meeting.id: meeting for meeting in campaign.chart.rendezvous}
    for prize in campaign.company.prizes:
        if (meeting := meetings.get(prize.id)) and prize.next_step is Step.CHASE:
            text = f"The last day to meet the {prize.name}: {meeting.where}"
            yield Coming(meeting.until, text, Source.HOUSE, topic=Topic.INTELLIGENCE)


def _for_people(campaign: Campaign) -> Iterator[Coming]:
    for key, (since, wait) in fading_days(campaign).items():
        yield Coming(
            _next(campaign, (campaign.date - since).days, wait),
            f"{campaign.person(key).title}’s Infamy fades, with no news",
            fading_source(campaign, key),
            topic=Topic.INFAMY,
        )
    for joiners, day in waiting_for_a_share(campaign):
        yield Coming(day, f"A vote on a share for {joiners.title}", topic=Topic.PEOPLE)
    for person, illness in the_sick(campaign):
        morning = max(campaign.date, illness.checked + datetime.timedelta(1))
        yield Coming(
            morning, f"{person.name} checks against {illness.name.lower()}", topic=Topic.ILLNESS
        )
    for person, _ in the_marooned(campaign):
        yield Coming(
            max(campaign.date, next_check(campaign, person.id)),
            f"{person.name}, marooned, checks to survive",
            topic=Topic.MAROONING,
        )
    for key, day in paid_up_until(campaign).items():
        if (person := campaign.person(key)).player:
            yield Coming(day, f"{person.name}’s days ashore run out", topic=Topic.ASHORE)


def _in_the_sick_bay(campaign: Campaign) -> Iterator[Coming]:
    yield from mending(campaign, Topic.HEALING)
    source = campaign.rules.company_everyday.source("sick_bay", "hurt_days")
    for hurt in sick_bay.hurt_hands(campaign):
        text = f"{counted(hurt.count, 'hurt hand')} can fight again"
        yield Coming(hurt.until, text, source, topic=Topic.ILLNESS)


def differences(before: Campaign, after: Campaign) -> Iterator[Line]:
    """How a stretch of days would leave things."""
    figures = (
        ("Morale", morale),
        ("Infamy", company_infamy),
        ("Days of provisions", provisions.days_left),
    )
    for name, figure in figures:
        if figure(before) != figure(after):
            yield Line(label=name, amount=f"{figure(before)} → {figure(after)}")
    for ship in after.fleet:
        old, new = (state.company.bottom_of(ship.id).foul for state in (before, after))
        if old != new:
            yield Line(label=f"The {ship.name}’s Foul", amount=f"{old} → {new}")
    for name, counts in sick_bay.sick_by_illness(after).items():
        yield Line(label=f"Hands with {name.lower()}", amount=counts)
    if had := after.company.sick_bay.had_scurvy:
        yield Line(label="Have had scurvy", amount=f"{had:,} of {sick_bay.common_hands(after):,}")
    if (old := sick_bay.number_hurt(before)) != (new := sick_bay.number_hurt(after)):
        yield Line(label="Hurt hands", amount=f"{old} → {new}")
    yield from healed_between(before, after)
    was_ill = {person.id for person, _ in the_sick(before)}
    ill = {person.id: illness for person, illness in the_sick(after)}
    for person in after.people:
        if illness := ill.get(person.id):
            yield Line(label=person.name, amount=f"{illness.name}, {illness.severity}")
        elif person.id in was_ill:
            yield Line(
                label=person.name,
                amount="Dead" if person.standing is Standing.DEAD else "Ill, but over it",
            )
