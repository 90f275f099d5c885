"""The appraisal: what her cargo is worth, and whether the players learn it."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.prizes.panel import StepPanel
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import STRETCH, Card
from quarterdeck_desktop.widgets.text import big_figure, note
from quarterdeck_rules.company.money import pieces
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.steps import appraisal
from quarterdeck_rules.company.tables import PrizeClass
from quarterdeck_rules.company.topics import Topic


class AppraisalPanel(StepPanel):
    step = Step.APPRAISAL
    topic = Topic.APPRAISAL

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._check = self.new_check()
        self._worth, self._working, self._told = big_figure(), Explanation(), note()
        self._classes = Explanation()
        self.arrange(
            [self._check, (Card("The prize classes", self._classes, STRETCH), 1)],
            [Card("What she carries", self._worth, self._working, self._told, STRETCH)],
        )

    def refresh(self) -> None:
        self._check.ask(appraisal.appraisal_check(self.desk.campaign))
        self._classes.display(appraisal.class_line(self.desk.campaign, each) for each in PrizeClass)
        self.preview()

    def preview(self) -> None:
        result, prize = self._check.result, self.prize
        self.offer("Accept the appraisal", self._check)
        if result:
            prize = appraisal.appraised(self.desk.campaign, prize, result.tally)
        self._worth.say(pieces(prize.true_value), aside="pieces of eight")
        self._working.display(appraisal.explain_appraisal(self.desk.campaign, prize))
        if not result:
            self._told.say("A success tells the players this. Two Banes find the goods spoiled.")
        elif prize.value_known:
            self._told.say("The players learn what it is worth.")
        else:
            self._told.say("The players learn nothing of its worth until it is sold.")

    def accept(self) -> None:
        self.act("Appraise the cargo", appraisal.appraise, self._check.require_result())
