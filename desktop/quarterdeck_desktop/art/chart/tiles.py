"""The engraving in squares, which are made off the window's thread and kept."""

from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import product
from math import floor

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtGui import QImage, QPainter

from quarterdeck_desktop.art.brushes import saved
from quarterdeck_desktop.art.chart.engraving import engrave
from quarterdeck_desktop.art.chart.inks import Inks
from quarterdeck_desktop.art.chart.lettering import legends_in
from quarterdeck_desktop.art.chart.ornaments import rose
from quarterdeck_desktop.art.chart.shapes import paint_plain_coast
from quarterdeck_desktop.art.chart.viewport import Viewport
from quarterdeck_rules.core.record import Record

ENGRAVER = ThreadPoolExecutor(1, "engraver")
SIDE = 256
_KEPT = 1.5
"""So many times the tiles that are in view."""
_ROSES = ((24.6, -70.2), (15.2, -67.2), (21.0, -42.0), (-8.0, -16.0), (2.0, 64.0))
_ROSE_RADIUS, _ROSES_FROM = 46, 20


class Style(Record):
    """All that a tile depends on but its place."""

    scale: float
    inks: Inks
    ratio: float
    banks: bool


Tile = tuple[Style, int, int]


class Tiles(QObject):
    """Paints a view with the tiles that it has. It makes do for the rest, until they come."""

    arrived = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._kept: OrderedDict[Tile, QImage] = OrderedDict()
        self._ordered: dict[Tile, Future[QImage]] = {}
        self._most = 0.0
        self._last_whole: Style | None = None
        self._poll = QTimer(self, interval=25)
        self._poll.timeout.connect(self._collect)

    @property
    def busy(self) -> bool:
        return bool(self._ordered)

    def order(self, view: Viewport, style: Style) -> None:
        """Has the view's missing tiles engraved, from the middle out, in place of any others."""
        wanted = _tiles_of(view, style)
        self._most = len(wanted) * _KEPT
        for tile in self._ordered.keys() - wanted:
            self._ordered.pop(tile).cancel()
        for tile in sorted(wanted, key=lambda each: _off_centre(each, view)):
            if tile not in self._kept and tile not in self._ordered:
                self._ordered[tile] = ENGRAVER.submit(_engrave_tile, *tile)
                self._poll.start()

    def cancel(self) -> None:
        while self._ordered:
            self._ordered.popitem()[1].cancel()

    def paint(self, painter: QPainter, view: Viewport, style: Style) -> None:
        wanted = _tiles_of(view, style)
        if all(tile in self._kept for tile in wanted):
            self._last_whole = style
        else:
            self._make_do(painter, view, style)
        for tile in filter(self._kept.__contains__, wanted):
            self._kept.move_to_end(tile)
            painter.drawImage(_place_of(tile, view).topLeft(), self._kept[tile])

    def _make_do(self, painter: QPainter, view: Viewport, style: Style) -> None:
        """Paints the plain coast, and over it whatever is left from before a zoom."""
        paint_plain_coast(painter, view, style.inks)
        last = self._last_whole
        if last and last != style and last.inks == style.inks and style.scale < last.scale * 4:
            for tile, image in self._kept.items():
                if tile[0] == last and (place := _place_of(tile, view)).intersects(view.rect):
                    painter.drawImage(place, image)

    def _collect(self) -> None:
        done = [tile for tile, order in self._ordered.items() if order.done()]
        for tile in done:
            self._kept[tile] = self._ordered.pop(tile).result()
        while len(self._kept) > self._most:
            self._kept.popitem(last=False)
        if not self._ordered:
            self._poll.stop()
        if done:
            self.arrived.emit()


def _tiles_of(view: Viewport, style: Style) -> list[Tile]:
    columns = range(floor(view.left / SIDE), floor((view.left + view.width) / SIDE) + 1)
    rows = range(floor(view.top / SIDE), floor((view.top + view.height) / SIDE) + 1)
    return [(style, column, row) for row, column in product(rows, columns)]


def _place_of(tile: Tile, view: Viewport) -> QRectF:
    style, column, row = tile
    side = SIDE * view.scale / style.scale
    return QRectF(column * side - view.left, row * side - view.top, side, side)


def _off_centre(tile: Tile, view: Viewport) -> float:
    return (_place_of(tile, view).center() - view.rect.center()).manhattanLength()


def _engrave_tile(style: Style, column: int, row: int) -> QImage:
    view, inks = Viewport(column * SIDE, row * SIDE, SIDE, SIDE, style.scale), style.inks
    image = engrave(view, inks, style.ratio, _ROSES, with_banks=style.banks)
    with QPainter(image) as painter:
        for legend in legends_in(view):
            legend.paint(painter, view, inks)
        with saved(painter):
            painter.setOpacity(0.75)
            for at in _ROSES if style.scale >= _ROSES_FROM else ():
                rose(inks, _ROSE_RADIUS, style.ratio).stamp(painter, view.pixel_of(at))
    return image.convertToFormat(QImage.Format.Format_RGB888)
