"""The sea and the land, engraved. It is safe to call from any thread.

Every pattern is fixed to the world and not to the view, so that two views join without a seam.
"""

import random
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from math import cos, exp, floor, pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient, QTransform

from quarterdeck_desktop.art.brushes import layer, linear, mix, pen, saved, smooth_step, tint
from quarterdeck_desktop.art.chart.inks import Inks
from quarterdeck_desktop.art.chart.ornaments import hill, tree
from quarterdeck_desktop.art.chart.shapes import banks, land_for
from quarterdeck_desktop.art.chart.sprites import spread
from quarterdeck_desktop.art.chart.viewport import Viewport, projected_box
from quarterdeck_desktop.art.parchment import grain
from quarterdeck_rules.chart.geo import Box, Point
from quarterdeck_rules.chart.grids import height_at

_MARGIN = 40
"""Pixels beyond a view from which a coast can still touch it."""
_STEPS, _STEP = 8, 4
_WATERLINES = ((5.5, 0.42), (9.5, 0.3), (14.5, 0.2), (21, 0.11))
"""How many pixels off shore each is, and how strong."""
_HILLS_APART, _HILLS_FROM = 15, 10
_STIPPLE = 96
_STAIN = "#8f6824"
_BRITISH = (
    Box(17.5, -78.6, 18.7, -76),
    Box(23.35, -79.4, 27.5, -72),
    Box(21.6, -76, 23.5, -70),
    Box(20.85, -74, 21.6, -70),
    Box(16.6, -63, 18.3, -61.5),
    Box(13, -60, 13.5, -59),
    Box(30.7, -84, 53, -52),
    Box(50.95, -11, 61, 1.8),
    Box(49.9, -7, 50.95, 1),
)
_FRENCH = (
    Box(17.8, -74.6, 19.8, -71.75),
    Box(19.8, -73.6, 20.2, -71.75),
    Box(11.9, -62, 16.55, -60.7),
    Box(43.35, -5.3, 49.8, 7),
    Box(-21.5, 55, -19.8, 58),
)
_Mode = QPainter.CompositionMode


def engrave(
    view: Viewport, inks: Inks, ratio: float, roses: Sequence[Point], *, with_banks: bool = True
) -> QImage:
    """Engraves a view at so many pixels to one, with rhumbs from where each rose is to be."""
    image, wide = layer(view.width * ratio, view.height * ratio), view.grown(_MARGIN)
    image.fill(inks.sea)
    coarse = _coarse_mask(wide)
    with QPainter(image) as painter, saved(painter):
        painter.scale(ratio, ratio)
        painter.translate(-_MARGIN, -_MARGIN)
        _paint_rhumbs(painter, wide, inks, roses)
        full = QSize(round(wide.width * ratio), round(wide.height * ratio))
        painter.drawImage(wide.rect, _coloured(_nearness(coarse), full, _offshore(inks)))
        if with_banks:
            _paint_banks(painter, wide, inks, ratio)
        painter.drawImage(wide.rect, _land(wide, inks, ratio, coarse))
        painter.setPen(pen(inks.coast, 1.1 if view.scale > _HILLS_FROM else 0.7))
        for edge in land_for(view).edges(wide):
            painter.drawPolyline(edge)
        if view.scale > _HILLS_FROM:
            _paint_hills(painter, wide, inks, ratio, coarse)
    image.setDevicePixelRatio(ratio)
    return image


def _coarse_mask(view: Viewport) -> QImage:
    """Masks the land at half size, with an edge so that the least islet has its pixel."""
    land = land_for(view)
    mask = land.mask(view, 0.5)
    with QPainter(mask) as painter, saved(painter):
        painter.scale(0.5, 0.5)
        painter.setPen(pen("black", 2))
        for edge in land.edges(view):
            painter.drawPolyline(edge)
    return mask


def _nearness(mask: QImage) -> QImage:
    """Piles up ever larger copies of a mask, so that opacity falls evenly with distance from it."""
    pile = layer(mask.width(), mask.height())
    with QPainter(pile) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_Plus)
        for _ in range(_STEPS):
            painter.drawImage(0, 0, _faded(mask))
            mask = spread(mask, _STEP / 2)
    return _resized(_resized(pile, pile.size() / 2), pile.size())


def _faded(mask: QImage) -> QImage:
    faint = layer(mask.width(), mask.height())
    with QPainter(faint) as painter:
        painter.setOpacity(1 / _STEPS)
        painter.drawImage(0, 0, mask)
    return faint


def _resized(image: QImage, size: QSize) -> QImage:
    return image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)


def _coloured(field: QImage, size: QSize, table: list[int]) -> QImage:
    """Enlarges a field, and gives each opacity in it the colour that the table has for it."""
    levels = _resized(field, size).convertToFormat(QImage.Format.Format_Alpha8)
    levels.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    levels.setColorTable(table)
    return levels.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


@cache
def _offshore(inks: Inks) -> list[int]:
    """Gives the wash and the waterlines, by nearness to the land."""
    table = []
    for level in range(256):
        off = (1 - level / 255) * _STEPS * _STEP
        line = max(power * exp(-(((off - at) / 0.6) ** 2)) for at, power in _WATERLINES)
        wash = 0.44 * (1 - smooth_step(off / (_STEPS * _STEP))) ** 1.6
        both = line + wash * (1 - line)
        table.append(tint(mix(inks.wash, inks.waterline, line / (both or 1)), both).rgba())
    return table


@cache
def _inshore() -> list[int]:
    """Gives the strength of a shore's colour, by how much land there is round about."""
    return [tint("black", 1.5 * (1 - level / 255)).rgba() for level in range(256)]


