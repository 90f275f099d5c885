"""Where hexes fall on the page. At the usual size, a unit is a pixel of a 1080p TV."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from quarterdeck_desktop.art.board.inks import toward
from quarterdeck_desktop.art.brushes import pen, polygon
from quarterdeck_rules.core.hexes import HEX_HEIGHT, Heading, Hex
from quarterdeck_rules.shared.board_view import GroundFigure

RADIUS = 62


def centre_of(place: Hex) -> QPointF:
    return QPointF(*place.centre) * RADIUS


def hex_under(point: QPointF) -> Hex:
    return Hex.containing(point.x() / RADIUS, point.y() / RADIUS)


def extent(ground: GroundFigure) -> QRectF:
    width, height = 1.5 * ground.columns + 0.5, HEX_HEIGHT * (ground.rows + 0.5)
    return QRectF(-RADIUS, -RADIUS * HEX_HEIGHT / 2, width * RADIUS, height * RADIUS)


def hexagon(centre: QPointF, radius: float = RADIUS) -> QPainterPath:
    return polygon(centre + toward(way.bearing + 30, radius) for way in Heading)


def paint_grid(painter: QPainter, ground: GroundFigure, colour: QColor, width: float) -> None:
    """Draws every side once, so that a thinned colour is even."""
    corners = []
    for column in range(ground.columns):
        for row in range(ground.rows):
            centre = centre_of(place := Hex(column, row))
            for way in Heading:
                if way.bearing < 180 or not ground.holds(place.step(way)):
                    corners += [centre + toward(way.bearing + by, RADIUS) for by in (-30, 30)]
    painter.setPen(pen(colour, width))
    painter.drawLines(corners)
