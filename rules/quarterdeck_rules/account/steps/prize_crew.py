"""Rolling for a prize crew's passage."""

from dataclasses import replace
from fractions import Fraction

from quarterdeck_rules.account.black_red import Check, Result, Term
from quarterdeck_rules.account.crew import checks_for
from quarterdeck_rules.account.prize import Prize
from quarterdeck_rules.account.steps.haul import Passage, ship_made_of
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign

SKILLS = {
    "Leadership": "On a failure, the prize crew makes off with her.",
    "Navigation": "On a failure, she is separated and lost.",
}
"""Each with what is at stake."""


def passage_checks(campaign: Campaign, prize: Prize) -> list[Check]:
    """Gives her two checks. In company, each is the better of her own skill and the flagship's."""
    ships = filter(None, (campaign.flagship, ship_made_of(campaign, prize)))
    sheets = [sheet for ship in ships if (sheet := checks_for(campaign, ship.id))]
    best = [max((sheet[skill] for sheet in sheets), key=Check.chance) for skill in SKILLS]
    rules = campaign.rules.account
    escort = Term("Under our escort", rules.escort, rules.source("escort"), Topic.HAUL)
    return [replace(each, terms=(*each.terms, escort)) for each in best] if escort.amount else best


def chance_of_coming_in(campaign: Campaign, prize: Prize) -> Fraction:
    leadership, navigation = passage_checks(campaign, prize)
    return leadership.chance() * navigation.chance()


def passage_by(leadership: Result, navigation: Result) -> Passage:
    if not leadership.grade.succeeded:
        return Passage.MUTINY
    return Passage.ARRIVES if navigation.grade.succeeded else Passage.SEPARATED
