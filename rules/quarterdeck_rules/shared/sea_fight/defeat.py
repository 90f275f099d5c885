"""Losing a ship: what goes with her, and what the crew is left."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.shared.prize_flow import P
from quarterdeck_rules.shared.sea_fight.arena import Arena, our_ship
from quarterdeck_rules.shared.sea_fight.prison import imprison, prison_for, takes_prisoners
from quarterdeck_rules.shared.voyage.position import with_chart
from quarterdeck_rules.ship.fight.records import Custody, LostCargo
from quarterdeck_rules.ship.fight.terms import Ending
from quarterdeck_rules.ship.fleet import longboat
from quarterdeck_rules.ship.topics import Topic

_proposal = partial(Proposal[Campaign], topic=Topic.ENDINGS)


def propose_defeat(
    campaign: Campaign, arena: Arena[P], prize: P, origin: str, in_coin: Callable[[int], str]
) -> list[Proposal[Campaign]]:
    """Proposes the loss of the ship, the chest and our liberty, if the fight has ended so.

    From a ship that sinks, the chest can be saved.
    """
    ending, ship = prize.fight.ending, our_ship(campaign, prize)
    if not (ending and ending.loses_our_ship):
        return []
    captured, proposals = ending is Ending.CAPTURED, []
    if takes_prisoners(prize):
        port = prison_for(prize)
        jail = partial(imprison, arena=arena, prize_id=prize.id, port=port)
        proposals.append(_proposal(f"All aboard go to {port} for trial", Source.HOUSE, jail))
    text = f"The {ship.name} is lost"
    if len(campaign.fleet) == 1:
        text += ", and we have only a boat until we get another"
    proposals.append(_proposal(text, Source.HOUSE, partial(_lose_ship, arena, prize.id, origin)))
    if ship is campaign.flagship and (chest := campaign.balance(CHEST)) > 0:
        memo = f"Lost with the {ship.name}"
        proposals.append(
            _proposal(
                f"The chest is lost, with {in_coin(chest)}",
                Source.HOUSE,
                lambda now: now.paid(CHEST, OUTSIDE, chest, memo, origin),
                captured,
            )
        )
    return proposals


def propose_lost_cargoes(
    campaign: Campaign, arena: Arena[P], prize: P, cashed_at: StrEnum
) -> list[Proposal[Campaign]]:
    """Proposes closing each prize that has yet to come to that step, if the flagship is lost."""
    ending, flow = prize.fight.ending, arena.flow
    if not (ending and ending.loses_our_ship and our_ship(campaign, prize) is campaign.flagship):
        return []
    return [
        _proposal(
            f"What we took from the {each.name} is lost",
            Source.HOUSE,
            partial(_lose_cargo, arena, prize.id, each.id),
        )
        for each in flow.prizes(campaign)
        if each.is_taken and each.outcome(flow.people) and not each.outcome(cashed_at)
        if all(ship.origin != each.id for ship in campaign.fleet)
    ]


def _lose_cargo(arena: Arena[P], fought_id: str, prize_id: str, campaign: Campaign) -> Campaign:
    prize, fight = arena.flow.prize(campaign, prize_id), arena.flow.prize(campaign, fought_id).fight
    lost = LostCargo(prize=prize_id, steps=tuple(s for s in prize.steps if not prize.outcome(s)))
    campaign = arena.amend(campaign, fought_id, lost_cargoes=(*fight.lost_cargoes, lost))
    return arena.flow.skip(campaign, prize_id, prize.steps[-1])


def _lose_ship(arena: Arena[P], prize_id: str, origin: str, campaign: Campaign) -> Campaign:
    ship = our_ship(campaign, arena.flow.prize(campaign, prize_id))
    if len(campaign.fleet) == 1:
        campaign = campaign.with_ship(longboat(campaign, origin))
    campaign = campaign.with_ship(ship.changed(ours=False))
    campaign = arena.amend(campaign, prize_id, ship=ship.id, ship_lost=True)
    return campaign.logged(f"The {ship.name} is lost.", momentous=True)


def take_back_defeat(campaign: Campaign, arena: Arena[P], prize_id: str, origin: str) -> Campaign:
    """Gives back the ship and cargoes lost in this fight, and returns the prisoners to her."""
    fight = arena.flow.prize(campaign, prize_id).fight
    for prisoner in fight.prisoners:
        if prisoner.custody is Custody.TRIED:
            name = campaign.person(prisoner.person).title
            raise RuleError(f"The trial of {name} has been held since, so this must stand.")
    if fight.ship_lost:
        campaign = campaign.with_ship(campaign.ship(fight.ship).changed(ours=True))
        for boat in (ship for ship in campaign.fleet if ship.origin == origin):
            campaign = campaign.with_ship(boat.changed(ours=False, origin=""))
    if was := fight.carried_from:
        if (campaign.place, campaign.at_sea) != (fight.prison, False):
            raise RuleError(f"We have left {fight.prison} since, so this must stand.")
        campaign = with_chart(campaign, track=campaign.chart.track[: was.fixes])
        campaign = campaign.changed(place=was.place, at_sea=was.at_sea)
    for lost in fight.lost_cargoes:
        settled = arena.flow.prize(campaign, lost.prize).settled
        played = [each for each in settled if not (each.skipped and each.step in lost.steps)]
        campaign = arena.flow.amend(campaign, lost.prize, settled=played)
    return arena.amend(
        campaign, prize_id, ship_lost=False, prisoners=(), carried_from=None, lost_cargoes=()
    )
