"""Whole sheets of engraving, made off the window's thread and kept."""

from collections import deque
from concurrent.futures import Future
from itertools import product

from PySide6.QtGui import QImage, QPainter

from quarterdeck_desktop.art.chart.engraving import engrave, paint_age
from quarterdeck_desktop.art.chart.inks import Inks
from quarterdeck_desktop.art.chart.tiles import ENGRAVER
from quarterdeck_desktop.art.chart.viewport import Viewport
from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.core.record import Record

BORDER = 48
_PIECE = 336
_MOST = 2


class Plate(Record):
    view: Viewport
    inks: Inks
    ratio: float
    roses: tuple[Point, ...]
    engraving: Future[QImage]

    @property
    def best_so_far(self) -> QImage | None:
        """Its engraving, or until that is made, one of the same view with other rhumbs."""
        alike = (each for each in _KEPT if (each.view, each.inks) == (self.view, self.inks))
        return next((p.engraving.result() for p in (self, *alike) if p.engraving.done()), None)


_KEPT: deque[Plate] = deque()


def plate(view: Viewport, inks: Inks, ratio: float, roses: tuple[Point, ...]) -> Plate:
    """Finds or orders a sheet that has the view in it, within a blank border."""
    wanted = view, inks, ratio, roses
    for each in _KEPT:
        if (each.view, each.inks, each.ratio, each.roses) == wanted:
            return each
    # One of another view is no stand-in, and is let go before the new one takes its memory.
    while _KEPT and (len(_KEPT) == _MOST or _KEPT[-1].view != view):
        _KEPT.pop().engraving.cancel()
    _KEPT.appendleft(Plate(*wanted, ENGRAVER.submit(_engrave, *wanted)))
    return _KEPT[0]


def _engrave(view: Viewport, inks: Inks, ratio: float, roses: tuple[Point, ...]) -> QImage:
    whole = view.grown(BORDER)
    image = QImage(
        round(whole.width * ratio), round(whole.height * ratio), QImage.Format.Format_RGB888
    )
    image.setDevicePixelRatio(ratio)
    image.fill(inks.halo)
    with QPainter(image) as painter:
        painter.setClipRect(view.rect.translated(BORDER, BORDER))
        # In pieces, since the working images of a whole sheet would take six times its memory.
        for x, y in product(range(0, view.width, _PIECE), range(0, view.height, _PIECE)):
            piece = Viewport(view.left + x, view.top + y, _PIECE, _PIECE, view.scale)
            painter.drawImage(BORDER + x, BORDER + y, engrave(piece, inks, ratio, roses))
        painter.setClipping(False)
        if inks.aged:
            paint_age(painter, whole.rect)
    return image
