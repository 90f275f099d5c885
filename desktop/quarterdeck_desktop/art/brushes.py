"""Colours, pens, gradients and shapes, in a word each."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
)

Colour = QColor | str


def tint(colour: Colour, alpha: float) -> QColor:
    """The colour at an opacity from 0 to 1."""
    faded = QColor(colour)
    faded.setAlphaF(_within(alpha))
    return faded


def mix(first: Colour, second: Colour, part: float) -> QColor:
    """The colour that part of the way from the first to the second."""
    a, b, part = QColor(first), QColor(second), _within(part)
    channels = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    red, green, blue = (round(x + (y - x) * part) for x, y in channels)
    return QColor(red, green, blue, round(a.alpha() + (b.alpha() - a.alpha()) * part))


def ramp(colours: Sequence[Colour], part: float) -> QColor:
    """The colour that part of the way along evenly spaced ones."""
    along = _within(part) * (len(colours) - 1)
    index = min(int(along), len(colours) - 2)
    return mix(colours[index], colours[index + 1], along - index)


def pen(colour: Colour, width: float = 1) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def polygon(points: Iterable[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(list(points)))
    path.closeSubpath()
    return path


def outline(steps: str) -> QPainterPath:
    """Reads a shape in SVG's notation: absolute M, L, Q, C and Z, with spaces between all."""
    path, words = QPainterPath(), iter(steps.split())

    def point() -> QPointF:
        return QPointF(float(next(words)), float(next(words)))

    for command in words:
        match command:
            case "M":
                path.moveTo(point())
            case "L":
                path.lineTo(point())
            case "Q":
                path.quadTo(point(), point())
            case "C":
                path.cubicTo(point(), point(), point())
            case _:
                path.closeSubpath()
    return path


def linear(start: QPointF, end: QPointF, *stops: tuple[float, Colour]) -> QLinearGradient:
    gradient = QLinearGradient(start, end)
    for place, colour in stops:
        gradient.setColorAt(place, QColor(colour))
    return gradient


def downward(box: QRectF, *stops: tuple[float, Colour]) -> QLinearGradient:
    return linear(box.topLeft(), box.bottomLeft(), *stops)


def smooth_step(part: float) -> float:
    part = _within(part)
    return part * part * (3 - 2 * part)


def glow(
    painter: QPainter, centre: QPointF, across: float, down: float, colour: Colour, alpha: float
) -> None:
    """Paints a soft ellipse with those radii, which fades to nothing at its edge."""
    gradient = QRadialGradient(0, 0, 1)
    for step in range(9):
        gradient.setColorAt(step / 8, tint(colour, alpha * (1 - smooth_step(step / 8)) ** 1.5))
    with saved(painter):
        painter.translate(centre)
        painter.scale(across, down)
        painter.fillRect(QRectF(-1, -1, 2, 2), gradient)


@contextmanager
def saved(painter: QPainter) -> Iterator[QPainter]:
    """Smooths what is painted within, and then puts the painter back as it was."""
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    try:
        yield painter
    finally:
        painter.restore()


def layer(width: float, height: float) -> QImage:
    """A clear image to paint on."""
    image = QImage(round(width), round(height), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


def _within(part: float) -> float:
    return max(0.0, min(1.0, part))
