"""The sea fight, which fills the Chase and Boarding steps."""

from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.check import CheckWidget
from quarterdeck_desktop.games.company.crew.harm import attend
from quarterdeck_desktop.games.company.prizes.casualties import CasualtyList
from quarterdeck_desktop.games.company.prizes.panel import Following, offer_fever
from quarterdeck_desktop.screens.fight.panel import FightPanel
from quarterdeck_desktop.widgets.buttons import Handler, Tick
from quarterdeck_desktop.widgets.layout import boxed, column, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.articles import Quarter
from quarterdeck_rules.company.clauses import WORDING
from quarterdeck_rules.company.hits import propose_hit
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.sea_fight import arena, dice
from quarterdeck_rules.company.steps import aftermath
from quarterdeck_rules.company.steps.flow import FLOW, skip
from quarterdeck_rules.dice.check import Result
from quarterdeck_rules.dice.faces import Tally
from quarterdeck_rules.shared.sea_fight.arena import Thrown
from quarterdeck_rules.shared.sea_fight.play import Ordered
from quarterdeck_rules.shared.strikes import under_fire
from quarterdeck_rules.ship.fight.tasks import Task
from quarterdeck_rules.ship.fight.terms import Ending, Order


class _FightCheck:
    def __init__(self, desk: Desk, on_enter: Handler) -> None:
        self.frame = CheckWidget(desk, on_enter=on_enter, wide=True)

    def set_task(self, campaign: Campaign, prize: Prize, task: Task) -> None:
        self._task = task
        self.frame.ask(dice.task_check(campaign, prize, task))

    def thrown(self) -> Thrown:
        return dice.thrown(self._task, self.frame.require_result(), self.frame.pool)

    def reset(self) -> None:
        self.frame.reset()


class ChasePanel(FightPanel[Prize]):
    flow, arena, step = FLOW, arena.ARENA, Step.CHASE

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id, partial(_FightCheck, desk), propose_hit)
        self._article, self._following = note(), Following(desk)
        self._quarter = Tick("Quarter is given", lambda _: self.preview())
        usual = desk.campaign.company.articles.in_force.quarter is not Quarter.NEVER
        self._quarter.setChecked(usual)
        self._mercy = boxed(row(self._quarter, (self._article, 1), gap=14))
        self._casualties = CasualtyList(
            desk, lambda hurt: self.act("Change the casualties", arena.list_casualties, hurt)
        )
        self.lay_out(boxed(column(self._mercy, self._following)), self._casualties)

    def show_ending(self, ending: Ending) -> None:
        campaign, prize = self.campaign, self.prize
        article = WORDING[campaign.company.articles.in_force.quarter]
        self._article.say(f"Our articles say: “{article}”")
        self._mercy.setVisible(ending.takes_her)
        self._casualties.display(prize.casualties)
        quarter = self._quarter.isChecked()
        self._following.propose(aftermath.propose_aftermath(campaign, prize, ending, quarter))

    def conclude(self, campaign: Campaign, prize_id: str, ending: Ending) -> Campaign:
        ended = aftermath.end_fight(campaign, prize_id, ending, self._quarter.isChecked())
        return self._following.list.carry_out(ended)

    def after_order(self, ordered: Ordered[Prize]) -> None:
        if ordered.command.order is Order.LEAD:
            for leader in under_fire(self.desk.campaign)[:1]:
                attend(self.window(), self.desk, leader.id)
        for roll in ordered.answers.values():
            if isinstance(roll, Thrown) and roll.throw.calamity and roll.roller:
                result = Result(Tally(calamity=True), who=roll.shown.who, roller=roll.roller)
                offer_fever(self.window(), self.desk, result)

    def skip(self) -> None:
        self.act(f"Skip {self.step}", arena.pass_over_the_chase)


class BoardingPanel(ChasePanel):
    step = Step.BOARDING

    def prepare(self, campaign: Campaign, prize_id: str) -> Campaign:
        return arena.pass_over_the_chase(campaign, prize_id)

    def skip(self) -> None:
        self.act(f"Skip {self.step}", skip, self.step)
