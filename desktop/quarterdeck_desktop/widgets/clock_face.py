"""A thread's clock: a dial whose segments fill."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from quarterdeck_desktop.theme import COLOURS

_NOON, _WHOLE = 90 * 16, 360 * 16


def paint_clock(painter: QPainter, box: QRectF, filled: int, segments: int) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    line, step = max(1.2, box.width() / 40), _WHOLE / segments
    rim = box.adjusted(line / 2, line / 2, -line / 2, -line / 2)
    painter.setPen(QPen(QColor(COLOURS.brass), line))
    painter.setBrush(QColor(COLOURS.ground))
    painter.drawEllipse(rim)
    dial = rim.adjusted(line * 1.2, line * 1.2, -line * 1.2, -line * 1.2)
    painter.setPen(QPen(QColor(COLOURS.ground), line, j=Qt.PenJoinStyle.RoundJoin))
    lit = COLOURS.warning if filled == segments else COLOURS.brass
    for segment in range(segments):
        painter.setBrush(QColor(lit if segment < filled else COLOURS.edge))
        painter.drawPie(dial, round(_NOON - segment * step), -round(step))
    painter.restore()
