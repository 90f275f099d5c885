"""A row for each kind of question that all games share."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.fields import Field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, row
from quarterdeck_desktop.widgets.text import CENTRE, Clipped, Label
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.moves import Step
from quarterdeck_rules.core.questions import Number, Pick, Question, Ticks, Words, YesOrNo

MOST_BUTTONS, LIST_WIDTH = 4, 220

Say = Callable[[object], None]
"""Takes what the GM gave, right or wrong, or None to take it back."""


class Row(QWidget):
    """The controls for one question. It is made anew if the question changes."""

    controls: list[QWidget]
    """In the order of the Tab key."""

    def display(self, step: Step) -> None:
        raise NotImplementedError


Rows = Mapping[type[Question[Any]], Callable[[Any, Say, Dice], Row]]
"""For each kind of question, what makes its row."""


class TypedRow(Row):
    """A row with a field, which is heard at each keystroke. A subclass lays it out."""

    def __init__(self, label: str, say: Say, placeholder: str = "", width: int = 48) -> None:
        super().__init__()
        self.field: Field[str] = text_field(label, width=width)
        self.field.setPlaceholderText(placeholder)
        self.field.textEdited.connect(lambda: say(self._given()))
        self.controls = [self.field]

    def display(self, step: Step) -> None:
        if step.given != self._given():
            self.field.display("" if step.given is None else str(step.given))

    def _given(self) -> object:
        return self.field.value() or None


class FigureRow(TypedRow):
    """What is not a whole number is passed on as it is, for the question to refuse."""

    def __init__(self, label: str, say: Say, placeholder: str) -> None:
        super().__init__(label, say, placeholder)
        self.field.setAlignment(CENTRE)

    def _given(self) -> object:
        text = self.field.value()
        return int(text) if text.isdecimal() else text or None


def _number_row(question: Number, say: Say, dice: Dice) -> Row:
    made = FigureRow(question.label, say, str(question.usual))
    made.setLayout(row((Label(question.label, wrap=True), 1), made.field))
    return made


def _words_row(question: Words, say: Say, dice: Dice) -> Row:
    made = TypedRow(question.label, say, width=150)
    made.setLayout(row((Clipped(question.label), 1), made.field))
    return made


class _TicksRow(Row):
    def __init__(self, question: Ticks | YesOrNo, say: Say, dice: Dice) -> None:
        super().__init__()
        if isinstance(question, Ticks):
            self._ticks = {w: Tick(w, lambda _: say(self._ticked())) for w in question.options}
        else:
            self._ticks = {question.label: Tick(question.label, say)}
        self.controls = [*self._ticks.values()]
        for tick in self.controls:
            # Or one long name would widen the whole panel.
            tick.setMinimumWidth(px(40))
        self.setLayout(row(*self.controls, STRETCH, gap=14))

    def display(self, step: Step) -> None:
        several = isinstance(step.question, Ticks)
        for word, tick in self._ticks.items():
            tick.setChecked(word in step.answer if several else step.answer)

    def _ticked(self) -> frozenset[str]:
        return frozenset(word for word, tick in self._ticks.items() if tick.isChecked())


class _PickRow(Row):
    """Buttons for a few plain options, and a list for many or for those with names."""

    def __init__(self, question: Pick, say: Say, dice: Dice) -> None:
        super().__init__()
        self._buttons: dict[str, Button] = {}
        self._list: Choice[str] | None = None
        if question.names or len(question.options) > MOST_BUTTONS:
            names = dict(zip(question.options, question.names or question.options, strict=True))
            self._list = Choice[str](question.label, names, say, letters=8)
            self._list.setFixedWidth(px(LIST_WIDTH))
            self.controls = [self._list]
        else:
            self._buttons = {word: Button(word, partial(say, word)) for word in question.options}
            self.controls = [*self._buttons.values()]
        for button in self._buttons.values():
            button.setCheckable(True)
        self.setLayout(row((Clipped(question.label), 1), *self.controls, gap=4))

    def display(self, step: Step) -> None:
        if self._list:
            self._list.display(step.answer)
        for word, button in self._buttons.items():
            mark(button, word == step.answer, word)


def mark(button: Button, chosen: bool, text: str, widest: int = 200) -> None:
    """Shows the chosen button with a tick, since a pressed one differs only in shade."""
    button.setChecked(chosen)
    button.say(f"✓ {text}" if chosen else text, widest)
    button.setAccessibleName(text)


COMMON_ROWS: Rows = {
    Number: _number_row,
    Words: _words_row,
    YesOrNo: _TicksRow,
    Ticks: _TicksRow,
    Pick: _PickRow,
}
