"""Small pictures that are drawn once and then stamped wherever they are wanted."""

from collections.abc import Callable, Iterable
from math import cos, pi, sin

from PySide6.QtCore import QMarginsF, QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from quarterdeck_desktop.art.brushes import Colour, layer, saved, tint
from quarterdeck_rules.core.record import Record


class Sprite(Record):
    image: QImage
    box: QRectF
    """The room that it takes about its origin, without its halo."""
    corner: QPointF

    def stamp(self, painter: QPainter, at: QPointF) -> None:
        painter.drawImage((at + self.corner).toPoint(), self.image)


def make_sprite(
    box: QRectF, ratio: float, draw: Callable[[QPainter], None], halo: Colour = "", reach: float = 2
) -> Sprite:
    """Draws what lies in a box, at so many pixels to one, with a halo of that reach round it."""
    whole = (box + QMarginsF(1, 1, 1, 1) * (reach + 4)).toAlignedRect()
    image = layer(whole.width() * ratio, whole.height() * ratio)
    with QPainter(image) as painter, saved(painter):
        painter.scale(ratio, ratio)
        painter.translate(-whole.topLeft())
        draw(painter)
    if halo:
        behind = dyed(spread(spread(image, reach * ratio / 2), reach * ratio / 2), tint(halo, 0.8))
        with QPainter(behind) as painter:
            painter.drawImage(0, 0, image)
        image = behind
    image.setDevicePixelRatio(ratio)
    return Sprite(image, box, QPointF(whole.topLeft()))


def spread(mask: QImage, radius: float) -> QImage:
    """Grows whatever is opaque by a pixel or two."""
    grown = mask.copy()
    with QPainter(grown) as painter:
        for x, y in _ring(max(1, radius)):
            painter.drawImage(x, y, mask)
    return grown


def dyed(mask: QImage, colour: Colour) -> QImage:
    image = mask.copy()
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), colour)
    return image


def _ring(radius: float) -> Iterable[tuple[int, int]]:
    turns = (step * pi / 6 for step in range(12))
    return sorted({(round(radius * cos(turn)), round(radius * sin(turn))) for turn in turns})
