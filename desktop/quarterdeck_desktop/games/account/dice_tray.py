"""The dice tray: any Black and Red check at all, or a numbered die."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.check import BlackRedCheck
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import row
from quarterdeck_desktop.widgets.numbered_dice import NumberedDice
from quarterdeck_rules.account.black_red import Check
from quarterdeck_rules.account.crew import checks_for
from quarterdeck_rules.account.topics import Topic


class DiceTray(Dialog):
    topic = Topic.DICE

    def __init__(self, parent: QWidget, desk: Desk, who: str = "", skill: str = "") -> None:
        super().__init__(parent, "Dice", "Write it in the log", self._record, width=700)
        self._desk, campaign = desk, desk.campaign
        rollers = {p.id: p.name for p in campaign.people if p in campaign.named_crew or p.id == who}
        rollers |= {ship.id: f"The {ship.name}" for ship in campaign.fleet}
        self._who = Choice[str]("Who rolls", {**rollers, "": "Someone else"}, self._ask, letters=16)
        self._skill = Choice[str]("Skill", on_pick=self._ask, letters=14)
        self._check, self._secret = BlackRedCheck(desk.dice, "The check"), Tick("For the GM only")
        self._who.display(who or campaign.flagship.id)
        self._ask()
        self._skill.display(skill)
        self._ask()
        self.present(
            row((self._who, 1), (self._skill, 1), self._secret),
            self._check,
            NumberedDice(desk.dice),
            focus=self._check,
        )

    def _ask(self, _: str = "") -> None:
        checks = checks_for(self._desk.campaign, self._who.value())
        self._skill.offer({name: f"{name} ({check.rank})" for name, check in checks.items()})
        self._skill.setEnabled(bool(checks))
        self._check.ask(checks[self._skill.value()] if checks else Check("Dice"))

    def _record(self) -> None:
        result, secret = self._check.require_result(), self._secret.isChecked()
        text = f"{result.lines[0].label}: {result.grade.lower()}."
        self._desk.store.apply("Log a roll", lambda c: c.logged(text, result.lines, secret=secret))
