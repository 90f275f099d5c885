"""The whole table at a glance: whom each row favours, what the dice can reach, and the row lit."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.theme import COLOURS, Role, px
from quarterdeck_rules.core.model import clamp
from quarterdeck_rules.duel.table import ROWS, Side

SEAT_TINTS: tuple[Role, Role] = ("sea", "warning")


def tints(you: int) -> dict[Side, Role]:
    """Chooses each side's colour. A duellist keeps one colour, however the edge changes hands."""
    return {Side.YOU: SEAT_TINTS[you], Side.DRAW: "quiet", Side.FOE: SEAT_TINTS[1 - you]}


class Strip(QWidget):
    row_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._colours: Sequence[Role] = ()
        self._reach, self._lit = ROWS, 0
        self.setAccessibleName("The rows within reach")
        self.setFixedHeight(px(24))

    def display(self, colours: Sequence[Role], reach: range, lit: int) -> None:
        self._colours, self._reach, self._lit = colours, reach, lit
        self.setAccessibleDescription(f"{reach[0]} to {reach[-1]}")
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = 1 + int(event.position().x() * len(ROWS) / self.width())
        self.row_clicked.emit(clamp(row, ROWS[0], ROWS[-1]))

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = self.width() / len(ROWS)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for row, tint in enumerate(self._colours, ROWS[0]):
                colour = QColor(COLOURS.of(tint))
                colour.setAlpha(255 if row in self._reach else 55)
                box = QRectF((row - 1) * pitch, px(5), pitch * 0.8, self.height() - px(10))
                painter.fillRect(box, colour)
            if self._lit:
                mark = QRectF((self._lit - 1) * pitch, 0, pitch, self.height())
                painter.fillRect(mark, QColor(COLOURS.text))
