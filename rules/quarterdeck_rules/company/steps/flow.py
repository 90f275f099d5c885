"""The shared flow of a prize, with what the Company adds: a capture goes on its record."""

from collections.abc import Iterable

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.law.commission import commission_held, is_fair_game
from quarterdeck_rules.company.law.evidence import record_deed, with_law
from quarterdeck_rules.company.law.pardon import the_pardoned
from quarterdeck_rules.company.prize import Prize, Settled, Step
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.shared.prize_flow import Flow
from quarterdeck_rules.ship.fleet import give_up_ship

ORDER = tuple(Step)


def lose(
    campaign: Campaign, prize: Prize, step: Step, summary: str, lines: Iterable[Line] = ()
) -> Campaign:
    """End the prize at this step, untaken, and give up her ship if we had kept it."""
    later = ORDER[ORDER.index(step) + 1 :]
    # A boarding that was passed over is a capture all the same.
    played = [
        s.step
        for s in prize.settled
        if s.step in later and (s.step is Step.BOARDING or not s.skipped)
    ]
    if played := [s for s in played if s is not Step.PEOPLE or prize.held_aboard]:
        raise RuleError(f"The {prize.name} is already past this. Reopen {played[-1]} first.")
    kept = tuple(settled for settled in prize.settled if settled.step not in later)
    for ship in campaign.fleet:
        if ship.origin == prize.id:
            campaign = give_up_ship(campaign, ship.id)
    return settle(campaign, prize.changed(lost=True, settled=kept), step, summary, lines)


def let_her_go(campaign: Campaign, prize_id: str) -> Campaign:
    prize = campaign.company.prize(prize_id)
    if prize.is_taken or prize.next_step is None:
        raise RuleError(f"It is too late to let the {prize.name} go. Skip her last steps instead.")
    if prize.casualties or prize.fight.ending:
        raise RuleError("There has been a fight. End it, by hand if need be, to let her go.")
    campaign = lose(campaign, prize, prize.next_step, "Let go")
    return campaign.logged(f"The {prize.name} is let go.", secret=not prize.revealed)


def _finish(campaign: Campaign, prize: Prize, step: Step) -> Campaign:
    if prize.sale and not prize.division and prize.outcome(Step.SHARES):
        raise RuleError("The sale has to be shared out, or its money would belong to nobody.")
    roll = len(campaign.people)
    settled = [s.changed(roll_length=roll) if s.step is step else s for s in prize.settled]
    if deed := prize.reopened_deed:
        settled = [s.changed(date=deed.date) if s.step is Step.BOARDING else s for s in settled]
    if step not in (Step.INTELLIGENCE, Step.CHASE) and not prize.lost:
        if not campaign.company.prize(prize.id).outcome(Step.BOARDING):
            campaign, prize = _mark_the_capture(campaign, prize)
        prize = prize.changed(revealed=True, goods_known=True)
    return with_prize(campaign, prize.changed(settled=settled))


def _mark_the_capture(campaign: Campaign, prize: Prize) -> tuple[Campaign, Prize]:
    """End the dry cruise and record the deed, whether the boarding was played or passed over."""
    calendar = campaign.company.calendar
    campaign = campaign.with_game(calendar=calendar.changed(dry_days=0))
    text = f"Took the {prize.name}"
    if deed := prize.reopened_deed:
        deeds = (*campaign.company.law.deeds, deed.changed(text=text))
        campaign = with_law(campaign, deeds=sorted(deeds, key=lambda each: each.date))
    else:
        campaign = record_deed(campaign, text, prize=prize.id, origin=prize.origin(Step.BOARDING))
    return campaign, prize.changed(
        reopened_deed=None,
        commissioned=is_fair_game(campaign, prize),
        under_bond=bool(commission_held(campaign)),
        pardoned_aboard=[person.id for person in the_pardoned(campaign)],
        dry_days_ended=calendar.dry_days,
    )


FLOW = Flow[Prize, Step](
    prizes=lambda campaign: campaign.company.prizes,
    held_aboard=lambda campaign: campaign.company.held_aboard,
    record=Settled,
    finish=_finish,
    capture=Step.BOARDING,
    people=Step.PEOPLE,
    people_first="People are held aboard. Their fate is settled before any goods are.",
    results={
        Step.APPRAISAL: {"appraisal": None},
        Step.FENCE: {"sale": None},
        Step.SHARES: {"division": None},
        Step.SPENDING: {"stays": ()},
    },
)
with_prize, edit_prize, pending = FLOW.store, FLOW.amend, FLOW.pending
settle, skip = FLOW.settle, FLOW.skip
