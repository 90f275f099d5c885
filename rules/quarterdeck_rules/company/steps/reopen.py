"""Reopening a step takes back all it did, so that playing it again cannot pay twice."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.calendar.days import with_calendar
from quarterdeck_rules.company.casualties import take_back_casualties
from quarterdeck_rules.company.law.navy import HUNT
from quarterdeck_rules.company.politics.votes import strike_votes
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.sea_fight.arena import ARENA
from quarterdeck_rules.company.steps.cargo import stow_goods, unload_goods
from quarterdeck_rules.company.steps.flow import FLOW, edit_prize
from quarterdeck_rules.company.steps.rests_on import capture_of, what_rests_on
from quarterdeck_rules.company.voyage.provisions import take_back_loads
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.shared.navy.orders import take_back_hunters
from quarterdeck_rules.shared.roster import hand_over
from quarterdeck_rules.shared.sea_fight.defeat import take_back_defeat
from quarterdeck_rules.shared.voyage.position import unmark_track

# The later steps whose money would be wrong if this one changed.
_BUILT_ON = {
    Step.CHASE: (Step.BOARDING, Step.SHARES, Step.SPENDING),
    Step.BOARDING: (Step.SHARES, Step.SPENDING),
    Step.APPRAISAL: (Step.FENCE, Step.SHARES, Step.SPENDING),
    Step.FENCE: (Step.SHARES, Step.SPENDING),
    Step.SHARES: (Step.SPENDING,),
}


class _Marked(Protocol):
    @property
    def origin(self) -> str: ...


M = TypeVar("M", bound=_Marked)


def reopens_too(prize: Prize, step: Step) -> tuple[Step, ...]:
    return tuple(later for later in _BUILT_ON.get(step, ()) if prize.outcome(later))


def reopen(campaign: Campaign, prize_id: str, step: Step) -> Campaign:
    prize = FLOW.played(campaign, prize_id, step)
    if prize.lost and prize.settled[-1].step is not step:
        raise RuleError(f"She was lost at the {prize.settled[-1].step} step. Reopen that first.")
    steps = (step, *reopens_too(prize, step))
    before = campaign
    for each in reversed(steps):
        campaign = _take_back(campaign, campaign.company.prize(prize_id), each)
    if later := next(what_rests_on(before, campaign, prize, steps), None):
        raise RuleError(f"{step} cannot be reopened. {later}")
    text = f"The {prize.name}: {listed(steps)} reopened, and what came of it taken back."
    return campaign.logged(text, secret=not prize.revealed)


def _take_back(campaign: Campaign, prize: Prize, step: Step) -> Campaign:
    if step is Step.BOARDING:
        campaign = unmark_track(_resume_dry_cruise(campaign, prize), prize.origin(step))
        prize = prize.changed(reopened_deed=capture_of(campaign, prize))
    campaign = _strike(strike_votes(campaign, prize.origin(step)), prize.origin(step))
    campaign = take_back_loads(campaign, prize.origin(step))
    campaign = _square_with_groups(FLOW.take_back(campaign, prize, step), prize, step)
    played = any(s.step is step and not s.skipped for s in prize.settled)
    ended_in_the_chase = step is Step.CHASE and prize.lost and prize.fight.ending
    if played and (step is Step.BOARDING or ended_in_the_chase):
        campaign = take_back_casualties(campaign, prize.casualties, prize.origin(step))
        campaign = take_back_defeat(campaign, ARENA, prize.id, prize.origin(step))
        campaign = unload_goods(campaign, prize.id, for_good=True)
    if step is Step.BASE:
        campaign = take_back_hunters(campaign, HUNT, prize.origin(step))
    if step is Step.FENCE and prize.sale and prize.stowed:
        campaign = stow_goods(campaign, prize.id)
    in_play = len(prize.settled) > 1 or prize.fight.rounds
    if step is Step.INTELLIGENCE and not in_play:
        campaign = edit_prize(campaign, prize.id, revealed=False, goods_known=False)
    return campaign


def _resume_dry_cruise(campaign: Campaign, prize: Prize) -> Campaign:
    """Give back the dry days that her capture ended, unless a later prize has ended them."""
    company = campaign.company
    captures = [deed.prize for deed in company.law.deeds if deed.prize]
    if captures[-1:] != [prize.id]:
        return campaign
    return with_calendar(campaign, dry_days=company.calendar.dry_days + prize.dry_days_ended)


def _square_with_groups(campaign: Campaign, prize: Prize, step: Step) -> Campaign:
    """Settle up with whoever has left a group since, and took their part of what is struck."""
    gained: dict[str, int] = {}
    if step is Step.SHARES and prize.division:
        gained = {payout.person: payout.each for payout in prize.division.payouts}
    elif step is Step.SPENDING:
        gained = {stay.person: -stay.paid for stay in prize.stays}
    settled, memo = prize.outcome(step), f"The {prize.name}: {step.lower()} taken back"
    for group, each in gained.items():
        for person in settled.counted_in(group, campaign.people) if settled else ():
            campaign = hand_over(campaign, person.id, group, each * person.count, memo)
    return campaign


def _strike(campaign: Campaign, origin: str) -> Campaign:
    """Remove all that bears this mark from the Company's own records."""

    def kept(items: Iterable[M]) -> tuple[M, ...]:
        return tuple(item for item in items if item.origin != origin)

    company = campaign.company
    politics, law = company.politics, company.law
    struck_claims = {claim.id for claim in company.claims if claim.origin == origin}
    for movement in campaign.ledger:
        if movement.claim in struck_claims:
            name = campaign.person(movement.payee).title
            raise RuleError(f"{name} has since had injury pay for this fight, so it must stand.")
    people = tuple(
        person.changed(injuries=kept(person.injuries))
        if person.injuries and person.origin != origin
        else person
        for person in campaign.people
    )
    return campaign.changed(people=people).with_game(
        morale=kept(company.morale),
        infamy=kept(company.infamy),
        claims=kept(company.claims),
        bases=kept(company.bases),
        points=kept(company.points),
        politics=politics.changed(
            breaches=kept(politics.breaches),
            hearings=kept(politics.hearings),
        ),
        law=law.changed(
            deeds=kept(law.deeds), turnings=kept(law.turnings), forfeits=kept(law.forfeits)
        ),
    )
