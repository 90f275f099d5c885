"""What a check looks like and how it is driven, whichever dice a game rolls."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from PySide6.QtCore import QRectF, QRegularExpression, Signal
from PySide6.QtGui import (
    QHideEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QRegularExpressionValidator,
    QShowEvent,
)
from PySide6.QtWidgets import QLayout, QWidget

from quarterdeck_desktop.art.dice import paint_die
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import ENTER, Action, Button, Handler, menu_button
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import Field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Item, row
from quarterdeck_desktop.widgets.public_dice import tell_of_dice
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.text import RIGHT, Clipped, Label, as_tip
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.words import percent
from quarterdeck_rules.player_view import Throw


def result_field(name: str, pattern: str) -> Field[str]:
    """Makes a field for what the table's own dice showed. It takes no key that would not match."""
    field = text_field(name, width=44)
    field.setValidator(QRegularExpressionValidator(QRegularExpression(pattern), field))
    return field


class CheckFrame(Card):
    """Holds a roll until whoever owns it takes the result. Nothing here changes the campaign."""

    changed = Signal()

    def __init__(self, dice: Dice, title: str, on_enter: Handler | None) -> None:
        super().__init__(title, gap=6)
        self.setAccessibleName(title)
        self._dice, self._on_enter = dice, on_enter
        self._reasons, self._outcome = Explanation(compact=True), Label(wrap=True)
        self._outcome.setAlignment(RIGHT)
        self._outcome.setFixedWidth(px(150))
        self.stakes = ""
        """What hangs on the roll, in words that the players may read."""

    @property
    def has_result(self) -> bool:
        raise NotImplementedError

    def roll(self) -> None:
        raise NotImplementedError

    def throw(self) -> Throw:
        """The roll as the players may see it."""
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        tell_of_dice(self)

    def hideEvent(self, event: QHideEvent) -> None:
        tell_of_dice(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The field has acted on this Enter. A dialog would act again, and accept a roll unseen.
        if not (event.key() in ENTER and self._on_enter and isinstance(self.focusWidget(), Field)):
            super().keyPressEvent(event)

    def _typed(self) -> None:
        raise NotImplementedError

    def _overrides(self) -> Iterable[Action]:
        return ()

    def _listen_to(self, field: Field[str]) -> Field[str]:
        field.textEdited.connect(self._typed)
        if on_enter := self._on_enter:
            field.returnPressed.connect(lambda: attempt(self, on_enter))
        return field

    def _entry_row(self, *fields: Item, overridable: bool = True) -> QLayout:
        roll, hint = Button("Roll", self.roll, "dices"), Clipped("or type", "quiet")
        override = [menu_button("Override", self._overrides)] if overridable else []
        return row(roll, hint, STRETCH, *fields, *override)

    def _show_odds(self, success: Fraction, events: Mapping[str, Fraction]) -> None:
        likely = [f"{name} {percent(chance)}" for name, chance in events.items() if chance]
        self.aside.say(" · ".join([f"{percent(success)} to succeed", *likely]))
        exact = {"Success": success, **events}
        self.aside.setToolTip(as_tip("\n".join(f"{name}: {p}" for name, p in exact.items())))


class DiceRow(QWidget):
    """Dice side by side, each as its kind and any face. They shrink if there is not room."""

    def __init__(self, side: int, gap: int = 0) -> None:
        super().__init__()
        self._dice: Sequence[tuple[str, str | None]] = ()
        self._side, self._gap = px(side), px(gap)
        self.setFixedHeight(self._side)

    def show_dice(self, dice: Sequence[tuple[str, str | None]]) -> None:
        self._dice = dice
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = (self.width() + self._gap) / max(1, len(self._dice))
        side = min(self._side, room - self._gap)
        with QPainter(self) as painter:
            for number, (kind, face) in enumerate(self._dice):
                box = QRectF(number * (side + self._gap), (self.height() - side) / 2, side, side)
                paint_die(painter, box, kind, face)
