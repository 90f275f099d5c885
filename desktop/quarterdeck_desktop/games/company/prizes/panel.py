"""What the panels of all the Company's steps have in common."""

from functools import partial
from typing import ClassVar

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.check import CheckWidget
from quarterdeck_desktop.screens.wizard.panel import WizardPanel
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.dialogs import confirm
from quarterdeck_desktop.widgets.layout import STRETCH, column, row
from quarterdeck_desktop.widgets.text import Label, caption
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.illness import with_any_fever
from quarterdeck_rules.company.infamy import company_infamy
from quarterdeck_rules.company.morale import HIGHEST_MORALE, morale
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.stakes import STAKES
from quarterdeck_rules.company.steps.flow import FLOW, skip
from quarterdeck_rules.core.explain import Proposal
from quarterdeck_rules.dice.check import Result
from quarterdeck_rules.dice.faces import Tally


class Following(QWidget):
    """A ticked list, with where it would leave Morale and Infamy."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._outlook = desk, Label(tone="brass")
        self._upon: Campaign | None = None
        self.list = Consequences[Campaign]()
        self.list.changed.connect(self._foresee)
        self.setLayout(
            column(row(caption("What follows"), STRETCH, self._outlook), self.list, gap=4)
        )

    def propose(self, proposals: list[Proposal[Campaign]], upon: Campaign | None = None) -> None:
        """List these proposals, and try them `upon` that state or else the campaign as it is."""
        self._upon = upon
        self.list.propose(proposals)
        self.setVisible(bool(proposals))
        self._foresee()

    def _foresee(self) -> None:
        before = self._desk.campaign
        after = self.list.carry_out(self._upon or before)
        moves = [
            f"{name} {figure(before)} → {figure(after)}"
            for name, figure in (("Morale", morale), ("Infamy", company_infamy))
            if figure(before) != figure(after)
        ]
        if not moves and after.company.morale != before.company.morale:
            why = "a prize moves it once" if 0 < morale(before) < HIGHEST_MORALE else "its limit"
            moves.append(f"Morale stays at {morale(before)}: {why}")
        self._outlook.say(" · ".join(moves))


def offer_fever(parent: QWidget, desk: Desk, result: Result) -> None:
    """Ask whether a Calamity brings a fever, if this is the place or the season for one."""
    for fever in with_any_fever(Ruling("", desk.campaign), result).proposals:
        text = f"It is a place or a season for fevers. {fever.text}, if you agree."
        fall_ill = partial(desk.store.apply, "A fever", fever.action)
        confirm(parent, "A fever?", text, "The fever takes hold", fall_ill)


class StepPanel(WizardPanel[Prize]):
    flow = FLOW
    step: ClassVar[Step]

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._acted_on: dict[CheckWidget, Tally] = {}

    def go_on(self) -> None:
        """Roll or accept, and then offer the fever of any Calamity that was accepted."""
        window, before = self.window(), self.desk.campaign
        results = {check: check.result for check in self.findChildren(CheckWidget)}
        super().go_on()
        if self.desk.campaign is before:
            return
        for check, result in results.items():
            if result and self._acted_on.get(check) is not result.tally:
                self._acted_on[check] = result.tally
                offer_fever(window, self.desk, result)

    def new_check(self, title: str = "The check") -> CheckWidget:
        """Makes a watched check, in which Enter accepts a typed result."""
        check = CheckWidget(self.desk, title, self.go_on)
        check.stakes = STAKES.get(self.topic, "")
        return self.watch(check)

    def skip(self) -> None:
        self.act(f"Skip {self.step}", skip, self.step)
