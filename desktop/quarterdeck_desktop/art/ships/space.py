"""Drawing in a ship's own space: metres, with x forward, y to starboard and z up.

She is always seen from her starboard quarter, sailing to the right. To turn her, mirror her.
"""

from collections.abc import Iterable
from math import cos, hypot, radians, sin

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from quarterdeck_desktop.art.brushes import Colour, pen, polygon, tint

Point = tuple[float, float, float]

ROPE, SPAR, LIT_EDGE = "#1d171c", "#3a251b", "#d99450"
_COS, _SIN = cos(radians(36)), sin(radians(36))
_EYE_DISTANCE, _TILT = 130, 0.085


def project(point: Point) -> QPointF:
    x, y, z = point
    depth = x * _SIN - y * _COS
    nearness = _EYE_DISTANCE / (_EYE_DISTANCE + depth)
    return QPointF((x * _COS + y * _SIN) * nearness, -(z + depth * _TILT) * nearness)


def between(start: Point, end: Point, part: float) -> Point:
    x, y, z = (a + (b - a) * part for a, b in zip(start, end, strict=True))
    return x, y, z


def steps(count: int) -> list[float]:
    """Even steps from 0 to 1, with both ends."""
    return [step / count for step in range(count + 1)]


def face(painter: QPainter, corners: Iterable[Point], colour: Colour) -> None:
    painter.fillPath(polygon(map(project, corners)), QColor(colour))


def line(painter: QPainter, points: Iterable[Point], colour: Colour, width: float) -> None:
    painter.setPen(pen(colour, width))
    painter.drawPolyline(QPolygonF([project(point) for point in points]))


def rope(painter: QPainter, start: Point, end: Point, sag: float = 0.2) -> None:
    hung = ((between(start, end, t), sag * 4 * t * (1 - t)) for t in steps(6))
    line(painter, ((x, y, z - drop) for (x, y, z), drop in hung), tint(ROPE, 0.8), 0.06)


def spar(painter: QPainter, heel: Point, tip: Point, width: float) -> None:
    """Draws a tapering spar, with the light along one edge so that it shows on a dark ground."""
    start, end = project(heel), project(tip)
    along = end - start
    side = QPointF(-along.y(), along.x()) * (width / 2 / hypot(along.x(), along.y()))
    outline = (start + side, end + side * 0.55, end - side * 0.55, start - side)
    painter.fillPath(polygon(outline), QColor(SPAR))
    lit = side if side.x() > side.y() else -side
    painter.setPen(pen(tint(LIT_EDGE, 0.85), 0.07))
    painter.drawLine(start + lit * 0.8, end + lit * 0.45)
