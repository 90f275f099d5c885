"""The shared flow of a prize, as this game plays it."""

from collections.abc import Iterable

from quarterdeck_rules.account.prize import Prize, Settled, Step
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.shared.prize_flow import Flow


def _finish(campaign: Campaign, prize: Prize, step: Step) -> Campaign:
    return store(campaign, prize.changed(revealed=prize.revealed or not prize.lost))


FLOW = Flow[Prize, Step](
    prizes=lambda campaign: campaign.account.prizes,
    held_aboard=lambda campaign: campaign.account.held_aboard,
    record=Settled,
    finish=_finish,
    capture=Step.FIGHT,
    people=Step.PEOPLE,
    people_first="People are held aboard. Their fate is settled before any Plunder is.",
    results={
        Step.FIGHT: {"notoriety": 0},
        Step.PEOPLE: {"motion": None},
        Step.SEARCH: {"search": None},
        Step.HAUL: {"crew_sent": 0},
        Step.PASSAGE: {"came_in": False},
    },
)
store, amend, pending, settle = FLOW.store, FLOW.amend, FLOW.pending, FLOW.settle


def skip(campaign: Campaign, prize_id: str, step: Step) -> Campaign:
    if step is Step.PASSAGE:
        raise RuleError("Say whether she comes in, or her Plunder would be nowhere.")
    return FLOW.skip(campaign, prize_id, step)


def lose(
    campaign: Campaign, prize: Prize, step: Step, summary: str, lines: Iterable[Line] = ()
) -> Campaign:
    """End the prize at this step, untaken. Only the sighting and the fight can end this way."""
    if prize.motion:
        raise RuleError(f"The people aboard her have been decided on. Reopen {Step.PEOPLE} first.")
    earlier = [each for each in prize.settled if each.step is Step.SIGHTING]
    return settle(campaign, prize.changed(lost=True, settled=earlier), step, summary, lines)
