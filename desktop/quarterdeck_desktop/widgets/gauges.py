"""Amounts at a glance. Each stands beside its figure, so no meaning rests on colour alone."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from quarterdeck_desktop.theme import COLOURS, Role, px, sans
from quarterdeck_desktop.widgets.text import LEFT, RIGHT, SMALL, elide
from quarterdeck_rules.core.record import Record


def paint_bar(painter: QPainter, box: QRectF, filled: float, colour: str = "") -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(COLOURS.line))
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    painter.setClipRect(box.adjusted(0, 0, -box.width() * (1 - min(1, filled)), 0))
    painter.setBrush(QColor(colour or COLOURS.sea))
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    painter.restore()


def paint_pips(painter: QPainter, first: QPointF, size: float, value: int, full: int) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(COLOURS.brass), size / 11))
    for pip in range(full):
        painter.setBrush(QColor(COLOURS.brass) if pip < value else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(first + QPointF(pip * size * 1.3, 0), size / 2, size / 2)
    painter.restore()


class Pips(QWidget):
    def __init__(self, full: int) -> None:
        super().__init__()
        self._value, self._full = 0, full
        self.setFixedSize(px(13 * full + 1), px(20))

    def display(self, value: int) -> None:
        self._value = value
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            first = QPointF(px(7), self.height() / 2)
            paint_pips(painter, first, px(10), self._value, self._full)


class Meter(QWidget):
    """A bar, with any marks along it named underneath."""

    def __init__(self, *, marked: bool = False) -> None:
        super().__init__()
        self._value, self._full, self._sound = 0, 1, True
        self._marks: Sequence[tuple[int, str]] = ()
        self.setFixedHeight(px(34 if marked else 10))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def display(
        self, value: int, full: int, marks: Sequence[tuple[int, str]] = (), *, sound: bool = True
    ) -> None:
        self._value, self._full, self._marks = value, max(1, full), sorted(marks, reverse=True)
        self._sound = sound
        self.setAccessibleDescription(", ".join([f"{value} of {full}", *(m[1] for m in marks)]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        bar = QRectF(0, 0, self.width(), px(12 if self._marks else 10))
        with QPainter(self) as painter:
            paint_bar(
                painter,
                bar,
                self._value / self._full,
                COLOURS.sea if self._sound else COLOURS.warning,
            )
            painter.setFont(sans(px(SMALL)))
            painter.setPen(QColor(COLOURS.quiet))
            # From the right, each name ending at its mark or where the one before it began.
            free = float(self.width())
            for value, name in self._marks:
                x = min(self.width() * value / self._full, self.width() - 1)
                painter.fillRect(QRectF(x, bar.bottom(), 1, px(5)), QColor(COLOURS.quiet))
                width = painter.fontMetrics().horizontalAdvance(name)
                right = min(free, max(x + width / 2, width))
                if right >= width:
                    painter.drawText(QRectF(0, px(16), right, px(18)), RIGHT, name)
                free = right - width - px(10)


class Bar(Record):
    label: str
    length: float
    """From 0 to 1."""
    figure: str
    aside: str = ""
    colour: Role = "sea"


class Bars(QWidget):
    """Odds, side by side."""

    def __init__(self, pitch: int = 29) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self._pitch = px(pitch)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def display(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self.setAccessibleDescription("\n".join(f"{bar.label}: {bar.figure}" for bar in bars))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(240), self._pitch * len(self.bars))

    def paintEvent(self, event: QPaintEvent) -> None:
        measure = QFontMetrics(self.font()).horizontalAdvance
        labels = min(self.width() // 2, max((measure(b.label) for b in self.bars), default=0) + 2)
        asides = max((measure(bar.aside) + px(20) for bar in self.bars if bar.aside), default=0)
        with QPainter(self) as painter:
            for index, bar in enumerate(self.bars):
                box = QRectF(0, index * self._pitch, self.width(), self._pitch)
                painter.setPen(QColor(COLOURS.text))
                painter.drawText(box, LEFT, elide(bar.label, self.font(), labels))
                painter.drawText(box, RIGHT, bar.figure)
                painter.setPen(QColor(COLOURS.quiet))
                painter.drawText(QRectF(labels, box.y(), asides, box.height()), RIGHT, bar.aside)
                inset = (self._pitch - px(10)) / 2
                track = box.adjusted(labels + asides + px(12), inset, -px(54), -inset)
                paint_bar(painter, track, bar.length, COLOURS.of(bar.colour))
