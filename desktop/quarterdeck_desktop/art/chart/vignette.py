"""A small chart of a stretch of the track, for a recap."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QBrush, QImage, QPainter

from quarterdeck_desktop.art.brushes import layer, pen, saved
from quarterdeck_desktop.art.chart.engraving import engrave
from quarterdeck_desktop.art.chart.framing import framing
from quarterdeck_desktop.art.chart.inks import PARCHMENT, Inks
from quarterdeck_desktop.art.chart.lettering import Room, Words, lettered
from quarterdeck_desktop.art.chart.signs import dotted, our_ship, sign
from quarterdeck_desktop.art.chart.viewport import Viewport, extent_of
from quarterdeck_rules.chart.geo import CHARTED
from quarterdeck_rules.chart.view import Sign, Whereabouts
from quarterdeck_rules.core.words import short_date

_HEIGHT, _RATIO, _CLOSEST = 340, 2, 60
_MARGIN = QSizeF(70, 44)


def paint_track(
    painter: QPainter, box: QRectF, figure: Whereabouts, inks: Inks = PARCHMENT
) -> None:
    """Fills a box of any size with the track and its events. On another sea there is no coast."""
    if figure.track:
        with saved(painter):
            painter.drawImage(
                box, _picture(figure, round(_HEIGHT * box.width() / box.height()), inks)
            )


@lru_cache(maxsize=2)
def _picture(figure: Whereabouts, width: int, inks: Inks) -> QImage:
    size, is_real = QSizeF(max(width, 240), _HEIGHT), CHARTED.holds(figure.track[0])
    if is_real:
        view = framing(figure.track, size, _CLOSEST, _MARGIN)
        image = engrave(view, inks, _RATIO, [view.point_at(view.rect.topRight())])
    else:
        view = Viewport.fitting(extent_of(figure.track).adjusted(-1, -1, 1, 1), size)
        image = layer(view.width * _RATIO, view.height * _RATIO)
        image.setDevicePixelRatio(_RATIO)
        image.fill(inks.sea)
    room, line = Room(view, view.rect, has_land=is_real), view.line_of(figure.track)
    ship = our_ship(inks, 44, line.last().x() > line.first().x(), False, _RATIO)
    room.take_line(line)
    room.take(ship.box.translated(line.last()))
    with QPainter(image) as painter, saved(painter):
        painter.setPen(dotted(inks.track, 3.4, 1.9))
        painter.drawPolyline(line)
        for event in reversed(figure.events):
            at = view.pixel_of(event.at)
            date = Words(short_date(event.date), 14, inks.track, bold=True)
            words = lettered(
                (date, Words(event.text, 17, inks.text, italic=True)), inks.halo, _RATIO
            )
            sign(Sign.PORT, inks.port, inks, 4, _RATIO).stamp(painter, at)
            if place := room.beside(at, words.box, 10, 24):
                words.stamp(painter, place.topLeft())
        ship.stamp(painter, line.last())
        painter.setPen(pen(inks.coast, 3))
        painter.setBrush(QBrush())
        painter.drawRect(view.rect)
    return image
