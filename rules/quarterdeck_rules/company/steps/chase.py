"""The chase. All of it is House: the book hands it to a chapter we do not have."""

from enum import StrEnum
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.checks import ANY_HAND, against_crew, rollers
from quarterdeck_rules.company.fouling import require_afloat, speed
from quarterdeck_rules.company.prize import Leg, Prize, Step
from quarterdeck_rules.company.steps.flow import lose, pending, settle, with_prize
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.model import RuleError, clamp
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.dice.check import Check, Reason, Result
from quarterdeck_rules.dice.pool import Pool
from quarterdeck_rules.ship.tables import TRACKS, Location

_line = partial(Line, topic=Topic.CHASE)


class Ending(StrEnum):
    ALONGSIDE = "Alongside"
    AWAY = "She got away"


def gap(campaign: Campaign, prize: Prize) -> int:
    return prize.legs[-1].gap if prize.legs else campaign.rules.company.chase.opening_gap


def ending(campaign: Campaign, prize: Prize) -> Ending | None:
    if not (apart := gap(campaign, prize)):
        return Ending.ALONGSIDE
    return Ending.AWAY if apart >= campaign.rules.company.chase.escapes_at else None


def chase_check(campaign: Campaign, prize: Prize) -> Check:
    ours, most = campaign.flagship, campaign.rules.company.chase.most_speed_dice
    supplier = ours.supplier("Seamanship")
    at_the_helm = next((p for p in campaign.named_crew if p.id == supplier), ANY_HAND)
    ours_now = speed(campaign, ours)
    edge = clamp(ours_now - prize.ship.speed, -most, most)
    speeds = f"Speed {ours_now} against {prize.ship.speed}"
    by_speed = Reason(
        speeds,
        Pool(boon=max(0, edge), bane=max(0, -edge)),
        campaign.rules.company.source("chase", "most_speed_dice"),
        secret=True,
        topic=Topic.CHASE,
    )
    return Check(
        rollers(campaign, "Seamanship", first=at_the_helm),
        (against_crew(campaign, prize.quality),),
        (by_speed,) if edge else (),
    )


def sail_leg(campaign: Campaign, prize_id: str, result: Result) -> Campaign:
    prize, table = pending(campaign, prize_id, Step.CHASE), campaign.rules.company.chase
    if ending(campaign, prize):
        raise RuleError("The chase is over.")
    require_afloat(campaign, campaign.flagship)
    tally = result.tally
    change = -2 if tally.successes >= table.successes_to_close_two else -1 if tally.succeeded else 1
    leg = Leg(tally=tally, gap=clamp(gap(campaign, prize) + change, 0, table.escapes_at))
    campaign = with_prize(campaign, prize.changed(legs=(*prize.legs, leg), revealed=True))
    way = "closes" if change < 0 else "opens"
    return campaign.logged(f"Chasing the {prize.name}, the gap {way} to {leg.gap}.", result.lines)


def take_back_leg(campaign: Campaign, prize_id: str) -> Campaign:
    """Remove the last leg. Any hit it gave stays on the ship that took it."""
    prize = pending(campaign, prize_id, Step.CHASE)
    campaign = with_prize(campaign, prize.changed(legs=prize.legs[:-1]))
    return campaign.logged(f"The last leg after the {prize.name} is taken back.")


def hit_on_offer(prize: Prize) -> int | None:
    """The first leg whose Two Boons or Two Banes offer a hit that has not been taken."""
    for index, leg in enumerate(prize.legs):
        if not leg.hit and (leg.tally.two_boons or leg.tally.two_banes):
            return index
    return None


def mark_hit(campaign: Campaign, prize_id: str, index: int, where: str) -> Campaign:
    prize = pending(campaign, prize_id, Step.CHASE)
    legs = [leg.changed(hit=where) if n == index else leg for n, leg in enumerate(prize.legs)]
    return with_prize(campaign, prize.changed(legs=legs))


def propose_hit_on_her(prize: Prize, location: Location, points: int) -> list[Proposal[Campaign]]:
    """Propose the damage to her ship or hands. A hit on her cargo is left to the GM."""
    if location in TRACKS:
        after = prize.changed(ship=prize.ship.damaged(location, points))
        text = f"Her {location.lower()} {prize.ship.left(location)} → {after.ship.left(location)}"
    elif location is Location.CREW:
        after = prize.changed(hands=max(0, prize.hands - points))
        text = f"Her hands {prize.hands} → {after.hands}"
    else:
        return []
    news = f"The {prize.name} is hit in the {location.lower()}."
    return [
        Proposal(text, Source.HOUSE, lambda c: with_prize(c, after).logged(news), topic=Topic.CHASE)
    ]


def explain_chase(campaign: Campaign, prize: Prize) -> tuple[Line, ...]:
    rules = campaign.rules.company
    opening, source = str(rules.chase.opening_gap), rules.source("chase")
    lines = [_line(label="The gap when she is sighted", amount=opening, source=source)]
    for number, leg in enumerate(prize.legs, 1):
        hit = f" (hit: {leg.hit.lower()})" if leg.hit else ""
        label = f"Leg {number}: {leg.tally}{hit}"
        lines.append(_line(label=label, amount=str(leg.gap), source=source))
    return tuple(lines)


def end_chase(campaign: Campaign, prize_id: str, how: Ending) -> Campaign:
    """Settle the chase. The GM may end it either way, whatever the gap."""
    prize = pending(campaign, prize_id, Step.CHASE).changed(revealed=True)
    lines = explain_chase(campaign, prize)
    if how is Ending.AWAY:
        return lose(campaign, prize, Step.CHASE, how, lines).logged(f"The {prize.name} gets away.")
    summary = f"Caught in {counted(len(prize.legs), 'leg')}" if prize.legs else "Caught"
    campaign = settle(campaign, prize, Step.CHASE, summary, lines)
    return campaign.logged(f"The {campaign.flagship.name} comes alongside the {prize.name}.")
