"""The board's colours, and short ways to draw with them. They are the same by day and by night."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
)

from quarterdeck_desktop.art.brushes import Colour, glow, linear, pen, tint

INK, PAPER, PARCHMENT, GOLD, FOAM = "#2a2015", "#f8efd8", "#e6d2a4", "#d9ab52", "#fffaf0"
SEA, INSHORE, SEA_INK = "#ccd8c0", "#5aa3a2", "#245650"
SAND, SHORE, LAND, LEAF = "#efe2b2", "#d9a840", "#e3daab", "#7f9c62"
OAK, BEAM, PLANK, IRON, STONE = "#5b3519", "#80522a", "#d8b172", "#1c1a1a", "#cfc6b2"
FLAME, EMBER, SPARK = "#c5371b", "#f08a24", "#ffe58a"
_SIDES = {0: ("#9c2b1c", "#f6dfc6"), 1: ("#1d4a6e", "#cfe0e4"), None: ("#4a4234", "#efe6cf")}

Fill = str | QColor | QGradient


def side_colour(side: int | None) -> str:
    return _SIDES[side][0]


def side_tint(side: int | None) -> str:
    return _SIDES[side][1]


def dashed(colour: Colour, width: float, dashes: Iterable[float]) -> QPen:
    """A pen whose dashes and gaps are given as lengths, not as multiples of its width."""
    made = pen(colour, width)
    made.setDashPattern([length / width for length in dashes])
    return made


def shading(start: QPointF, end: QPointF, first: str, last: str) -> QLinearGradient:
    return linear(start, end, (0, first), (1, last))


def halo(painter: QPainter, centre: QPointF, radius: float, colour: str, opacity: float) -> None:
    glow(painter, centre, radius * 1.2, radius * 1.2, colour, opacity)


def draw(
    painter: QPainter, path: QPainterPath, fill: Fill | None = None, line: float = 1, ink: str = INK
) -> None:
    """Fills a shape, and outlines it unless the line has no width."""
    if fill is not None:
        painter.fillPath(path, QBrush(QColor(fill)) if isinstance(fill, str) else QBrush(fill))
    if line:
        painter.strokePath(path, pen(ink, line))


def shadow(painter: QPainter, path: QPainterPath, spread: float = 10) -> None:
    for share in (1, 0.6, 0.3):
        painter.strokePath(path, pen(tint(INK, 0.09), spread * share * 2))


@contextmanager
def placed(
    painter: QPainter, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1
) -> Iterator[None]:
    """What is drawn within has its origin at that point, turned clockwise and scaled."""
    painter.save()
    painter.translate(x, y)
    painter.rotate(turn)
    painter.scale(scale, scale)
    try:
        yield
    finally:
        painter.restore()


def toward(bearing: float, length: float) -> QPointF:
    return QPointF(length * sin(radians(bearing)), -length * cos(radians(bearing)))


def disc(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def slab(x: float, y: float, width: float, height: float, corner: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(x, y, width, height), corner, corner)
    return path
