"""The one panel in which moves are played: questions on the left, what follows on the right."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import ENTER, Button, Handler
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Item, Repeater, column, row, scrolled
from quarterdeck_desktop.widgets.moves.rows import COMMON_ROWS, Row, Rows
from quarterdeck_desktop.widgets.public_dice import tell_of_dice
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.text import Label, caption, note, restyle
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Proposal
from quarterdeck_rules.core.moves import Answers, Move, Outcome, Play, Step, play, replay
from quarterdeck_rules.core.questions import Question, Roll
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.player_view import Throw
from quarterdeck_rules.shared.scene_builder import SceneBuilder

_Places = tuple[int, ...]


class PanelStyle(Record):
    """What a game makes of the panel."""

    rows: Rows
    """For its own kinds of question."""
    verb: str = "Accept"
    working: str = "The working"
    one_by_one: bool = False
    """Enter makes one roll and not all that are left, and nothing offers to roll them all again."""
    on_cards: bool = False
    public_throw: Callable[[Campaign, Play[Campaign], str], Throw | None] = lambda *_: None
    """What the players may see of a move's dice, given what is at stake."""
    scene: SceneBuilder | None = None
    """What those dice are shown over."""


class MovePanel(QWidget):
    """Enter moves on to the next roll, makes it if the cursor is there, and at last accepts."""

    replayed = Signal()

    def __init__(self, desk: Desk, style: PanelStyle, *buttons: Item, on_accepted: Handler) -> None:
        super().__init__()
        self._desk, self._style, self._on_accepted = desk, style, on_accepted
        self._label, self._play = "", Play[Campaign]()
        self._move: Move[Campaign] | None = None
        self._about: Hashable = None
        self.stakes: str | None = ""
        """What hangs on the dice, in words that the players may read. None keeps them secret."""
        self._public: Throw | None = None
        self._answers: Answers = {}
        self._lasting: set[str] = set()
        self._rows = Repeater(self._make_row, gap=8)
        self._nothing_asked = note("No rolls are due.")
        self._working, self._lines = caption(style.working), Explanation()
        self._heading, self._follows = caption("What follows"), Consequences[_Places]()
        self._verdict = Label(font=serif(px(20), bold=True), wrap=True)
        self._hint = Label(tone="quiet", wrap=True)
        self.roll_button = Button("Roll", self.roll, "dices")
        self._accept = Button(style.verb, self._finish)
        self._area = scrolled(column(self._rows, self._nothing_asked, STRETCH))
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        said = (self._working, self._lines, self._heading, self._verdict, self._hint, self._follows)
        results = scrolled(column(*said, STRETCH))
        if style.on_cards:
            halves = row((Card("", self._area), 1), (Card("", results), 1), gap=12)
        else:
            halves = row((self._area, 7), (results, 5), gap=18)
        self.setLayout(column((halves, 1), row(self.roll_button, STRETCH, *buttons, self._accept)))

    @property
    def first_control(self) -> QWidget:
        return next((each.controls[0] for each in self._rows.widgets.values()), self._accept)

    @property
    def has_result(self) -> bool:
        return not self._play.due

    def throw(self) -> Throw | None:
        """The roll as the players may see it, if they may."""
        return self._public

    def public_scene(self) -> SceneBuilder | None:
        return self._style.scene if self._public else None

    def showEvent(self, event: QShowEvent) -> None:
        tell_of_dice(self)

    def hideEvent(self, event: QHideEvent) -> None:
        tell_of_dice(self)

    def ask(self, label: str, move: Move[Campaign], about: Hashable = None) -> None:
        """Shows a move. The dice already thrown stand for as long as it is about the same thing."""
        if about != self._about:
            self._forget()
        self._label, self._move, self._about = label, move, about
        self._replay()

    def roll(self) -> None:
        """Throws whatever is still to throw, or everything afresh if nothing is."""
        for step in _rolls(self._play.due) or _rolls(self._play.steps):
            self._answers.pop(step.key, None)
        self._replay(rolling=True)
        self.lead_on()

    def lead_on(self) -> None:
        (control := self._next_control()).setFocus(Qt.FocusReason.TabFocusReason)
        if self._play.refusal and isinstance(control, QLineEdit):
            control.selectAll()
        self._bring_into_view()

    def take_digit(self, event: QKeyEvent) -> bool:
        """Gives a digit typed outside any field to the die that is due. Says whether it did."""
        field = self._next_control()
        if not (event.text().isdecimal() and isinstance(field, QLineEdit) and field.isVisible()):
            return False
        # A field that has the keyboard has refused this key already.
        if not field.hasFocus():
            self.lead_on()
            QApplication.sendEvent(field, event)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        due = self._play.due
        if event.key() not in ENTER:
            event.setAccepted(self.take_digit(event))
        elif self._play.outcome and not due:
            attempt(self, self._finish)
        elif due and not self._play.refusal and self._next_control().hasFocus():
            self._throw(due[0])
        else:
            self.lead_on()

    def _throw(self, step: Step) -> None:
        if not isinstance(step.question, Roll):
            return
        if self._style.one_by_one:
            self._answer(step.key, step.question.thrown(self._desk.dice))
            self.lead_on()
        else:
            self.roll()

    def _make_row(self, asked: tuple[str, Question[Any]]) -> Row:
        key, question = asked
        make = {**COMMON_ROWS, **self._style.rows}[type(question)]
        made = make(question, partial(self._answer, key), self._desk.dice)
        for control in made.controls:
            if isinstance(control, Button):
                # A button keeps Enter for itself, so it would only be chosen again and again.
                control.clicked.connect(self.lead_on)
        return made

    def _answer(self, key: str, given: object) -> None:
        self._answers[key] = given
        self._replay()

    def _replay(self, *, rolling: bool = False) -> None:
        if not self._move:
            return
        dice = self._desk.dice if rolling else None
        self._play = now = play(self._desk.campaign, self._move, self._answers, dice)
        before = len(self._rows.widgets)
        rows = self._rows.sync((step.key, step.question) for step in now.steps).values()
        for each, step in zip(rows, now.steps, strict=True):
            each.display(step)
        controls = [control for each in rows for control in each.controls]
        for first, second in pairwise([self._area, *controls, self.roll_button, self._accept]):
            self.setTabOrder(first, second)
        if len(rows) > before > 0:
            # Once the list has grown to hold the new row.
            QTimer.singleShot(30, self, self._bring_into_view)
        self._show_outcome()
        self._show_buttons()
        self._public = None
        if self.stakes is not None:
            self._public = self._style.public_throw(self._desk.campaign, now, self.stakes)
        tell_of_dice(self)
        self.replayed.emit()

    def _show_outcome(self) -> None:
        now, outcome = self._play, self._play.outcome or Outcome()
        hint = now.refusal
        if not (hint or outcome.text or outcome.lines or outcome.proposals):
            hint = "Make the choice on the left." if now.due else "No change."
            hint = "Roll, or type what the dice show." if _rolls(now.due) else hint
        self._hint.say(hint, "warning" if now.refusal else "quiet")
        self._verdict.say(outcome.text)
        self._lines.display(outcome.lines)
        self._follows.propose(_numbered(place, each) for place, each in enumerate(now.proposals))
        self._nothing_asked.setVisible(bool(now.outcome and not now.steps))
        self._working.setVisible(bool(outcome.lines))
        self._lines.setVisible(bool(outcome.lines))
        self._heading.setVisible(bool(hint or outcome.text or outcome.proposals))
        self._verdict.setVisible(bool(outcome.text))
        self._hint.setVisible(bool(hint))

    def _show_buttons(self) -> None:
        now = self._play
        rolls, waiting = _rolls(now.steps), _rolls(now.due)
        if self._style.one_by_one:
            self.roll_button.say("Roll all that are due")
            self.roll_button.setVisible(bool(waiting))
        else:
            self.roll_button.say("Roll" if waiting or not rolls else "Roll again")
            self.roll_button.setEnabled(bool(rolls))
        self._accept.setEnabled(bool(now.outcome))
        restyle(self._accept, "kind", "main" if now.outcome else "plain")

    def _next_control(self) -> QWidget:
        now = self._play
        for step in now.due or ([] if now.outcome else now.steps[-1:]):
            return self._rows.widgets[step.key, step.question].controls[0]
        return self._accept

    def _bring_into_view(self) -> None:
        """Scrolls to the newest row, unless that would hide the one being typed in."""
        rows = list(self._rows.widgets.values())
        typing = [each for each in rows if any(control.hasFocus() for control in each.controls)]
        for each in (*rows[-1:], *typing):
            self._area.ensureWidgetVisible(each, 0, 0)

    def _forget(self) -> None:
        self._lasting |= {step.key for step in self._play.steps if step.question.lasting}
        self._answers = {key: n for key, n in self._answers.items() if key in self._lasting}
        self._rows.sync(())
        self._follows.propose(())

    def _finish(self) -> None:
        assert self._move
        shown = [each.text for each in self._play.proposals]
        answers, kept = dict(self._answers), self._follows.carry_out(())
        rule = partial(replay, move=self._move, answers=answers, shown=shown, kept=kept)
        # Tried first, so that a refusal leaves the dice as they lay and shows what is wanting.
        self._replay()
        if self._play.due:
            self.lead_on()
        rule(self._desk.campaign)
        self._forget()
        self._desk.store.apply(self._label, rule)
        self._on_accepted()


def _rolls(steps: Iterable[Step]) -> list[Step]:
    return [step for step in steps if isinstance(step.question, Roll)]


def _numbered(place: int, each: Proposal[Campaign]) -> Proposal[_Places]:
    """Makes a stand-in that, left ticked, adds its place to a list."""
    return Proposal(each.text, each.source, lambda kept: (*kept, place), each.ticked, each.topic)


class MoveDialog(Dialog):
    """The panel in a dialog. It keeps one size, so nothing moves as questions come and go."""

    def __init__(
        self, parent: QWidget, desk: Desk, title: str, style: PanelStyle, width: int, height: int
    ) -> None:
        super().__init__(parent, title, width=width)
        # The panel has the buttons.
        self.cancel.hide()
        self.panel = MovePanel(desk, style, Button("Cancel", self.reject), on_accepted=self.accept)
        self.panel.setFixedHeight(px(height))
        self.panel.replayed.connect(self.fault.hide)
