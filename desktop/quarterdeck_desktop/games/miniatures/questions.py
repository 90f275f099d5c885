"""A row for each kind of question that a deed can ask."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import IconButton, Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.fields import Field, text_field
from quarterdeck_desktop.widgets.layout import column, row
from quarterdeck_desktop.widgets.text import Clipped, small
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.miniatures.reckoning import Answer, Number, Pick, Question, Roll, YesOrNo

ANSWER_WIDTH = 220
_UNBROKEN = str.maketrans({" ": "\u00a0"})


class QuestionRow(QWidget):
    """`control` is where the keyboard goes. What is typed is passed on as it is, right or wrong."""

    def __init__(
        self, question: Question, given: Answer | None, dice: Dice, say: Callable[[Answer], object]
    ) -> None:
        super().__init__()
        self._say, self._label = say, question.label
        self.control: QWidget
        words = (Clipped(question.label), 1)
        match question:
            case YesOrNo():
                self.control = tick = Tick(question.label, say)
                tick.setChecked(bool(question.usual if given is None else given))
                self.setLayout(row(tick))
            case Pick():
                self.control = choice = Choice[str](question.label, dict(question.options), say, 8)
                choice.display(str(given)).setFixedWidth(px(ANSWER_WIDTH))
                self.setLayout(row(words, choice))
            case Number():
                self.control = field = self._figure(given)
                field.setPlaceholderText(str(question.usual))
                self.setLayout(row(words, field))
            case Roll():
                self.control = field = self._figure(given)
                field.setPlaceholderText(f"{question.dice if question.dice > 1 else ''}d6")
                throw = partial(self.throw, question, dice)
                odds = small(" · ".join(band.translate(_UNBROKEN) for band in question.odds))
                odds.setWordWrap(True)
                roller = IconButton(f"Roll {question.label}", throw, "dices", "plain")
                top = row(words, Chip(question.source), roller, field)
                self.setLayout(column(top, odds, gap=0))
            case _:
                self.control = field = text_field(question.label, width=150)
                field.display(str(given or "")).textEdited.connect(say)
                self.setLayout(row(words, field))

    def throw(self, roll: Roll, dice: Dice) -> None:
        if isinstance(self.control, Field):
            self.control.setText(str(total := roll.thrown(dice)))
            self._say(total)

    def _figure(self, given: Answer | None) -> Field[str]:
        def typed() -> None:
            text = field.value()
            self._say(int(text) if text.isdecimal() else text)

        field = text_field(self._label, width=64).display("" if given is None else str(given))
        field.textEdited.connect(typed)
        return field
