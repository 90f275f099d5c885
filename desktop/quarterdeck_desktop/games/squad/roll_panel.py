"""The one panel in which every move is rolled: dice on the left, what follows on the right."""

from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad.steps import StepRow, step_row
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import ENTER, Button, Handler
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Item,
    Repeater,
    column,
    row,
    scrolled,
)
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.text import Label, caption, restyle
from quarterdeck_rules.core.explain import Proposal
from quarterdeck_rules.squad.rolls import Change, Move, Play, Question, Throw, play

Kept = tuple[Change, ...]


class RollPanel(QWidget):
    """Enter moves on to the next die, throws what is left untyped, and at last accepts."""

    def __init__(self, desk: Desk, *buttons: Item, on_accepted: Handler) -> None:
        super().__init__()
        self._desk, self._on_accepted = desk, on_accepted
        self._label, self._play = "", Play(())
        self._move: Move | None = None
        self._about: Hashable = None
        self._answers: dict[str, int] = {}
        self._lasting: set[str] = set()
        self._rows = Repeater(self._row, gap=8)
        self._verdict = Label(font=serif(px(20), bold=True), wrap=True)
        self._hint = Label(tone="quiet", wrap=True)
        self._follows = Consequences[Kept]()
        self.roll_button = Button("Roll", self.roll, "dices")
        self._accept = Button("Accept", self._finish)
        self._area = scrolled(column(self._rows, STRETCH))
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        outcome = column(caption("What follows"), self._verdict, self._hint, self._follows, STRETCH)
        self.setLayout(
            column(
                (row((self._area, 7), (scrolled(outcome), 5), gap=18), 1),
                row(self.roll_button, STRETCH, *buttons, self._accept),
            )
        )

    def ask(self, label: str, move: Move, about: Hashable = None) -> None:
        """The dice already thrown stand for as long as it is about the same thing."""
        if about != self._about:
            self._forget()
        self._label, self._move, self._about = label, move, about
        self._replay()

    def roll(self) -> None:
        """Throws whatever is still to throw, or everything afresh if nothing is."""
        if not self._awaits_a_die():
            for step in self._play.steps:
                if isinstance(step, Throw):
                    self._answers.pop(step.key, None)
        self._replay(rolling=True)
        self.lead_on()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif self._play.outcome:
            attempt(self, self._finish)
        elif self._awaits_a_die() and self._next_control().hasFocus():
            self.roll()
        else:
            self.lead_on()

    def _row(self, key: str) -> StepRow:
        step = next(step for step in self._play.steps if step.key == key)
        return step_row(step, self._answer, self._desk.dice)

    def _answer(self, key: str, value: int | None) -> None:
        if value is None:
            self._answers.pop(key, None)
        else:
            self._answers[key] = int(value)
        self._replay()

    def _awaits_a_die(self) -> bool:
        return any(isinstance(step, Throw) and step.face is None for step in self._play.steps)

    def _replay(self, *, rolling: bool = False) -> None:
        if not self._move:
            return
        dice = self._desk.dice if rolling else None
        self._play = now = play(self._desk.campaign, self._move, self._answers, dice)
        before = len(self._rows.widgets)
        rows = self._rows.sync(step.key for step in now.steps)
        for step in now.steps:
            rows[step.key].display(step)
        controls = [control for each in rows.values() for control in each.controls]
        for first, second in pairwise([self._area, *controls, self.roll_button]):
            self.setTabOrder(first, second)
        if len(rows) > before > 0:
            # Once the list has grown to hold the new row.
            QTimer.singleShot(30, self, self._bring_into_view)
        self._show_outcome()

    def _show_outcome(self) -> None:
        outcome, waiting = self._play.outcome, self._awaits_a_die()
        self._verdict.say(outcome.text if outcome else "")
        self._verdict.setVisible(bool(outcome))
        hint = "Roll, or type what the dice show." if waiting else "Make the choice on the left."
        self._hint.say(self._play.refusal or hint, "warning" if self._play.refusal else "quiet")
        self._hint.setVisible(not outcome)
        self._follows.propose(_gathering(outcome.proposals if outcome else ()))
        thrown = any(isinstance(step, Throw) for step in self._play.steps)
        self.roll_button.say("Roll" if waiting or not thrown else "Roll again")
        self.roll_button.setEnabled(thrown)
        self._accept.setEnabled(bool(outcome))
        restyle(self._accept, "kind", "main" if outcome else "plain")

    def _next_control(self) -> QWidget:
        steps = self._play.steps
        if self._play.outcome or not steps:
            return self._accept
        untyped = (step for step in steps if isinstance(step, Throw) and step.face is None)
        return self._rows.widgets[next(untyped, steps[-1]).key].controls[0]

    def lead_on(self) -> None:
        self._next_control().setFocus(Qt.FocusReason.TabFocusReason)
        self._bring_into_view()

    def _bring_into_view(self) -> None:
        """The newest row, unless that would hide the one being typed in."""
        rows = list(self._rows.widgets.values())
        typing = [each for each in rows if any(control.hasFocus() for control in each.controls)]
        for each in (*rows[-1:], *typing):
            self._area.ensureWidgetVisible(each, 0, 0)

    def _forget(self) -> None:
        self._lasting |= {s.key for s in self._play.steps if isinstance(s, Question) and s.lasting}
        self._answers = {key: n for key, n in self._answers.items() if key in self._lasting}
        self._rows.sync(())
        self._follows.propose(())

    def _finish(self) -> None:
        # Worked out first, so that a refusal leaves the dice as they lay.
        after = self._play.accept(self._desk.campaign, self._follows.carry_out(()))
        self._forget()
        self._desk.store.apply(self._label, lambda _: after)
        self._on_accepted()


def _gathering(changes: Iterable[Change]) -> Iterator[Proposal[Kept]]:
    """Left ticked, each adds itself to a list, so that the log can say what was kept."""
    for change in changes:
        yield Proposal(change.text, change.source, partial(_keep, change), change.ticked)


def _keep(change: Change, kept: Kept) -> Kept:
    return (*kept, change)


class RollDialog(Dialog):
    def __init__(
        self, parent: QWidget, desk: Desk, title: str, *above: Item, height: int = 340
    ) -> None:
        super().__init__(parent, title, width=780)
        self.panel = RollPanel(desk, Button("Cancel", self.reject), on_accepted=self.accept)
        self.panel.setFixedHeight(px(height))
        # The panel has the buttons.
        for button in self.findChildren(Button):
            button.hide()
        self._above = above

    def begin(self, move: Move) -> None:
        self.panel.ask(self.windowTitle(), move)
        self.present(*self._above, self.panel, focus=self.panel.roll_button)


def roll_for(parent: QWidget, desk: Desk, title: str, move: Move) -> None:
    RollDialog(parent, desk, title).begin(move)
