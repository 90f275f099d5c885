"""What all the steps of a prize have in common."""

from collections.abc import Iterable

from quarterdeck_rules.account.prize import Prize, Settled, Step
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.held_aboard import HeldAboard
from quarterdeck_rules.core.model import RuleError, put

SKIPPED = "Skipped"


def steps_played(campaign: Campaign, prize: Prize) -> list[Step]:
    absent = campaign.account.held_aboard is HeldAboard.ABSENT
    return [step for step in prize.steps if step is not Step.PEOPLE or not absent]


def store(campaign: Campaign, prize: Prize) -> Campaign:
    return campaign.with_game(prizes=put(campaign.account.prizes, prize))


def amend(campaign: Campaign, prize_id: str, /, **changes: object) -> Campaign:
    return store(campaign, campaign.account.prize(prize_id).changed(**changes))


def pending(campaign: Campaign, prize_id: str, step: Step) -> Prize:
    """The prize, if this step of it is still to be played. So no Plunder is taken twice."""
    if (prize := campaign.account.prize(prize_id)).lost:
        raise RuleError(f"The {prize.name} was never taken.")
    if prize.outcome(step):
        raise RuleError(f"{step} has been played. Reopen that step to change it.")
    return prize


def settle(
    campaign: Campaign, prize: Prize, step: Step, summary: str, lines: Iterable[Line] = ()
) -> Campaign:
    """Steps that were passed over are marked as skipped. With nobody held, that step is done."""
    order, done = list(Step), {settled.step: settled for settled in prize.settled}

    def mark(step: Step, summary: str, lines: Iterable[Line] = ()) -> None:
        made = Settled(step=step, date=campaign.date, summary=summary, lines=tuple(lines))
        done.setdefault(step, made)

    mark(step, summary, lines)
    if step is not Step.SIGHTING and not prize.lost and Step.PEOPLE not in done:
        if not prize.held_aboard or Step.PEOPLE not in steps_played(campaign, prize):
            mark(Step.PEOPLE, "None held")
        elif step is not Step.FIGHT:
            raise RuleError("People are held aboard. Their fate is settled before any Plunder is.")
    for earlier in order[: order.index(step)]:
        mark(earlier, SKIPPED)
    settled = [done[each] for each in order if each in done]
    return store(
        campaign, prize.changed(settled=settled, revealed=prize.revealed or not prize.lost)
    )


def skip(campaign: Campaign, prize_id: str, step: Step) -> Campaign:
    if step is Step.PASSAGE:
        raise RuleError("Say whether she comes in, or her Plunder would be nowhere.")
    return settle(campaign, pending(campaign, prize_id, step), step, SKIPPED)


def lose(campaign: Campaign, prize: Prize, step: Step, summary: str) -> Campaign:
    """Only the sighting and the fight can end this way."""
    if prize.motion:
        raise RuleError(f"The people aboard her have been decided on. Reopen {Step.PEOPLE} first.")
    earlier = [each for each in prize.settled if each.step is Step.SIGHTING]
    return settle(campaign, prize.changed(lost=True, settled=earlier), step, summary)
