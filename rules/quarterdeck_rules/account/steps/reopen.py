"""Reopening a step takes back what it brought, so that playing it again cannot bring it twice."""

from quarterdeck_rules.account.prize import Prize, Step
from quarterdeck_rules.account.sea_fight.arena import ARENA
from quarterdeck_rules.account.steps.flow import FLOW
from quarterdeck_rules.account.steps.haul import ship_made_of
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.shared.notebook.directory import subject_of_ship
from quarterdeck_rules.shared.notebook.pages import unlink
from quarterdeck_rules.shared.sea_fight.defeat import take_back_defeat
from quarterdeck_rules.shared.voyage.position import unmark_track

# Each of these goes by all before it. The people aboard have no part in the Plunder.
_CHAIN = (Step.SIGHTING, Step.FIGHT, Step.SEARCH, Step.HAUL, Step.PASSAGE)


def reopens_too(prize: Prize, step: Step) -> list[Step]:
    later = _CHAIN[_CHAIN.index(step) + 1 :] if step in _CHAIN else ()
    return [each for each in later if prize.outcome(each)]


def reopen(campaign: Campaign, prize_id: str, step: Step) -> Campaign:
    """Take back this step and those that went by it. Hits on our own ship stand."""
    prize = FLOW.played(campaign, prize_id, step)
    steps = [each for each in Step if each is step or each in reopens_too(prize, step)]
    chest = campaign.balance(CHEST)
    for each in reversed(steps):
        campaign = _take_back(campaign, campaign.account.prize(prize_id), each)
    if campaign.account.plunder < 0 or campaign.balance(CHEST) < min(0, chest):
        raise RuleError(f"What the {prize.name} brought has been spent, so this must stand.")
    return campaign.logged(
        f"The {prize.name}: {listed(steps)} reopened.", secret=not prize.revealed
    )


def _take_back(campaign: Campaign, prize: Prize, step: Step) -> Campaign:
    origin, ship = prize.origin(step), ship_made_of(campaign, prize)
    if ship and step in (Step.HAUL, Step.PASSAGE):
        if ship is campaign.flagship:
            raise RuleError(f"The {ship.name} is the flagship now, so this must stand.")
        if not ship.ours and prize.came_in:
            raise RuleError(f"The {ship.name} has been parted with since, so this must stand.")
        campaign = campaign.with_ship(ship.changed(ours=True, prize_crew=prize.crew_sent))
    if step is Step.FIGHT:
        campaign = take_back_defeat(unmark_track(campaign, origin), ARENA, prize.id, origin)
        prize = campaign.account.prize(prize.id)
        campaign = campaign.with_game(
            notoriety=max(0, campaign.account.notoriety - prize.notoriety)
        )
    # The People step enrolled people, and the Fight and Passage lost some who were already ours.
    standing = Standing.STRUCK if step is Step.PEOPLE else Standing.CREW
    if ship and ship.origin == origin:
        campaign = unlink(campaign, subject_of_ship(ship))
    ships = [
        each.changed(hold=[lot for lot in each.hold if lot.origin != origin])
        for each in campaign.ships
        if each.origin != origin
    ]
    book = [entry for entry in campaign.account.plunder_book if entry.origin != origin]
    campaign = campaign.changed(ships=ships).with_game(plunder_book=book)
    return FLOW.take_back(campaign, prize, step, standing)