def _land(view: Viewport, inks: Inks, ratio: float, coarse: QImage) -> QImage:
    """Fills the land, and colours its shores by the crown that claims them."""
    shores = layer(coarse.width(), coarse.height())
    shores.fill(inks.shores[0])
    blurred = _resized(_resized(coarse, coarse.size() / 4), coarse.size() / 2)
    with QPainter(shores) as painter:
        placing = view.transform * QTransform.fromScale(0.5, 0.5)
        for colour, boxes in zip(inks.shores[1:], (_BRITISH, _FRENCH), strict=True):
            for box in boxes:
                painter.fillRect(placing.mapRect(projected_box(box)), colour)
        painter.setCompositionMode(_Mode.CompositionMode_DestinationIn)
        painter.drawImage(0, 0, _coloured(blurred, coarse.size(), _inshore()))
    land = land_for(view).mask(view, ratio)
    with QPainter(land) as painter, saved(painter):
        painter.setCompositionMode(_Mode.CompositionMode_SourceAtop)
        painter.fillRect(land.rect(), inks.land)
        painter.drawImage(land.rect(), shores)
    return land


def _paint_rhumbs(painter: QPainter, view: Viewport, inks: Inks, roses: Iterable[Point]) -> None:
    """Rules the thirty-two points from each rose."""
    for centre in map(view.pixel_of, roses):
        reach = QLineF(centre, view.rect.center()).length() + view.width + view.height
        for point in range(16):
            arm = QPointF(cos(point * pi / 16), sin(point * pi / 16)) * reach
            painter.setPen(pen(inks.rhumbs[2 if point % 2 else 1 if point % 4 else 0], 0.8))
            painter.drawLine(centre - arm, centre + arm)


def _paint_banks(painter: QPainter, view: Viewport, inks: Inks, ratio: float) -> None:
    stipple, edge = QBrush(_stipple(inks, ratio)), pen(tint(inks.stipple, 0.8), 1.2)
    shift = QTransform.fromTranslate(-view.left % _STIPPLE, -view.top % _STIPPLE)
    stipple.setTransform(shift.scale(1 / ratio, 1 / ratio))
    edge.setDashPattern([0.1, 3])
    painter.setPen(edge)
    painter.setBrush(stipple)
    for ring in banks().rings(view):
        painter.drawPolygon(ring)


@cache
def _stipple(inks: Inks, ratio: float) -> QImage:
    image, scatter = layer(_STIPPLE * ratio, _STIPPLE * ratio), random.Random(4)
    image.fill(tint(inks.bank, 0.72))
    with QPainter(image) as painter, saved(painter):
        painter.scale(ratio, ratio)
        painter.setPen(pen(tint(inks.stipple, 0.55), 1.05))
        for x, y in product(range(0, _STIPPLE, 4), repeat=2):
            painter.drawPoint(QPointF(x + scatter.uniform(0.4, 3.6), y + scatter.uniform(0.4, 3.6)))
    return image


def _paint_hills(painter: QPainter, view: Viewport, inks: Inks, ratio: float, land: QImage) -> None:
    """Scatters hills on the high ground and trees on the low, from north to south."""
    inside = view.rect.adjusted(14, 14, -14, -14)

    def cells(start: float, length: int) -> range:
        return range(floor(start / _HILLS_APART), floor((start + length) / _HILLS_APART) + 1)

    def is_inland(at: QPointF) -> bool:
        corners = (at + QPointF(x, y) for x, y in ((-11, 3), (11, 3), (0, -11), (0, 4)))
        return all(QColor.fromRgba(land.pixel((c / 2).toPoint())).alpha() > 250 for c in corners)

    for row, column in product(cells(view.top, view.height), cells(view.left, view.width)):
        across, down, luck = _luck(row % 61, column % 67)
        at = QPointF(column + across, row + down) * _HILLS_APART - QPointF(view.left, view.top)
        if inside.contains(at) and is_inland(at):
            if (height := height_at(view.point_at(at))) and luck < 0.35 + 0.2 * height:
                hill(inks, height, ratio).stamp(painter, at)
            elif not height and luck < 0.1:
                tree(inks, ratio).stamp(painter, at)


@cache
def _luck(row: int, column: int) -> tuple[float, float, float]:
    scatter = random.Random(row * 100 + column)
    return scatter.random(), scatter.random(), scatter.random()


def paint_age(painter: QPainter, box: QRectF) -> None:
    """Stains a sheet, folds it in three and darkens its edges."""
    scatter = random.Random(7)
    with saved(painter):
        for coarseness, strength in ((190, 0.1), (60, 0.06), (14, 0.035)):
            size = (box.size() / coarseness).toSize() + QSize(2, 2)
            width, height = size.width(), size.height()
            dots = scatter.randbytes(width * height)
            stains = QImage(dots, width, height, width, QImage.Format.Format_Indexed8)
            stains.setColorTable(
                [tint(_STAIN, strength * (n / 255) ** 2).rgba() for n in range(256)]
            )
            painter.drawImage(box, _resized(stains, size * 2))
        painter.fillRect(box, QBrush(grain()))
        for third in (1, 2):
            fold = QRectF(box.x() + box.width() * third / 3 - 16, box.y(), 32, box.height())
            shade = ((0, tint(_STAIN, 0)), (0.48, tint(_STAIN, 0.13)))
            light = ((0.53, tint("#fff8e0", 0.2)), (1, tint("#fff8e0", 0)))
            painter.fillRect(fold, linear(fold.topLeft(), fold.topRight(), *shade, *light))
        edges = QRadialGradient(0.5, 0.5, 0.74)
        edges.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        for place, strength in ((0.55, 0), (0.85, 0.18), (1, 0.42)):
            edges.setColorAt(place, tint("#70440f", strength))
        painter.fillRect(box, edges)
