"""The sea as the ground of a scene, with one ship on it."""

from PySide6.QtCore import QPointF, QRectF

from quarterdeck_desktop.art.brushes import tint
from quarterdeck_desktop.art.sea import paint_backdrop, paint_one_ship
from quarterdeck_desktop.players.canvas import Canvas
from quarterdeck_desktop.theme import NIGHT
from quarterdeck_rules.player_view import ShipFigure


def paint_sea(canvas: Canvas, horizon: float) -> None:
    """Covers the screen with the sea, dimmed for words to stand on."""
    screen = QRectF(QPointF(), canvas.room)
    paint_backdrop(canvas.painter, screen, horizon)
    canvas.painter.fillRect(screen, tint(NIGHT.sidebar, 0.42))


def paint_veil(canvas: Canvas, box: QRectF) -> None:
    """Paints a panel for small words, through which the sea still shows."""
    canvas.painter.setOpacity(0.86)
    canvas.panel(box)
    canvas.painter.setOpacity(1)


def paint_at_sea(canvas: Canvas, box: QRectF, figure: ShipFigure) -> None:
    """Covers the screen with the sea, and puts her in the box."""
    paint_sea(canvas, box.bottom() - 90)
    paint_one_ship(canvas.painter, box, figure)
    canvas.repaint_headline()
