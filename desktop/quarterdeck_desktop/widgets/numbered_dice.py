"""A row of ordinary dice, for whatever a game's own dice do not cover."""

from functools import partial

from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.layout import Card, fill, row
from quarterdeck_desktop.widgets.text import RIGHT, strong
from quarterdeck_rules.core.chance import Dice, throw

SIZES = (4, 6, 8, 10, 12, 20, 100)


class NumberedDice(Card):
    def __init__(self, dice: Dice) -> None:
        super().__init__("")
        self._dice, self._number = dice, strong()
        self._number.setAlignment(RIGHT)
        buttons = (Button(f"d{sides}", partial(self._throw, sides)) for sides in SIZES)
        fill(self.body, row(*buttons, (self._number, 1)))

    def _throw(self, sides: int) -> None:
        self._number.say(f"The d{sides} shows {throw(self._dice, sides)}")
