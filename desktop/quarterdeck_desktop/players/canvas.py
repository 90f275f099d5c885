"""Lettering for a screen three metres away. Scenes are laid out at 1920 by 1080, then scaled."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from quarterdeck_desktop.theme import COLOURS, sans, serif
from quarterdeck_desktop.widgets.text import elide
from quarterdeck_rules.player_view import Row, Scene

WIDTH, HEIGHT, MARGIN = 1920, 1080, 90
SMALLEST = 32
WHOLE = QRectF(MARGIN, 150, WIDTH - 2 * MARGIN, 840)
LEFT_HALF = QRectF(MARGIN, 150, 820, 840)
RIGHT_HALF = QRectF(1020, 150, 810, 840)
_WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


@dataclass
class Canvas:
    painter: QPainter
    page: int
    pages: int = 1
    words: list[str] = field(default_factory=list)
    """All that has been written, for a screen reader."""

    def width_of(self, text: str, font: QFont) -> int:
        return QFontMetrics(font).horizontalAdvance(text)

    def write(
        self, x: float, baseline: float, text: str, font: QFont, colour: str, room: float = WIDTH
    ) -> float:
        """Returns where the text ends."""
        text = elide(text, font, room)
        self._use(font, colour, text)
        self.painter.drawText(QPointF(x, baseline), text)
        return x + self.width_of(text, font)

    def write_to(self, right: float, baseline: float, text: str, font: QFont, colour: str) -> float:
        """Returns where the text begins."""
        left = right - self.width_of(text, font)
        self.write(left, baseline, text, font, colour)
        return left

    def write_centred(
        self, box: QRectF, baseline: float, text: str, font: QFont, colour: str
    ) -> None:
        left = box.center().x() - min(box.width(), self.width_of(text, font)) / 2
        self.write(left, baseline, text, font, colour, box.width() + 2)

    def height_of(self, text: str, font: QFont, width: float) -> int:
        return QFontMetrics(font).boundingRect(0, 0, int(width), 0, _WRAPPED, text).height()

    def paragraph(self, box: QRectF, text: str, font: QFont, colour: str) -> None:
        self._use(font, colour, text)
        self.painter.drawText(box, _WRAPPED, text)

    def title(self, box: QRectF, words: str, ship: str = "") -> None:
        """Shrinks before it is cut short."""
        for size in range(84, 47, -6):
            upright, italic = serif(size, bold=True), serif(size, bold=True, italic=True)
            if self.width_of(words, upright) + self.width_of(ship, italic) <= box.width():
                break
        x = self.write(box.x(), box.y() + 76, words, upright, COLOURS.text, box.width() + 2)
        self.write(x, box.y() + 76, ship, italic, COLOURS.text, box.right() - x + 2)

    def heading(self, words: str, ship: str, description: str) -> None:
        self.title(LEFT_HALF, words, ship)
        self.write(MARGIN, 290, description, sans(38), COLOURS.quiet, LEFT_HALF.width())

    def turn_to(self, pages: int) -> int:
        """Say how many pages a part of the scene needs, and learn which of them to draw."""
        self.pages = max(self.pages, pages)
        return min(self.page, max(1, pages) - 1)

    def rows(self, box: QRectF, rows: Sequence[Row], *, large: bool = False) -> float:
        """As many as fit, paging the rest. Returns where they end."""
        tightest, loosest, size = (62, 88, 44) if large else (56, 76, 38)
        fit = max(1, int(box.height() // tightest))
        pitch = min(loosest, box.height() / max(1, min(fit, len(rows))))
        first, y = self.turn_to(ceil(len(rows) / fit)) * fit, box.y()
        for row in rows[first : first + fit]:
            self._row(QRectF(box.x(), y, box.width(), pitch), row, size, large)
            y += pitch
        return y

    def _row(self, box: QRectF, row: Row, size: int, brass: bool) -> None:
        baseline, font = box.center().y() + size * 0.33, sans(size, bold=row.total)
        figures = sans(size, bold=row.total or brass)
        value = elide(row.value, figures, box.width() * 0.68)
        colour = COLOURS.brass if brass else COLOURS.text
        end = self.write_to(box.right(), baseline, value, figures, colour) - 24
        x = self.write(box.x(), baseline, row.label, font, COLOURS.text, end - box.x()) + 14
        self.write(x, baseline, row.aside, sans(SMALLEST), COLOURS.quiet, max(0, end - x))
        self.painter.fillRect(QRectF(box.x(), box.bottom(), box.width(), 1.5), QColor(COLOURS.edge))

    def _use(self, font: QFont, colour: str, text: str) -> None:
        self.painter.setFont(font)
        self.painter.setPen(QColor(colour))
        if text:
            self.words.append(text)


Painters = Mapping[type[Scene], Callable[[Canvas, Any], None]]
"""For each kind of scene, the function that paints it."""


def below(box: QRectF, top: float) -> QRectF:
    return box.adjusted(0, top - box.y(), 0, 0)
