"""The Company's side of a sea fight, which fills the Chase and Boarding steps of a prize."""

from collections.abc import Mapping, Sequence

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.articles import Quarter
from quarterdeck_rules.company.casualties import casualty_of, roll_casualties
from quarterdeck_rules.company.fouling import speed
from quarterdeck_rules.company.house import CompanyRules
from quarterdeck_rules.company.infamy import company_infamy
from quarterdeck_rules.company.money import PIECE
from quarterdeck_rules.company.prize import HEALS, Casualty, Prize, Step
from quarterdeck_rules.company.sea_fight.dice import task_chances, task_check, thrown
from quarterdeck_rules.company.sea_fight.laid_up import laid_up
from quarterdeck_rules.company.steps.flow import FLOW, edit_prize, pending, settle, skip
from quarterdeck_rules.company.tables import PrizeClass
from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.dice.check import build_pool, roll_check
from quarterdeck_rules.shared.roster import edit_person
from quarterdeck_rules.shared.sea_fight.arena import Arena, Footing, Thrown, aboard, our_ship
from quarterdeck_rules.shared.sea_fight.by_hand import explain_rounds
from quarterdeck_rules.ship.fight.orders import Command
from quarterdeck_rules.ship.fight.tasks import Task, Throw
from quarterdeck_rules.ship.fight.terms import ALONGSIDE, Mark, Order
from quarterdeck_rules.ship.fleet import empty_slot
from quarterdeck_rules.ship.ship import Ship


class CompanyArena(Arena[Prize]):
    flow = FLOW

    def rules(self, campaign: Campaign) -> CompanyRules:
        return campaign.rules.company

    def footing(self, campaign: Campaign, prize: Prize) -> Footing:
        company, ship = campaign.company, our_ship(campaign, prize)
        return Footing(
            speed=speed(campaign, ship),
            infamy=company_infamy(campaign),
            hurt=len(prize.casualties),
            quality=company.quality,
            laid_up=laid_up(campaign, ship),
            no_quarter=company.articles.in_force.quarter is Quarter.NEVER,
            hove_down=bool(company.bottom_of(ship.id).hove_down_until),
        )

    def chances(self, campaign: Campaign, prize: Prize, task: Task) -> Mapping[Throw, int]:
        return task_chances(campaign, prize, task)

    def roller(self, campaign: Campaign, prize: Prize, task: Task) -> str:
        rollers = task_check(campaign, prize, task).rollers
        return rollers.names[rollers.suggested[0]] if rollers else "The Company"

    def throw(self, campaign: Campaign, prize: Prize, task: Task, dice: Dice) -> Thrown:
        check = task_check(campaign, prize, task)
        result = roll_check(check, dice, campaign.rules.company.faces)
        return thrown(task, result, build_pool(check.suggested_reasons()))

    def hurt_hands(self, campaign: Campaign, prize_id: str, count: int, dice: Dice) -> Campaign:
        prize = campaign.company.prize(prize_id)
        more = roll_casualties(campaign, count, dice, prize.casualties, prize.fight.absent)
        return list_casualties(campaign, prize_id, (*prize.casualties, *more))

    def lose_a_slot(self, campaign: Campaign, ship_id: str, dice: Dice) -> Campaign:
        if not (hold := campaign.ship(ship_id).hold):
            return campaign
        slot = throw(dice, len(hold)) - 1
        return empty_slot(campaign, ship_id, slot).logged(f"Lost from the hold: {hold[slot].name}.")

    def unladen(self, campaign: Campaign, ship: Ship) -> Prize:
        value = campaign.rules.company.prize_classes[PrizeClass.MEAGRE].pieces * PIECE
        goods = ("powder", "shot")
        return Prize(
            id=ship.id, ship=ship, hands=0, goods=goods, cargo_class=PrizeClass.MEAGRE, value=value
        )

    def after_round(
        self, campaign: Campaign, prize_id: str, command: Command, first: Thrown | None, dice: Dice
    ) -> Campaign:
        if command.order is Order.LEAD and first:
            campaign = expose_the_leader(campaign, prize_id, first, dice)
        fight = campaign.company.prize(prize_id).fight
        caught = fight.ending.takes_her if fight.ending else fight.gap == ALONGSIDE
        return end_the_chase(campaign, prize_id) if caught else campaign


ARENA = CompanyArena()


def is_in_action(prize: Prize) -> bool:
    """Whether her fight has begun, and is not yet over."""
    begun = prize.fight.rounds or Mark.QUARRY in prize.fight.marks
    return bool(begun) and prize.next_step in (Step.CHASE, Step.BOARDING)


def expose_the_leader(campaign: Campaign, prize_id: str, roll: Thrown, dice: Dice) -> Campaign:
    """Takes the risk of going first over the rail: a leader who fails is hurt.

    A player character comes under fire instead, and the shot is rolled for as a blow.
    """
    prize = campaign.company.prize(prize_id)
    leader = next((person for person in aboard(campaign, prize) if person.id == roll.roller), None)
    if roll.throw.net or any(each.person == roll.roller for each in prize.casualties):
        return campaign
    if not leader:
        return ARENA.hurt_hands(campaign, prize_id, 1, dice)
    if leader.player:
        return edit_person(campaign, leader.id, under_fire=True)
    hurt = casualty_of(campaign, leader, HEALS, dice)
    return list_casualties(campaign, prize_id, (*prize.casualties, hurt))


def list_casualties(campaign: Campaign, prize_id: str, hurt: Sequence[Casualty]) -> Campaign:
    pending(campaign, prize_id, Step.BOARDING)
    return edit_prize(campaign, prize_id, casualties=tuple(hurt))


def end_the_chase(campaign: Campaign, prize_id: str) -> Campaign:
    """Settles the Chase step, if it is still open, so that the fight goes on under Boarding."""
    if (prize := campaign.company.prize(prize_id)).outcome(Step.CHASE):
        return campaign
    rounds = prize.fight.round
    summary = f"Caught in {counted(rounds, 'round')}" if rounds else "Caught"
    return settle(campaign, prize, Step.CHASE, summary, explain_rounds(prize))


def pass_over_the_chase(campaign: Campaign, prize_id: str) -> Campaign:
    """Lays the ships alongside, unless the chase has been played out."""
    if not (prize := campaign.company.prize(prize_id)).outcome(Step.CHASE):
        ending = prize.fight.ending
        ending = None if ending and ending.parts_us else ending
        campaign = ARENA.amend(campaign, prize_id, gap=ALONGSIDE, ending=ending)
        return skip(campaign, prize_id, Step.CHASE)
    return ARENA.amend(campaign, prize_id, gap=ALONGSIDE) if prize.fight.gap is None else campaign
