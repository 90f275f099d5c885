"""What the panels of all the steps have in common."""

from collections.abc import Callable
from typing import ClassVar, Concatenate, ParamSpec

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.screen import GAP
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.check import CheckWidget
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.fields import flush_fields
from quarterdeck_desktop.widgets.layout import STRETCH, Item, column, row
from quarterdeck_desktop.widgets.text import Label, caption
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.infamy import company_infamy
from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.steps.flow import skip
from quarterdeck_rules.core.explain import Proposal

P = ParamSpec("P")


class Following(QWidget):
    """A ticked list, with where it would leave Morale and Infamy."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._outlook = desk, Label(tone="brass")
        self.list = Consequences[Campaign]()
        self.list.changed.connect(self._foresee)
        self.setLayout(
            column(row(caption("What follows"), STRETCH, self._outlook), self.list, gap=4)
        )

    def propose(self, proposals: list[Proposal[Campaign]]) -> None:
        self.list.propose(proposals)
        self.setVisible(bool(proposals))
        self._foresee()

    def _foresee(self) -> None:
        before = self._desk.campaign
        after = self.list.carry_out(before)
        moves = [
            f"{name} {figure(before)} → {figure(after)}"
            for name, figure in (("Morale", morale), ("Infamy", company_infamy))
            if figure(before) != figure(after)
        ]
        if not moves and after.company.morale != before.company.morale:
            moves.append(f"Morale stays at {morale(before)}: a prize moves it 1 at most")
        self._outlook.say(" · ".join(moves))


class StepPanel(QWidget):
    """One step of one prize. It lives until the step is settled, holding rolls not yet accepted."""

    step: ClassVar[Step]

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__()
        self.desk, self.prize_id = desk, prize_id
        self.main = Button("", self.go_on, kind="main")
        self._unrolled: CheckWidget | None = None

    @property
    def prize(self) -> Prize:
        return self.desk.campaign.company.prize(self.prize_id)

    def arrange(self, left: list[Item], right: list[Item], *actions: QWidget) -> None:
        skipping = Button("Skip this step", lambda: self.act(f"Skip {self.step}", skip, self.step))
        halves = row((column(*left, gap=GAP), 11), (column(*right, gap=GAP), 9), gap=GAP)
        self.setLayout(column((halves, 1), row(skipping, *actions, STRETCH, self.main), gap=GAP))

    def new_check(self, title: str = "The check", *, at_once: bool = False) -> CheckWidget:
        """Enter accepts a typed result. `at_once` accepts a roll as soon as it is made, too."""
        check = CheckWidget(self.desk.dice, title, self.go_on, self.go_on if at_once else None)
        check.changed.connect(self.preview)
        if not self.focusProxy():
            self.setFocusProxy(check)
        return check

    def refresh(self) -> None:
        """Take in a change to the campaign."""
        self.preview()

    def preview(self) -> None:
        """Show what accepting would do."""
        raise NotImplementedError

    def accept(self) -> None:
        raise NotImplementedError

    def offer(self, words: str, needs: CheckWidget | None = None) -> None:
        """Until the check it needs has a result, the main button rolls the dice."""
        self._unrolled = needs if needs and not needs.result else None
        self.main.say("Roll the dice" if self._unrolled else words)

    def go_on(self) -> None:
        if not flush_fields(self):
            return
        if self._unrolled:
            self._unrolled.roll_now()
        else:
            self.accept()

    def act(
        self,
        label: str,
        action: Callable[Concatenate[Campaign, str, P], Campaign],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        self.desk.store.apply(label, action, self.prize_id, *args, **kwargs)
