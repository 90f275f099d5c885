"""A d100, by a click or as the table's own dice showed it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.widgets.buttons import Button, Kind
from quarterdeck_desktop.widgets.fields import Field
from quarterdeck_desktop.widgets.layout import row
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.core.typed_numbers import read_whole
from quarterdeck_rules.duel.table import D100


def _read(text: str) -> int:
    # A pair of percentile dice shows 00 for a hundred.
    return D100[-1] if text == "00" else read_whole(text, D100[0], D100[-1])


class D100Entry(QWidget):
    def __init__(
        self, verb: str, dice: Dice, on_roll: Callable[[int], object], kind: Kind = "main"
    ) -> None:
        super().__init__()
        self._on_roll = on_roll
        self.button = Button(verb, lambda: on_roll(throw(dice, len(D100))), "dices", kind)
        self.field = Field("d100", _read, str, width=52)
        self.field.returnPressed.connect(lambda: attempt(self, self._enter))
        self.setLayout(row(self.button, Label("or type a d100", "quiet"), self.field))

    def _enter(self) -> None:
        """Takes what is typed. With nothing typed it rolls, as every check does."""
        if not self.field.text().strip():
            self.button.click()
            return
        d100 = self.field.value()
        self.field.clear()
        self._on_roll(d100)
