"""Word of a ship: the check, and what the players learn by it."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.prizes.panel import StepPanel
from quarterdeck_desktop.screens.fight.forecaster import AttackForecast
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import STRETCH, Card, row
from quarterdeck_desktop.widgets.ship_drawing import ShipDrawing
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.company.money import pieces
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.sea_fight.arena import ARENA
from quarterdeck_rules.company.steps import intelligence
from quarterdeck_rules.company.steps.appraisal import cargo_line
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.words import listed, sentence_case
from quarterdeck_rules.ship.scenes import ship_figure

_BEFORE = "A success names her and her rough worth. Two Boons add her cargo."
_NO_WORD = (
    "There was no word of her, so there is nothing to chase, and she stays prepared. "
    "Ask again another day, or skip this step if they come upon her by chance."
)


class IntelligencePanel(StepPanel):
    step = Step.INTELLIGENCE
    topic = Topic.INTELLIGENCE

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._check = self.new_check()
        self._where = Choice(
            "Where the word comes from", list(intelligence.SKILLS), lambda _: self.refresh()
        )
        self._learned, self._facts, self._drawing = Explanation(), Explanation(), ShipDrawing()
        self._forecast = AttackForecast(ARENA)
        self._hint = note(_BEFORE)
        learned = Card(
            "", row("Word of her comes", self._where, STRETCH), self._hint, self._learned, STRETCH
        )
        self.arrange(
            [self._check, (learned, 1)],
            [
                Card(
                    "The ship, as only you know her",
                    (self._drawing, 1),
                    self._facts,
                    self._forecast,
                )
            ],
            Button("Another ship", self._another, "refresh-cw"),
        )

    def refresh(self) -> None:
        campaign, prize = self.desk.campaign, self.prize
        self._check.ask(intelligence.intelligence_check(campaign, self._where.value()))
        self._drawing.display(ship_figure(prize.ship, False, prize.flag))
        facts = [
            Line(label="Flag", amount=prize.flag or "None"),
            Line(label="Crew", amount=f"{prize.hands}, {prize.quality} · Speed {prize.ship.speed}"),
            Line(label="Goods", amount=sentence_case(listed(prize.goods)) or "None"),
            cargo_line(campaign, prize),
        ]
        if prize.coin:
            facts.append(Line(label="Coin and plate", amount=pieces(prize.coin)))
        if held := self.flow.people_held(campaign, prize):
            facts.append(Line(label="People held aboard", amount=str(held)))
        self._facts.display(facts)
        self._forecast.display(campaign, prize)
        self.preview()

    def preview(self) -> None:
        result = self._check.result
        self._hint.setVisible(not result)
        self.offer("Accept the result", self._check)
        learned = intelligence.what_is_learned(self.prize, result.tally) if result else ()
        if result and result.tally.succeeded:
            learned += intelligence.where_she_will_be(self.desk.campaign, self.prize_id)
        self._learned.display(learned)

    def accept(self) -> None:
        result = self._check.require_result()
        self.act("Gather intelligence", intelligence.gather_intelligence, result)
        if not self.prize.outcome(self.step):
            self._hint.say(_NO_WORD, "warning")
            self._check.clear()

    def _another(self) -> None:
        self._hint.say(_BEFORE, "quiet")
        self.act("Another ship", intelligence.another_ship, self.desk.dice)
