"""A figure over time, as steps."""

import datetime
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.theme import COLOURS, Role, px, sans
from quarterdeck_desktop.widgets.text import LEFT, RIGHT
from quarterdeck_rules.core.words import long_date

Series = Sequence[tuple[datetime.date, int]]


class Chart(QWidget):
    def __init__(self, name: str, colour: Role, write: Callable[[int], str], top: int = 1) -> None:
        """The scale reaches at least to `top`."""
        super().__init__()
        self._colour, self._write, self._top = colour, write, top
        self._points: Series = ()
        self._span = (datetime.date.min, datetime.date.min)
        self.setAccessibleName(name)
        self.setFixedHeight(px(78))

    def display(self, points: Series, first: datetime.date, last: datetime.date) -> None:
        """Each value holds until the next, and the last until the end."""
        self._points, self._span = points, (first, last)
        self.setAccessibleDescription(" → ".join(self._write(value) for _, value in points[-12:]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        values = [value for _, value in self._points] or [0]
        low, high, (first, last) = min(0, *values), max(self._top, *values), self._span
        plot = QRectF(self.rect()).adjusted(1, px(19), -1, -px(17))

        def place(date: datetime.date, value: int) -> QPointF:
            along = min(1, max(0, (date - first).days / max(1, (last - first).days)))
            return plot.bottomLeft() + QPointF(
                plot.width() * along, -plot.height() * (value - low) / (high - low)
            )

        line = QPainterPath(place(first, values[0]))
        for date, value in (*self._points, (datetime.date.max, values[-1])):
            point = place(date, value)
            line.lineTo(max(point.x(), line.currentPosition().x()), line.currentPosition().y())
            line.lineTo(line.currentPosition().x(), point.y())
        area, wash = QPainterPath(line), QColor(COLOURS.of(self._colour))
        area.lineTo(plot.bottomRight())
        area.lineTo(plot.bottomLeft())
        wash.setAlpha(45)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(area, wash)
            painter.strokePath(line, QPen(QColor(COLOURS.of(self._colour)), 1.6))
            painter.setFont(sans(px(12)))
            painter.setPen(QColor(COLOURS.quiet))
            head, foot = (
                QRectF(0, 0, self.width(), px(16)),
                QRectF(0, plot.bottom(), self.width(), px(17)),
            )
            painter.drawText(head, LEFT, self.accessibleName())
            painter.drawText(head, RIGHT, f"highest {self._write(max(values))}")
            painter.drawText(foot, LEFT, long_date(first))
            painter.drawText(foot, RIGHT, long_date(last))
