"""Marooning, week by week."""

import datetime
from enum import StrEnum
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.records import Marooning
from quarterdeck_rules.company.body.strain import (
    strain_left,
    with_health,
    wound_critically,
)
from quarterdeck_rules.company.checks import difficulty, rollers
from quarterdeck_rules.company.points import spend_point
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.state import Point
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import HAND, Person, Standing
from quarterdeck_rules.core.words import long_date, signed
from quarterdeck_rules.dice.check import Check, Reason, Result
from quarterdeck_rules.dice.pool import Pool
from quarterdeck_rules.shared.roster import edit_person


class Sail(StrEnum):
    FRIEND = "A friend"
    TRADER = "A trader"
    NAVY = "The navy"


def the_marooned(campaign: Campaign) -> list[tuple[Person, Marooning]]:
    health = campaign.company.health.items()
    left = [(campaign.person(key), each.marooning) for key, each in health if each.marooning]
    return [(person, cay) for person, cay in left if person.standing is Standing.GONE]


def marooning_of(campaign: Campaign, person_id: str) -> Marooning:
    if not (cay := campaign.company.health_of(person_id).marooning):
        raise RuleError(f"{campaign.person(person_id).title} is not marooned.")
    return cay


def with_marooning(campaign: Campaign, person_id: str, /, **changes: object) -> Campaign:
    return with_health(
        campaign, person_id, marooning=marooning_of(campaign, person_id).changed(**changes)
    )


def maroon(campaign: Campaign, person_id: str) -> Campaign:
    campaign = edit_person(campaign, person_id, standing=Standing.GONE)
    campaign = with_health(
        campaign, person_id, marooning=Marooning(since=campaign.date, checked=campaign.date)
    )
    kit = "a bottle of water, another of powder, some shot and one gun"
    return campaign.logged(f"{campaign.person(person_id).name} is marooned with {kit}.")


def next_check(campaign: Campaign, person_id: str) -> datetime.date:
    days = tables().week if strain_left(campaign, person_id) else 1
    return marooning_of(campaign, person_id).checked + datetime.timedelta(days)


def survival_check(campaign: Campaign, person_id: str) -> Check:
    cay, person = marooning_of(campaign, person_id), campaign.person(person_id)
    found = (
        (Reason("Water or shellfish found", Pool(boon=1), Source.BOOK, topic=Topic.MAROONING),)
        if cay.foraged
        else ()
    )
    if not strain_left(campaign, person_id):
        return Check(
            rollers(campaign, "Fortitude", only=person),
            (difficulty(campaign, "Hard", "Incapacitated", topic=Topic.MAROONING),),
            found,
        )
    against = (
        difficulty(campaign, "Average", "Fresh water", topic=Topic.MAROONING)
        if cay.watered
        else difficulty(campaign, "Severe", "No water", topic=Topic.MAROONING)
    )
    return Check(rollers(campaign, "Survival", only=person), (against,), found)


def judge_survival(campaign: Campaign, person_id: str, result: Result) -> Ruling:
    person, cay, tally = campaign.person(person_id), marooning_of(campaign, person_id), result.tally
    if (due := next_check(campaign, person_id)) > campaign.date:
        raise RuleError(f"{person.name}’s next check is on {long_date(due)}.")
    left = strain_left(campaign, person_id)
    strain = 0 if tally.succeeded else min(left, tables().marooning_strain)
    lines = [
        Line(
            label="Strain",
            amount=f"{signed(strain)}, leaving {left - strain}",
            source=Source.BOOK,
            topic=Topic.MAROONING,
        )
    ]
    campaign = with_marooning(
        campaign, person_id, checked=due, foraged=False, strain=cay.strain + strain
    )
    campaign = campaign.logged(f"{person.name}, marooned: {tally}.", (*result.lines, *lines))
    headline, proposals = "Holding on" if tally.succeeded else "Hunger and thirst", []
    if not left and not tally.succeeded:
        headline, campaign = "A Critical Injury", wound_critically(campaign, person_id, "thirst")
    if tally.calamity:
        proposals += [
            Proposal(
                f"The Calamity brings a sail: {sail.lower()}",
                Source.BOOK,
                partial(_sight, person_id, sail),
                False,
                topic=Topic.MAROONING,
            )
            for sail in Sail
        ]
    return Ruling(headline, campaign, proposals, lines)


def bring_a_sail(campaign: Campaign, person_id: str, sail: Sail) -> Campaign:
    return _sight(person_id, sail, spend_point(campaign, Point.PERIL))


def end_marooning(campaign: Campaign, person_id: str, *, rejoins: bool) -> Campaign:
    cay, strain = marooning_of(campaign, person_id), campaign.company.health_of(person_id).strain
    campaign = with_health(campaign, person_id, marooning=None, strain=strain + cay.strain)
    if rejoins:
        campaign = edit_person(campaign, person_id, standing=Standing.CREW, office=HAND)
    fate = "is back among us" if rejoins else "passes out of our knowledge"
    return campaign.logged(f"{campaign.person(person_id).name} {fate}.")


def _sight(person_id: str, sail: Sail, campaign: Campaign) -> Campaign:
    if not campaign.company.health_of(person_id).marooning:
        return campaign
    campaign = campaign.logged(f"{sail} takes {campaign.person(person_id).name} off the cay.")
    return end_marooning(campaign, person_id, rejoins=sail is Sail.FRIEND)
