"""The dice tray: any check at all, loose dice, or a numbered die."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.check import CheckWidget
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import STRETCH, row
from quarterdeck_desktop.widgets.numbered_dice import NumberedDice
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.illness import with_any_fever
from quarterdeck_rules.company.checks import company_check, free_check
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.dice.check import Check
from quarterdeck_rules.shared.chronicle import record_roll


class DiceTray(Dialog):
    topic = Topic.CHECKS

    def __init__(
        self, parent: QWidget, desk: Desk, who: Person | None = None, skill: str = ""
    ) -> None:
        super().__init__(parent, "Dice", "Write it in the log", self._record, width=700)
        self._desk, campaign = desk, desk.campaign
        checks = {
            "Someone’s check": free_check(
                campaign, who if who in campaign.named_crew else None, skill
            ),
            "The whole Company": company_check(campaign),
            "Loose dice: choose them with Adjust dice": Check(),
        }
        self._check = CheckWidget(desk)
        kind = Choice("What is rolled", list(checks), lambda name: self._ask(checks[name]))
        self._secret = Tick("For the GM’s eyes only")
        self._fever = Consequences[Campaign]()
        self._check.changed.connect(self._propose_fever)
        self._check.ask(checks[kind.value()])
        self.present(
            row(kind, STRETCH, self._secret),
            self._check,
            self._fever,
            NumberedDice(desk.dice),
            focus=self._check,
        )

    def _ask(self, check: Check) -> None:
        self._check.clear()
        self._check.ask(check)

    def _propose_fever(self) -> None:
        quiet, result = Ruling("", self._desk.campaign), self._check.result
        self._fever.propose(with_any_fever(quiet, result).proposals if result else ())

    def _record(self) -> None:
        result, secret = self._check.require_result(), self._secret.isChecked()
        self._desk.store.apply(
            "Log a roll", lambda c: self._fever.carry_out(record_roll(c, result, secret))
        )
