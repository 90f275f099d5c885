"""The crew's side of a sea fight, which is the Fight step of a prize."""

from collections.abc import Mapping

from quarterdeck_rules.account.black_red import SIDES, Roll
from quarterdeck_rules.account.hits import propose_hit
from quarterdeck_rules.account.house import AccountRules
from quarterdeck_rules.account.prize import Prize
from quarterdeck_rules.account.sea_fight.dice import roller_name, task_chances, task_check, thrown
from quarterdeck_rules.account.steps.flow import FLOW, amend
from quarterdeck_rules.account.tables import Lading
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.shared.roster import edit_person
from quarterdeck_rules.shared.sea_fight.arena import Arena, Footing, Thrown, our_ship
from quarterdeck_rules.ship.fight.orders import Command
from quarterdeck_rules.ship.fight.tasks import Task, Throw
from quarterdeck_rules.ship.fight.terms import Order
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import Location

_A_FRIGATE = Roll(black=1, red=9)
"""The nearest thing to a warship on the prize table, for one that was not rolled for."""


class AccountArena(Arena[Prize]):
    flow = FLOW

    def rules(self, campaign: Campaign) -> AccountRules:
        return campaign.rules.account

    def footing(self, campaign: Campaign, prize: Prize) -> Footing:
        return Footing(our_ship(campaign, prize).speed, campaign.account.notoriety, prize.our_hurt)

    def chances(self, campaign: Campaign, prize: Prize, task: Task) -> Mapping[Throw, int]:
        return task_chances(campaign, prize, task)

    def roller(self, campaign: Campaign, prize: Prize, task: Task) -> str:
        return roller_name(campaign, prize, task)

    def throw(self, campaign: Campaign, prize: Prize, task: Task, dice: Dice) -> Thrown:
        roll = Roll.thrown(dice)
        return thrown(campaign, prize, task, task_check(campaign, prize, task).result(roll), roll)

    def hurt_hands(self, campaign: Campaign, prize_id: str, count: int, dice: Dice) -> Campaign:
        prize, mortal = campaign.account.prize(prize_id), self.rules(campaign).boarding.dead
        dead = sum(throw(dice, SIDES) in mortal for _ in range(count))
        return amend(
            campaign, prize_id, our_hurt=prize.our_hurt + count, our_dead=prize.our_dead + dead
        )

    def lose_a_slot(self, campaign: Campaign, ship_id: str, dice: Dice) -> Campaign:
        return carry_out(campaign, propose_hit(campaign, ship_id, Location.CARGO, 1, dice))

    def unladen(self, campaign: Campaign, ship: Ship) -> Prize:
        return Prize(
            id=ship.id,
            ship=ship,
            hands=0,
            roll=_A_FRIGATE,
            cargo="Powder and shot",
            value=1,
            lading=Lading.PLAIN,
        )

    def after_round(
        self, campaign: Campaign, prize_id: str, command: Command, first: Thrown | None, dice: Dice
    ) -> Campaign:
        if command.order is Order.LEAD and first and not first.throw.net:
            if first.roller and campaign.person(first.roller).player:
                return edit_person(campaign, first.roller, under_fire=True)
            hurt = campaign.account.prize(prize_id).our_hurt
            return amend(campaign, prize_id, our_hurt=hurt + 1)
        return campaign


ARENA = AccountArena()
