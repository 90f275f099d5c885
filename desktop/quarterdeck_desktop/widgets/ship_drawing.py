"""A ship by herself, fitted to a box."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from quarterdeck_desktop.art.brushes import glow, saved
from quarterdeck_desktop.theme import COLOURS, px
from quarterdeck_rules.player_view import Gauge, ShipFigure

_SOUND = Gauge("", 20, 20)
EMBLEM = ShipFigure(2, _SOUND, _SOUND, _SOUND)


def paint_ship(painter: QPainter, box: QRectF, figure: ShipFigure) -> None:
    # Only now, since a launch may draw no ship.
    from quarterdeck_desktop.art.ships.ship import bounds_of, paint_afloat

    bounds = bounds_of(figure).adjusted(0, 0, 0, 1)
    scale = min(box.width() / bounds.width(), box.height() / bounds.height())
    with saved(painter):
        painter.translate(box.center())
        painter.scale(scale, scale)
        painter.translate(-bounds.center())
        across = min(bounds.width(), box.width() / scale / 2)
        # A haze behind her, against which dark rigging shows.
        glow(painter, bounds.center(), across, bounds.height() * 0.5, COLOURS.sea, 0.22)
        glow(painter, QPointF(0, 0), across * 0.9, bounds.bottom() * 1.1, COLOURS.sea, 0.6)
        paint_afloat(painter, figure, abs(painter.deviceTransform().m11()))


class ShipDrawing(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._figure: ShipFigure | None = None
        self.setAccessibleName("Drawing of the ship")
        self.setMinimumHeight(px(140))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def display(self, figure: ShipFigure) -> None:
        if figure != self._figure:
            self._figure = figure
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._figure:
            with QPainter(self) as painter:
                paint_ship(painter, QRectF(self.rect()), self._figure)
