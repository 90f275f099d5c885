"""Rolling for a prize crew's passage."""

from quarterdeck_rules.account.black_red import Check, Result
from quarterdeck_rules.account.crew import checks_for
from quarterdeck_rules.account.prize import Prize
from quarterdeck_rules.account.steps.haul import Passage, ship_made_of
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.ship.skills import UNCOVERED_RANK

SKILLS = {
    "Leadership": "On a failure, the prize crew makes off with her.",
    "Navigation": "On a failure, she is separated and lost.",
}
"""Each with what is at stake."""


def passage_checks(campaign: Campaign, prize: Prize) -> list[Check]:
    """Gives her Leadership and her Navigation, as her own sheet has them."""
    ship = ship_made_of(campaign, prize)
    hers = checks_for(campaign, ship.id) if ship else {}
    return [hers.get(skill) or Check(f"Her {skill}", UNCOVERED_RANK) for skill in SKILLS]


def passage_by(leadership: Result, navigation: Result) -> Passage:
    if not leadership.grade.succeeded:
        return Passage.MUTINY
    return Passage.ARRIVES if navigation.grade.succeeded else Passage.SEPARATED
