"""A prize played from the first order to the pay, as a sensible Company would play it."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.sick_bay import fighting_strength
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.sea_fight.arena import ARENA
from quarterdeck_rules.company.steps import (
    aftermath,
    appraisal,
    base,
    division,
    fence,
    people_aboard,
)
from quarterdeck_rules.company.steps.flow import edit_prize, skip
from quarterdeck_rules.company.voyage.victualling import cost_to_fill
from quarterdeck_rules.core.held_aboard import Motion
from quarterdeck_rules.shared.sea_fight.play import Ordered
from quarterdeck_rules.ship.fight import plans
from quarterdeck_rules.ship.fight.battle import Battle
from quarterdeck_rules.ship.fight.orders import Command, hindrance
from quarterdeck_rules.ship.fight.terms import CANNON_SHOT, Order
from quarterdeck_rules.ship.tables import Location
from tools.simulate.table import Table


def is_worth_chasing(campaign: Campaign, prize: Prize) -> bool:
    """Any merchant that we outnumber by half as many again."""
    return not prize.temperament.is_warship and 2 * fighting_strength(campaign) >= 3 * prize.hands


def plan_for(campaign: Campaign, prize: Prize) -> plans.Plan:
    """Closes with a merchant, cannonades a weaker warship, and runs from a stronger."""
    if not prize.temperament.is_warship:
        return plans.close_in
    return plans.guns_first if fighting_strength(campaign) > prize.hands else _fly


def _fly(battle: Battle) -> Command:
    """Takes to the shoals if there are any, and throws guns overboard once she is within range."""
    command, lighten = plans.shoals(battle), Command(Order.LIGHTEN, Location.GUNS)
    pressed = command.order is Order.RUN and battle.gap <= CANNON_SHOT
    return lighten if pressed and not hindrance(battle, lighten) else command


def fight(table: Table, prize: Prize) -> None:
    key, plan = prize.id, plan_for(table.campaign, prize)
    while not (ending := prize.fight.ending):
        command = plan(ARENA.battle(table.campaign, prize))
        table.campaign = Ordered(ARENA, key, command, table.dice).carry_out(table.campaign)
        prize = table.campaign.company.prize(key)
    proposals = aftermath.propose_aftermath(table.campaign, prize, ending)
    table.campaign = aftermath.end_fight(table.campaign, key, ending)
    table.accept(proposals)
    if table.campaign.company.prize(key).next_step is Step.PEOPLE:
        table.campaign = people_aboard.carry(table.campaign, key, Motion.LAND, None)


def unsold(campaign: Campaign) -> list[Prize]:
    return [prize for prize in campaign.company.prizes if prize.is_taken and prize.is_open]


def pay_day(table: Table, key: str) -> None:
    """Sells a prize and divides it, with what will fill the casks reserved."""
    result = table.roll(appraisal.appraisal_check(table.campaign))
    campaign = appraisal.appraise(table.campaign, key, result)
    result = table.roll(fence.fence_check(campaign))
    offer = fence.fence_offer(campaign, campaign.company.prize(key), result)
    campaign = fence.sell(campaign, key, offer)
    campaign = edit_prize(campaign, key, reserve=min(cost_to_fill(campaign), offer.net))
    proposals = division.propose_pay_day(campaign, campaign.company.prize(key))
    table.campaign = division.divide(campaign, key)
    table.accept(proposals)
    table.campaign = base.close_prize(skip(table.campaign, key, Step.SPENDING), key)
