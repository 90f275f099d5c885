"""Two ships at their range, for the GM's screen."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from quarterdeck_desktop.art.brushes import downward, pen, saved, tint
from quarterdeck_desktop.art.sea import paint_backdrop, paint_ships
from quarterdeck_desktop.theme import NIGHT, px, sans
from quarterdeck_rules.ship.view import Seascape


def paint_ranges(painter: QPainter, box: QRectF, view: Seascape, text_size: int) -> None:
    """Paints the scale of ranges, with the present one lit, and their names under it."""
    pitch, y = box.width() / len(view.ranges), box.y() + text_size * 0.6
    with saved(painter):
        painter.setPen(pen(tint(NIGHT.paper, 0.6), text_size / 11))
        painter.drawLine(QPointF(box.x() + pitch / 2, y), QPointF(box.right() - pitch / 2, y))
        for gap, name in enumerate(view.ranges):
            now, left = gap == view.gap, box.x() + gap * pitch
            painter.setPen(pen(NIGHT.bright_brass if now else NIGHT.paper, text_size / 12))
            painter.setBrush(QColor(NIGHT.brass if now else NIGHT.ground))
            radius = text_size * (0.5 if now else 0.27)
            painter.drawEllipse(QPointF(left + pitch / 2, y), radius, radius)
            painter.setFont(sans(text_size, bold=now))
            words = QRectF(left - pitch / 2, y + text_size * 0.6, pitch * 2, text_size * 1.4)
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter, name)


class SeascapeView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._view: Seascape | None = None
        self._painted = QPixmap()
        self.setAccessibleName("The two ships")
        self.setMinimumSize(px(340), px(130))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def display(self, view: Seascape) -> None:
        if view != self._view:
            self._view, self._painted = view, QPixmap()
            self.setAccessibleDescription(view.ranges[min(view.gap, len(view.ranges) - 1)])
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._view and self._painted.size() != self.size() * ratio:
            self._painted = QPixmap(self.size() * ratio)
            self._painted.setDevicePixelRatio(ratio)
            self._painted.fill(Qt.GlobalColor.transparent)
            with QPainter(self._painted) as painter, saved(painter):
                _paint(painter, QRectF(self.rect()), self._view)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._painted)


def _paint(painter: QPainter, box: QRectF, view: Seascape) -> None:
    frame, scale = QPainterPath(), box.adjusted(0, box.height() - px(38), 0, 0)
    frame.addRoundedRect(box, px(8), px(8))
    painter.setClipPath(frame)
    paint_backdrop(painter, box, horizon := scale.top() * 0.74)
    paint_ships(painter, box.adjusted(0, px(4), 0, -scale.height() - px(4)), horizon, view)
    painter.fillRect(scale, downward(scale, (0, tint(NIGHT.ground, 0)), (0.5, NIGHT.ground)))
    paint_ranges(painter, scale.adjusted(px(6), 0, -px(6), 0), view, px(13))
