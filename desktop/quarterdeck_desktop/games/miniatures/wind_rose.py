"""A compass card of six points: a red arrow flies with the wind, and blue ones with the current."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.art.board import inks
from quarterdeck_desktop.art.board.grid import hexagon
from quarterdeck_desktop.art.board.inks import disc, draw, placed, toward
from quarterdeck_desktop.art.brushes import outline, pen, saved
from quarterdeck_desktop.theme import px
from quarterdeck_rules.miniatures.view import Compass

_WIND = (
    "M 0 -132 L 22 -76 L 6 -84 L 6 82 L 18 98 L 18 126 L 0 112 "
    "L -18 126 L -18 98 L -6 82 L -6 -84 L -22 -76 Z"
)
_CURRENT = "M -17 -98 L 0 -114 L 17 -98 M -17 -112 L 0 -128 L 17 -112"
_ACROSS = 264


def paint_wind_rose(painter: QPainter, box: QRectF, compass: Compass) -> None:
    centre = box.center()
    with saved(painter), placed(painter, centre.x(), centre.y(), scale=box.width() / _ACROSS):
        inks.shadow(painter, disc(0, 0, 100), 7)
        draw(painter, disc(0, 0, 100), inks.PAPER, 2)
        draw(painter, disc(0, 0, 95), inks.GOLD, 0.8)
        draw(painter, disc(0, 0, 84), inks.PAPER, 0.8)
        painter.setPen(pen(inks.INK, 0.8))
        for bearing in range(0, 360, 5):
            painter.drawLine(toward(bearing, 95), toward(bearing, 90 if bearing % 10 else 84))
        draw(painter, hexagon(QPointF()), inks.SEA)
        for bearing in range(0, 360, 60):
            with placed(painter, turn=bearing):
                draw(painter, outline("M 0 0 L 17 -30 L 0 -100 Z"), inks.INK)
                draw(painter, outline("M 0 0 L -17 -30 L 0 -100 Z"), inks.GOLD)
        if compass.current is not None:
            with placed(painter, turn=compass.current):
                painter.strokePath(outline(_CURRENT), pen(inks.PAPER, 11))
                painter.strokePath(outline(_CURRENT), pen(inks.side_colour(1), 6))
        with placed(painter, turn=compass.wind):
            painter.strokePath(outline(_WIND), pen(inks.PAPER, 6))
            draw(painter, outline(_WIND), inks.FLAME, 1.4)
        draw(painter, disc(0, 0, 12), inks.GOLD)


class WindRose(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._compass = Compass(0, None)
        self.setFixedSize(px(64), px(64))

    def display(self, compass: Compass) -> None:
        self._compass = compass
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_wind_rose(painter, QRectF(self.rect()), self._compass)
