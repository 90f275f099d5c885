"""Hills, trees, the compass rose and the cartouche's frame."""

from functools import cache, lru_cache
from itertools import product
from math import cos, degrees, pi, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from quarterdeck_desktop.art.brushes import Colour, mix, outline, pen, saved, tint
from quarterdeck_desktop.art.chart.inks import Inks
from quarterdeck_desktop.art.chart.sprites import Sprite, make_sprite

_ORIGIN = QPointF()
_LEAF = "M 0 0 C 5 -7 13 -6 20 -6 C 15 0 9 6 0 0 Z M 1 0 L 13 -3"
_PETAL = "M 0 -44 C 13 -28 6 -16 3 0 L 4 8 L 0 15 L -4 8 L -3 0 C -6 -16 -13 -28 0 -44 Z"
_SIDE_PETAL = (
    "M 3 0 C 5 -24 26 -28 25 -12 C 24 -5 17 -4 15 -8 C 21 -14 10 -18 8 0 Z "
    "M 3 3 C 4 14 14 16 15 8 C 11 11 8 8 8 3 Z"
)


def draw(painter: QPainter, steps: str, fill: Colour) -> None:
    """Fills an outline, and edges it with the painter's pen."""
    painter.setBrush(QColor(fill))
    painter.drawPath(outline(steps))


def _disc(painter: QPainter, radius: float, fill: Colour) -> None:
    painter.setBrush(QColor(fill))
    painter.drawEllipse(_ORIGIN, radius, radius)


@cache
def hill(inks: Inks, height: int, ratio: float) -> Sprite:
    def paint(painter: QPainter) -> None:
        painter.scale(0.62 + 0.16 * height, 0.5 + 0.22 * height)
        painter.setPen(pen(tint(inks.hill, 0.85), 0.95))
        draw(painter, "M -11 1 C -6 -1 -4 -11 0 -11 C 4 -11 6 -1 12 1", inks.land)
        shadow = outline("M 0 -11 C 4 -11 6 -1 12 1 L 2 1 Q 3 -5 0 -11")
        painter.fillPath(shadow, tint(inks.hill, 0.25))
        hatching = "M 1.5 -9 L .5 -5 M 3.2 -7 L 1.7 -2 M 5 -4.5 L 3.6 0 M 7 -2 L 6 1"
        painter.strokePath(outline(hatching), pen(tint(inks.hill, 0.75), 0.6))

    return make_sprite(QRectF(-11, -11, 22, 11), ratio, paint)


@cache
def tree(inks: Inks, ratio: float) -> Sprite:
    def paint(painter: QPainter) -> None:
        painter.setPen(pen(tint(inks.hill, 0.7), 0.6))
        painter.drawPath(outline("M 0 0 L 0 -3 M -1 0 L 4 0"))
        painter.setBrush(tint(inks.tree, 0.7))
        painter.drawEllipse(QPointF(0, -5.2), 2.4, 2.9)

    return make_sprite(QRectF(-3, -8, 7, 8), ratio, paint)


@lru_cache(maxsize=4)
def rose(inks: Inks, radius: float, ratio: float) -> Sprite:
    """Draws a rose of thirty-two points, with a lily for north and a cross for east."""

    def paint(painter: QPainter) -> None:
        painter.scale(radius / 100, radius / 100)
        painter.setPen(pen(inks.coast, 1.5))
        _disc(painter, 100, inks.halo)
        painter.setPen(pen(inks.coast, 0.8))
        for size, fill in ((96, tint(inks.gold, 0.43)), (86, inks.halo), (83, inks.halo)):
            _disc(painter, size, fill)
        for tick in range(128):
            painter.rotate(360 / 128)
            painter.drawLine(QPointF(0, -96), QPointF(0, -86 if tick % 4 == 3 else -91.5))
        _paint_points(painter, inks)
        for size, fill in ((15, inks.halo), (11, inks.gold), (4, inks.track)):
            _disc(painter, size, fill)
        with saved(painter):
            painter.translate(0, -122)
            for _ in range(2):
                painter.scale(-1, 1)
                draw(painter, _SIDE_PETAL, inks.track)
            draw(painter, _PETAL, inks.track)
            draw(painter, "M -11 -2 L 11 -2 L 11 3.5 L -11 3.5 Z", inks.gold)
        painter.translate(124, 0)
        for _ in range(4):
            painter.rotate(90)
            draw(painter, "M 0 0 L -5 -11 L 5 -11 Z", inks.track)

    return make_sprite(
        QRectF(-1.12 * radius, -1.66 * radius, 2.5 * radius, 2.8 * radius), ratio, paint
    )


