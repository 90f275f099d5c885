"""What Wounds, injuries, talents and gear do to a character's checks."""

import datetime

from quarterdeck_rules.account.black_red import Check, Term
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.people import Injury, Person
from quarterdeck_rules.shared.characters import helps_with


def is_down(campaign: Campaign, person: Person) -> bool:
    return person.wounds > campaign.rules.account.wounds.threshold


def the_incapacitated(campaign: Campaign) -> list[str]:
    return [person.id for person in campaign.named_crew if is_down(campaign, person)]


def injury_called(campaign: Campaign, name: str, scars: bool = False) -> Injury:
    table = campaign.rules.account.wounds
    heals = campaign.date + datetime.timedelta(table.days)
    return Injury(name=name, date=campaign.date, banes=table.penalty, heals=heals, scars=scars)


def terms_for(campaign: Campaign, person: Person, skill: str) -> tuple[Term, ...]:
    helpers = helps_with((*person.talents, *person.gear), skill)
    terms = [Term(each.name, each.bonus, Source.YOURS, Topic.CHARACTERS) for each in helpers]
    for injury in person.injuries:
        if penalty := injury.banes_on(campaign.date):
            terms.append(Term(injury.name, -penalty, Source.HOUSE, Topic.WOUNDS))
    return tuple(terms)


def check_of(campaign: Campaign, person: Person, skill: str) -> Check:
    terms = terms_for(campaign, person, skill)
    return Check(f"{person.title}’s {skill}", person.skill(skill), terms=terms)
