"""The sighting: one Black and Red roll, read from the prize table."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.check import BlackRedRoll
from quarterdeck_desktop.games.account.prizes.panel import PlunderCard, StepPanel
from quarterdeck_desktop.games.account.prizes.quarry import edit_the_table
from quarterdeck_desktop.screens.fight.forecaster import AttackForecast
from quarterdeck_desktop.undo_run import undo_run
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.layout import Card
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_rules.account.black_red import SIDES
from quarterdeck_rules.account.plunder import plunder_of
from quarterdeck_rules.account.prize import Step
from quarterdeck_rules.account.sea_fight.arena import ARENA
from quarterdeck_rules.account.steps import sighting
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import figure


class SightingPanel(StepPanel):
    """Shows the roll that made her. Another, made or typed, reads her from the table afresh."""

    step = Step.SIGHTING
    topic = Topic.SIGHTING
    shares = (1, 1)

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._roll = self.watch(BlackRedRoll(desk.dice, "What is she?", self.go_on))
        self._forecast = AttackForecast(ARENA)
        self._plunder, self._source = (
            PlunderCard("Before any fight or search", self._forecast),
            Chip(self._whose(), self.topic),
        )
        self._table = Table[int](
            "Prize table",
            [
                Column("Die", str, 40, quiet=lambda _: True),
                Column("Black", self._cargo, 130, quiet=lambda n: n != self.prize.roll.black),
                Column("Red", self._sail, quiet=lambda n: n != self.prize.roll.red),
            ],
        )
        self._table.setSelectionMode(Table.SelectionMode.NoSelection)
        table = Card("The prize table", self._table)
        table.head.addWidget(self._source)
        table.head.addWidget(
            Button("Edit the table", lambda: edit_the_table(self, desk), "pencil", "bare")
        )
        self.main.say("Give chase")
        let_go = Button("Let her go", lambda: self.act("Let her go", sighting.let_her_go))
        self.arrange([self._roll, (self._plunder, 1)], [table], let_go)

    def refresh(self) -> None:
        campaign, prize = self.desk.campaign, self.prize
        if self._roll.value != prize.roll:
            self._roll.display(prize.roll)
        self._roll.explain(sighting.explain_roll(campaign, prize), "Each line is 1 in 10")
        self._plunder.display(plunder_of(prize))
        self._forecast.display(campaign, prize)
        self._source.display(self._whose())
        self._table.display(range(1, SIDES + 1))

    def preview(self) -> None:
        if roll := self._roll.value:
            with undo_run(self.prize_id):
                self.desk.store.apply(
                    "Roll for the prize", sighting.read_again, self.prize_id, roll
                )

    def accept(self) -> None:
        if not self._roll.value:
            raise RuleError("Type what both Black and Red show, or roll them.")
        self.act("Give chase", sighting.give_chase)

    def _whose(self) -> Source:
        return sighting.whose_table(self.desk.campaign)

    def _cargo(self, face: int) -> str:
        cargo = self.desk.campaign.rules.account.prizes.cargoes[face - 1]
        return f"▸ {cargo}" if face == self.prize.roll.black else cargo

    def _sail(self, face: int) -> str:
        sail = self.desk.campaign.rules.account.prizes.sails[face - 1]
        words = f"{sail.flag} {sail.type.lower()}, Scale {figure(sail.scale)}".strip()
        return f"▸ {words}" if face == self.prize.roll.red else words
