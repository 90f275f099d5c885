"""The table by which a number explains itself, each line labelled Book, House or Yours."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from quarterdeck_desktop.theme import COLOURS, Role, icon, px, sans
from quarterdeck_desktop.widgets.look_up import look_up
from quarterdeck_desktop.widgets.text import CENTRE, LEFT, RIGHT, SMALL, as_tip, elide
from quarterdeck_rules.core.explain import Line, Source

CHIP_WIDTH = 48
_MEANINGS = {
    Source.BOOK: "Book: the rule as the text gives it.",
    Source.HOUSE: "House: Quarterdeck’s ruling where the text is silent.",
    Source.YOURS: "Yours: this campaign’s own choice.",
}
_TINTS: dict[Source, Role] = {Source.BOOK: "quiet", Source.HOUSE: "brass", Source.YOURS: "sea"}


def paint_chip(painter: QPainter, left: float, middle: float, source: Source) -> None:
    box = QRectF(left + 0.5, round(middle) - px(9) + 0.5, px(CHIP_WIDTH) - 1, px(18) - 1)
    outline = QColor(COLOURS.of(_TINTS[source]))
    outline.setAlpha(140)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(outline)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, px(9), px(9))
    painter.setPen(QColor(COLOURS.of(_TINTS[source])))
    painter.setFont(sans(px(12)))
    painter.drawText(box, CENTRE, source)
    painter.restore()


class Chip(QWidget):
    """A Book, House or Yours label. If it `leads`, a click on it opens its topic."""

    def __init__(self, source: Source, topic: str = "", *, leads: bool = True) -> None:
        super().__init__()
        self.topic, self._leads = topic, leads
        if leads:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedSize(px(CHIP_WIDTH), px(22))
        self.display(source)

    def display(self, source: Source) -> None:
        self.source = source
        self.setAccessibleName(source)
        self.setToolTip(as_tip(_MEANINGS[source]))
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._leads:
            look_up(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_chip(painter, 0, self.height() / 2, self.source)


class Explanation(QWidget):
    def __init__(self, *, compact: bool = False, leads: bool = True) -> None:
        super().__init__()
        self.lines: tuple[Line, ...] = ()
        self._compact = compact
        self._chips: dict[int, QRect] = {}
        """Where each line's chip was last painted."""
        self.setMouseTracking(leads)
        self._pitch = px(21 if compact else 28)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def display(self, lines: Iterable[Line]) -> "Explanation":
        if (lines := tuple(lines)) != self.lines:
            self.lines, self._chips = lines, {}
            self.setAccessibleDescription("\n".join(map(_in_words, lines)))
            self.updateGeometry()
            self.update()
        return self

    def sizeHint(self) -> QSize:
        return QSize(px(240), self._pitch * len(self.lines))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            for line in self.lines[event.y() // self._pitch :][:1]:
                notes = [_in_words(line), _MEANINGS[line.source] if line.source else ""]
                notes.append("Hidden from the players." if line.secret else "")
                QToolTip.showText(event.globalPos(), as_tip("\n".join(filter(None, notes))), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for index, line in enumerate(self.lines):
                box = QRect(0, index * self._pitch, self.width(), self._pitch)
                if box.intersects(event.rect()):
                    self._paint_line(painter, box, line)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if self._chip_at(event) else shapes.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if line := self._chip_at(event):
            look_up(self, line.topic)

    def _chip_at(self, event: QMouseEvent) -> Line | None:
        spot = event.position().toPoint()
        chip = self._chips.get(index := spot.y() // self._pitch)
        return (
            self.lines[index] if self.hasMouseTracking() and chip and chip.contains(spot) else None
        )

    def _paint_line(self, painter: QPainter, box: QRect, line: Line) -> None:
        font = sans(px(SMALL if self._compact else 15), bold=line.total)
        measure = QFontMetrics(font).horizontalAdvance
        marks = (px(CHIP_WIDTH + 8) if line.source else 0) + (px(22) if line.secret else 0)
        room = box.width() - marks - px(12)
        its_share = room * (0.7 if self._compact else 0.5)
        amount = elide(line.amount, font, max(its_share, room - measure(line.label) - 2))
        label = elide(line.label, font, room - measure(amount))
        painter.setFont(font)
        painter.setPen(QColor(COLOURS.quiet if self._compact else COLOURS.text))
        painter.drawText(box, LEFT, label)
        painter.drawText(box, RIGHT, amount)
        x, middle = measure(label) + px(8), box.y() + box.height() // 2
        if line.source:
            paint_chip(painter, x, middle, line.source)
            self._chips[box.y() // self._pitch] = QRect(x, box.y(), px(CHIP_WIDTH), box.height())
            x += px(CHIP_WIDTH + 8)
        if line.secret:
            icon("eye-off", COLOURS.quiet).paint(painter, x, middle - px(7), px(14), px(14))
        if not self._compact:
            painter.fillRect(box.x(), box.bottom(), box.width(), 1, QColor(COLOURS.line))


def _in_words(line: Line) -> str:
    return f"{line.label}: {line.amount}" if line.amount else line.label
