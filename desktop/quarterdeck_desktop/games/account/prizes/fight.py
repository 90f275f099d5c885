"""The sea fight."""

from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.check import BlackRedCheck
from quarterdeck_desktop.games.account.harm import roll_for_the_leader
from quarterdeck_desktop.screens.fight.panel import FightPanel as SeaFightPanel
from quarterdeck_desktop.widgets.buttons import Handler
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_rules.account.hits import propose_hit
from quarterdeck_rules.account.plunder import plunder_of
from quarterdeck_rules.account.prize import Prize, Step
from quarterdeck_rules.account.sea_fight import dice
from quarterdeck_rules.account.sea_fight.arena import ARENA
from quarterdeck_rules.account.steps import fight
from quarterdeck_rules.account.steps.flow import FLOW, skip
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.shared.sea_fight.arena import Thrown
from quarterdeck_rules.shared.sea_fight.play import Ordered
from quarterdeck_rules.ship.fight.tasks import Task
from quarterdeck_rules.ship.fight.terms import Ending, Order


class _FightCheck:
    def __init__(self, desk: Desk, on_enter: Handler) -> None:
        self.frame = BlackRedCheck(desk.dice, "The check", on_enter)

    def set_task(self, campaign: Campaign, prize: Prize, task: Task) -> None:
        self._read = partial(dice.thrown, campaign, prize, task)
        self.frame.ask(dice.task_check(campaign, prize, task))

    def thrown(self) -> Thrown:
        return self._read(self.frame.require_result(), self.frame.value)

    def reset(self) -> None:
        self.frame.reset()


class FightPanel(SeaFightPanel[Prize]):
    flow, arena, step = FLOW, ARENA, Step.FIGHT

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id, partial(_FightCheck, desk), propose_hit)
        self._follows, self._toll = Consequences[Campaign](), Explanation()
        self.lay_out(self._follows, self._toll)

    def show_ending(self, ending: Ending) -> None:
        prize = self.prize
        self._follows.propose(fight.propose_aftermath(self.campaign, prize))
        toll = {
            "Our hurt, who recover": prize.our_hurt - prize.our_dead,
            "Our dead": prize.our_dead,
        }
        if ending.takes_her:
            toll["Her Plunder, before the search"] = plunder_of(prize).total
        self._toll.display(Line(label=label, amount=str(count)) for label, count in toll.items())

    def conclude(self, campaign: Campaign, prize_id: str, ending: Ending) -> Campaign:
        return self._follows.carry_out(fight.end_fight(campaign, prize_id, ending))

    def after_order(self, ordered: Ordered[Prize]) -> None:
        if ordered.command.order is Order.LEAD:
            roll_for_the_leader(self.window(), self.desk)

    def skip(self) -> None:
        self.act(f"Skip {self.step}", skip, self.step)