def _paint_points(painter: QPainter, inks: Inks) -> None:
    for count, turn, length, width, colour in (
        (16, 11.25, 70, 5, inks.gold),
        (8, 22.5, 80, 8.5, inks.tree),
        (4, 45, 90, 12, inks.track),
        (4, 0, 112, 15, inks.coast),
    ):
        waist = -length * 0.3 if count > 4 else -width * 1.7
        for point in range(count):
            with saved(painter):
                painter.rotate(turn + point * 360 / count)
                draw(painter, f"M 0 0 L {width} {waist} L 0 {-length} Z", colour)
                draw(painter, f"M 0 0 L {-width} {waist} L 0 {-length} Z", inks.halo)


def paint_cartouche(painter: QPainter, inks: Inks, across: float, down: float) -> None:
    """Paints an empty gilt frame with scrolls and shells, reaching so far from the origin."""
    for blur in range(5):
        shadow = _frame(across + blur * 1.5, down + blur * 1.5).translated(4, 5)
        painter.fillPath(shadow, tint(inks.coast, 0.05))
    for x, y in product((1, -1), repeat=2):
        with saved(painter):
            painter.scale(x, y)
            _paint_scroll(painter, inks, QPointF(across + 2, 24), 80, 125)
            _paint_scroll(painter, inks, QPointF(46, down + 2), 4, 160)
    painter.setPen(pen(inks.coast, 1.8))
    painter.setBrush(QColor(inks.gold))
    painter.drawPath(_frame(across, down))
    milling = QPen(tint(inks.coast, 0.5), 7, c=Qt.PenCapStyle.FlatCap)
    milling.setDashPattern([0.11, 0.36])
    painter.strokePath(_frame(across - 5.5, down - 5.5), milling)
    painter.setPen(pen(inks.coast, 1.1))
    painter.setBrush(mix(inks.halo, "white", 0.25))
    painter.drawPath(_frame(across - 11, down - 11))
    painter.strokePath(_frame(across - 16, down - 16), pen(inks.track, 0.7))
    for side in (1, -1):
        with saved(painter):
            painter.scale(1, side)
            painter.translate(0, 2 - down)
            _paint_shell(painter, inks)


def _frame(x: float, y: float) -> QPainterPath:
    half = outline(
        f"M 0 {-y - 16} C 40 {-y - 16} 45 {-y} 80 {-y} L {x - 24} {-y} "
        f"Q {x - 24} {24 - y} {x} {24 - y} L {x} -42 C {x + 16} -28 {x + 16} 28 {x} 42 "
        f"L {x} {y - 24} Q {x - 24} {y - 24} {x - 24} {y} L 80 {y} C 45 {y} 40 {y + 16} 0 {y + 16}"
    )
    half.connectPath(QTransform.fromScale(-1, -1).map(half))
    return half


def _paint_shell(painter: QPainter, inks: Inks) -> None:
    for turn in (-72, 72, -48, 48, -24, 24, 0):
        with saved(painter):
            painter.rotate(turn)
            fill = mix(inks.gold, inks.halo, 0.4) if turn % 48 else inks.shores[1]
            draw(painter, "M 0 0 L -6.5 -27 C -6 -37 6 -37 6.5 -27 Z", fill)
    _disc(painter, 6, inks.gold)


def _paint_scroll(
    painter: QPainter, inks: Inks, at: QPointF, heading: float, length: float
) -> None:
    """Paints a leafy stem that swells, thins and curls ever tighter."""
    turn, steps = radians(heading), 90
    left, right = [], []
    painter.setPen(pen(inks.coast, 0.9))
    for step in range(steps):
        part = step / steps
        turn += 0.3 * part**2.6 - 0.012
        at = at + QPointF(cos(turn), sin(turn)) * (length / steps * (1.25 - part * 0.8))
        width = 4 * (0.25 + abs(sin(pi * min(1, part * 1.1))) ** 0.8) * (1 - part * 0.55)
        left.append(at + QPointF(-sin(turn), cos(turn)) * width)
        right.append(at - QPointF(-sin(turn), cos(turn)) * width)
        if step in range(12, 56, 10):
            with saved(painter):
                painter.translate(at)
                painter.rotate(degrees(turn) - 42)
                draw(painter, _LEAF, inks.tree)
    painter.setBrush(QColor(inks.gold))
    painter.drawPolygon([*left, *reversed(right)], Qt.FillRule.WindingFill)
