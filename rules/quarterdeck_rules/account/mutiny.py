"""What a crew does when its Thirst can rise no further. All of this is House."""

from functools import partial

from quarterdeck_rules.account.black_red import Check, Result
from quarterdeck_rules.account.books import set_plunder
from quarterdeck_rules.account.crew import checks_for
from quarterdeck_rules.account.thirst import mutinous, set_thirst, thirst
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.people import CAPTAIN, HAND
from quarterdeck_rules.shared.roster import edit_person


def rolls_due(campaign: Campaign) -> int:
    """Counts the Leadership rolls still to be made. They lapse when Thirst leaves its limit."""
    return campaign.account.unrest if mutinous(campaign) else 0


def leadership(campaign: Campaign) -> Check:
    return checks_for(campaign, campaign.flagship.id)["Leadership"]


def face_the_crew(campaign: Campaign, result: Result) -> Campaign:
    """Records one Leadership roll. What a mutiny costs is proposed apart."""
    if result.grade.succeeded:
        campaign = campaign.with_game(unrest=max(0, rolls_due(campaign) - 1))
        return campaign.logged("The crew grumbles, and is held to its duty.", result.lines)
    return campaign.with_game(unrest=0).logged("The crew mutinies.", result.lines, momentous=True)


def propose_mutiny(campaign: Campaign) -> list[Proposal[Campaign]]:
    costs = {}
    if plunder := campaign.account.plunder:
        seize = partial(set_plunder, value=0, reason="seized by the mutineers")
        costs[f"The mutineers share out all {plunder} Plunder"] = seize
    for captain in (person for person in campaign.named_crew if person.holds(CAPTAIN)):
        costs[f"{captain.name} is deposed, and becomes a hand"] = partial(_depose, captain.id)
    costs[f"Thirst {thirst(campaign)} → 0"] = partial(set_thirst, value=0, reason="the mutiny")
    return [Proposal(text, Source.HOUSE, cost, topic=Topic.THIRST) for text, cost in costs.items()]


def _depose(person_id: str, campaign: Campaign) -> Campaign:
    text = f"{campaign.person(person_id).name} is deposed by the mutineers."
    return edit_person(campaign, person_id, office=HAND).logged(text)
