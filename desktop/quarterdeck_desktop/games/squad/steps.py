"""A row for each thing that a move asks for: a die, a choice, some ticks or an amount."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import Field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, column, grid, row
from quarterdeck_desktop.widgets.step_die import DieButton
from quarterdeck_desktop.widgets.text import CENTRE, Clipped, Label, small, strong
from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.squad.rolls import Amount, Question, Step, Throw, Ticks

Answer = Callable[[str, int | None], None]
"""A key and its answer, or None to take the answer back."""

MOST_BUTTONS = 4
NOT_A_NUMBER = -1


class StepRow(QWidget):
    controls: list[QWidget]
    """In the order of the Tab key."""

    def display(self, step: Step) -> None:
        raise NotImplementedError


def step_row(step: Step, answer: Answer, dice: Dice) -> StepRow:
    if isinstance(step, Throw):
        return _ThrowRow(step, answer, dice)
    if isinstance(step, Question):
        return _QuestionRow(step, answer)
    return _TicksRow(step, answer) if isinstance(step, Ticks) else _AmountRow(step, answer)


def _number_field(name: str, key: str, answer: Answer) -> Field[str]:
    """Heard at each keystroke. The move itself says what is wrong with a number."""

    def typed(text: str) -> None:
        text = text.strip()
        answer(key, int(text) if text.isdecimal() else NOT_A_NUMBER if text else None)

    field = text_field(name, width=48)
    field.setMaxLength(3)
    field.setAlignment(CENTRE)
    field.textEdited.connect(typed)
    return field


class _ThrowRow(StepRow):
    def __init__(self, step: Throw, answer: Answer, dice: Dice) -> None:
        super().__init__()
        sides = step.die.sides
        self._die = DieButton(f"Throw {step.label}", lambda: answer(step.key, throw(dice, sides)))
        self._die.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._field = _number_field(step.label, step.key, answer)
        self._field.setPlaceholderText(f"d{sides}")
        self._odds, self._why = small(), Explanation(compact=True)
        heading = row((Clipped(step.label, font=strong().font()), 1), self._odds)
        self.controls = [self._field]
        self.setLayout(row(self._die, (column(heading, self._why, gap=0), 1), self._field))

    def display(self, step: Step) -> None:
        assert isinstance(step, Throw)
        self._die.display(step.die.sides, step.face if step.fair else None)
        self._odds.say(step.odds)
        self._why.display(step.die.why)
        if step.fair:
            self._field.display(str(step.face or ""))


class _QuestionRow(StepRow):
    def __init__(self, step: Question, answer: Answer) -> None:
        super().__init__()
        self._buttons: list[Button] = []
        options = dict(enumerate(step.options))
        self._list: Choice[int] | None = None
        if len(options) > MOST_BUTTONS:
            self._list = Choice[int](step.label, options, partial(answer, step.key), letters=16)
            self.controls = [self._list]
        else:
            self._buttons = [Button(w, partial(answer, step.key, n)) for n, w in options.items()]
            self.controls = [*self._buttons]
        for button in self._buttons:
            button.setCheckable(True)
        self.setLayout(row((Clipped(step.label, "quiet"), 1), *self.controls, gap=4))

    def display(self, step: Step) -> None:
        assert isinstance(step, Question)
        if self._list:
            self._list.display(step.chosen or 0)
        for index, button in enumerate(self._buttons):
            mark(button, index == step.chosen, step.options[index])


def mark(button: Button, chosen: bool, text: str, widest: int = 200) -> None:
    """With a tick, since a pressed button differs from the rest only in shade."""
    button.setChecked(chosen)
    button.say(f"✓ {text}" if chosen else text, widest)
    button.setAccessibleName(text)


class _TicksRow(StepRow):
    def __init__(self, step: Ticks, answer: Answer) -> None:
        super().__init__()
        self._ticks = {word: Tick(word, partial(answer, step.key + word)) for word in step.ticked}
        self.controls = [*self._ticks.values()]
        for tick in self.controls:
            # Or one long name would widen the whole panel.
            tick.setMinimumWidth(px(40))
        self.setLayout(row(*self.controls, STRETCH, gap=14))

    def display(self, step: Step) -> None:
        assert isinstance(step, Ticks)
        for word, ticked in step.ticked.items():
            self._ticks[word].setChecked(ticked)


class _AmountRow(StepRow):
    def __init__(self, step: Amount, answer: Answer) -> None:
        super().__init__()
        self._field = _number_field(step.label, step.key, answer)
        self.controls = [self._field]
        self.setLayout(grid((Label(step.label, "quiet", wrap=True), self._field), stretch=(0,)))

    def display(self, step: Step) -> None:
        assert isinstance(step, Amount)
        self._field.setPlaceholderText(str(step.value))
        if not self._field.isModified():
            self._field.display(str(step.value))
