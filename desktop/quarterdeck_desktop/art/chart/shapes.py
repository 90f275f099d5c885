"""The outlines of the land and the banks, ready for a painter."""

from collections.abc import Iterable
from functools import cache, cached_property

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF

from quarterdeck_desktop.art.brushes import Colour, layer, mix, saved
from quarterdeck_desktop.art.chart.inks import Inks
from quarterdeck_desktop.art.chart.viewport import Viewport
from quarterdeck_rules.chart import outlines
from quarterdeck_rules.chart.geo import to_mercator

_FINE_FROM = 16
"""The scale, in pixels to a degree, at which the rough coast begins to look it."""
_STRETCH = 120


class Shapes:
    """Projected rings, each filed with its bounds."""

    def __init__(self, source: outlines.Outlines) -> None:
        xs, ys = source.longitudes, source.latitudes
        self._rings = _filed(
            QPolygonF([QPointF(xs[i], -to_mercator(ys[i])) for i in ring]) for ring in source.rings
        )

    def rings(self, view: Viewport) -> list[QPolygonF]:
        return _seen(self._rings, view)

    def edges(self, view: Viewport) -> list[QPolygonF]:
        """Gives the rings in short stretches, since stroking all of a continent is slow."""
        return _seen(self._stretches, view)

    def fill(self, painter: QPainter, view: Viewport, colour: Colour) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        for ring in self.rings(view):
            painter.drawPolygon(ring)

    def mask(self, view: Viewport, ratio: float) -> QImage:
        """Makes an image of the view, at so many pixels to one, that is clear outside the rings."""
        image = layer(view.width * ratio, view.height * ratio)
        with QPainter(image) as painter, saved(painter):
            painter.scale(ratio, ratio)
            self.fill(painter, view, "black")
        return image

    @cached_property
    def _stretches(self) -> list[tuple[QRectF, QPolygonF]]:
        return _filed(
            QPolygonF(ring.mid(first, _STRETCH + 1))
            for _, ring in self._rings
            for first in range(0, ring.size() - 1, _STRETCH)
        )


def _filed(lines: Iterable[QPolygonF]) -> list[tuple[QRectF, QPolygonF]]:
    # Padded, since a box with no width meets nothing.
    return [(line.boundingRect().adjusted(0, 0, 1e-6, 1e-6), line) for line in lines]


def _seen(filed: list[tuple[QRectF, QPolygonF]], view: Viewport) -> list[QPolygonF]:
    meets, place = view.area.intersects, view.transform.map
    return [place(line) for bounds, line in filed if meets(bounds)]


@cache
def rough_land() -> Shapes:
    return Shapes(outlines.Outlines("rough-land"))


@cache
def _fine_land() -> Shapes:
    return Shapes(outlines.land())


def land_for(view: Viewport) -> Shapes:
    return _fine_land() if view.scale >= _FINE_FROM else rough_land()


@cache
def banks() -> Shapes:
    return Shapes(outlines.banks())


def paint_plain_coast(painter: QPainter, view: Viewport, inks: Inks) -> None:
    """Paints flat land on a flat sea, which is quick enough to do while the engraving is made."""
    painter.fillRect(view.rect, QColor(inks.sea))
    rough_land().fill(painter, view, mix(inks.land, inks.shores[0], 0.35))
