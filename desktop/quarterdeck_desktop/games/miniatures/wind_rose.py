"""A compass card: a broad arrow flies with the wind, and a dashed one runs with the current."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.theme import COLOURS, px, sans
from quarterdeck_desktop.widgets.text import CENTRE
from quarterdeck_rules.miniatures.view import Compass

_ARROW = ((0, -27), (12, -6), (4, -9), (4, 25), (-4, 25), (-4, -9), (-12, -6))


def paint_wind_rose(painter: QPainter, box: QRectF, compass: Compass) -> None:
    """Drawn on a card 100 across."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    painter.scale(box.width() / 100, box.width() / 100)
    painter.setPen(QPen(QColor(COLOURS.edge), 2))
    painter.setBrush(QColor(COLOURS.ground))
    painter.drawEllipse(QPointF(), 48, 48)
    for point in range(8):
        if point:
            painter.drawLine(0, -41, 0, -48)
        painter.rotate(45)
    painter.setPen(QColor(COLOURS.quiet))
    painter.setFont(sans(17, bold=True))
    painter.drawText(QRectF(-15, -49, 30, 22), CENTRE, "N")
    if compass.current is not None:
        painter.rotate(compass.current)
        painter.setPen(QPen(QColor(COLOURS.sea), 2.5, Qt.PenStyle.DotLine))
        for x in (-21, 21):
            painter.drawLine(x, 22, x, -18)
        painter.setPen(QPen(QColor(COLOURS.sea), 2.5))
        for x in (-21, 21):
            painter.drawPolyline([QPointF(x - 5, -14), QPointF(x, -21), QPointF(x + 5, -14)])
        painter.rotate(-compass.current)
    painter.rotate(compass.wind)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(COLOURS.brass))
    painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in _ARROW]))
    painter.restore()


class WindRose(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._compass = Compass(0, None)
        self.setFixedSize(px(60), px(60))

    def display(self, compass: Compass) -> None:
        self._compass = compass
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_wind_rose(painter, QRectF(self.rect()), self._compass)
