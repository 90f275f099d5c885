"""What the panels of all the steps have in common."""

from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screen import GAP
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.check_frame import CheckFrame
from quarterdeck_desktop.widgets.fields import flush_fields
from quarterdeck_desktop.widgets.focus import Usher
from quarterdeck_desktop.widgets.layout import STRETCH, Item, column, row
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.shared.prize_flow import Flow, P

Args = ParamSpec("Args")
C = TypeVar("C", bound=CheckFrame)


class WizardPanel(QWidget, Generic[P]):
    """One step of one prize. It lives until the step is settled, holding rolls not yet accepted."""

    flow: Flow[P, Any]
    topic: str
    """The id of this step's rule in the rulebook."""
    shows_notes = False
    """Whether it has a place of its own for the GM's notes."""
    shares = (11, 9)
    """How the width is divided between the left and the right."""

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__()
        self.desk, self.prize_id = desk, prize_id
        self.main = Button("", self.go_on, kind="main")
        self.skipping = Button("Skip this step", self.skip)
        self._usher = Usher(self)
        self._unrolled: CheckFrame | None = None

    @property
    def prize(self) -> P:
        return self.flow.prize(self.desk.campaign, self.prize_id)

    def arrange(self, left: list[Item], right: list[Item], *actions: QWidget) -> None:
        sides = zip((column(*left, gap=GAP), column(*right, gap=GAP)), self.shares, strict=True)
        footer = row(self.skipping, *actions, STRETCH, self.main)
        self.setLayout(column((row(*sides, gap=GAP), 1), footer, gap=GAP))

    def watch(self, check: C) -> C:
        """Preview again whenever this check changes. The first one watched takes the keyboard."""
        check.changed.connect(self.preview)
        if not self._usher.control:
            self.start_at(check)
        return check

    def start_at(self, control: QWidget) -> None:
        """Where the keyboard goes when the step is turned to."""
        self._usher.control = control

    def refresh(self) -> None:
        """Take in a change to the campaign."""
        self.preview()

    def preview(self) -> None:
        """Show what accepting would do."""
        raise NotImplementedError

    def accept(self) -> None:
        raise NotImplementedError

    def skip(self) -> None:
        raise NotImplementedError

    def offer(self, words: str, needs: CheckFrame | None = None) -> None:
        """Word the main button. Until the check it needs has a result, it rolls the dice."""
        self._unrolled = needs if needs and not needs.has_result else None
        self.main.say("Roll the dice" if self._unrolled else words)

    def go_on(self) -> None:
        if not flush_fields(self):
            return
        if self._unrolled:
            self._unrolled.roll()
        else:
            self.accept()

    def act(
        self,
        label: str,
        action: Callable[Concatenate[Campaign, str, Args], Campaign],
        *args: Args.args,
        **kwargs: Args.kwargs,
    ) -> None:
        self.desk.store.apply(label, action, self.prize_id, *args, **kwargs)
