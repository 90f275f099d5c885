"""What all the steps of a prize have in common."""

from collections.abc import Iterable

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.law.commission import commission_held, is_fair_game
from quarterdeck_rules.company.law.evidence import record_deed
from quarterdeck_rules.company.law.pardon import the_pardoned
from quarterdeck_rules.company.prize import Prize, Settled, Step
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.held_aboard import HeldAboard
from quarterdeck_rules.core.model import RuleError, put
from quarterdeck_rules.ship.fleet import give_up_ship

ORDER = tuple(Step)


def steps_played(campaign: Campaign) -> tuple[Step, ...]:
    absent = campaign.company.held_aboard is HeldAboard.ABSENT
    return tuple(step for step in Step if not (absent and step is Step.PEOPLE))


def people_held(campaign: Campaign, prize: Prize) -> int:
    return prize.held_aboard if Step.PEOPLE in steps_played(campaign) else 0


def with_prize(campaign: Campaign, prize: Prize) -> Campaign:
    return campaign.with_game(prizes=put(campaign.company.prizes, prize))


def edit_prize(campaign: Campaign, prize_id: str, /, **changes: object) -> Campaign:
    return with_prize(campaign, campaign.company.prize(prize_id).changed(**changes))


def pending(campaign: Campaign, prize_id: str, step: Step) -> Prize:
    """The prize, if this step of it is still to be played. This is what stops paying twice."""
    prize = campaign.company.prize(prize_id)
    if prize.outcome(step):
        raise RuleError(f"The {step} step is settled. Reopen it to make a change.")
    if prize.lost:
        raise RuleError(f"The {prize.name} was not taken.")
    return prize


def settle(
    campaign: Campaign,
    prize: Prize,
    step: Step,
    summary: str,
    lines: Iterable[Line] = (),
    *,
    skipped: bool = False,
) -> Campaign:
    """Store the prize with this step done, and any the GM has passed over marked as skipped."""
    done = {settled.step: settled for settled in prize.settled}
    done[step] = Settled(
        step=step,
        date=campaign.date,
        summary=summary,
        skipped=skipped,
        lines=tuple(lines),
        roll_length=len(campaign.people),
    )
    taken = step not in (Step.INTELLIGENCE, Step.CHASE) and not prize.lost
    if taken and Step.PEOPLE not in done:
        if not people_held(campaign, prize):
            done[Step.PEOPLE] = Settled(step=Step.PEOPLE, date=campaign.date, summary="None held")
        elif step is not Step.BOARDING:
            raise RuleError("People are held aboard. Their fate is settled before any goods are.")
    for earlier in ORDER[: ORDER.index(step)]:
        done.setdefault(
            earlier, Settled(step=earlier, date=campaign.date, summary="Skipped", skipped=True)
        )
    if prize.sale and not prize.division and Step.SHARES in done:
        raise RuleError("The sale has to be shared out, or its money would belong to nobody.")
    if taken and not prize.outcome(Step.BOARDING):
        campaign, prize = _mark_the_capture(campaign, prize)
    prize = prize.changed(
        settled=tuple(done[each] for each in ORDER if each in done),
        revealed=prize.revealed or taken,
        goods_known=prize.goods_known or taken,
    )
    return with_prize(campaign, prize)


def skip(campaign: Campaign, prize_id: str, step: Step) -> Campaign:
    prize = pending(campaign, prize_id, step)
    return settle(campaign, prize, step, "Skipped", skipped=True)


def lose(
    campaign: Campaign, prize: Prize, step: Step, summary: str, lines: Iterable[Line] = ()
) -> Campaign:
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


def _mark_the_capture(campaign: Campaign, prize: Prize) -> tuple[Campaign, Prize]:
    """Played or passed over, the boarding ends a dry cruise and goes on the record."""
    calendar = campaign.company.calendar
    campaign = campaign.with_game(calendar=calendar.changed(dry_days=0))
    campaign = record_deed(
        campaign, f"Took the {prize.name}", prize=prize.id, origin=prize.origin(Step.BOARDING)
    )
    return campaign, prize.changed(
        commissioned=is_fair_game(campaign, prize),
        under_bond=bool(commission_held(campaign)),
        pardoned_aboard=[person.id for person in the_pardoned(campaign)],
        dry_days_ended=calendar.dry_days,
    )
