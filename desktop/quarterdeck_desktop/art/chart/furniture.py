"""What a finished sheet has besides the sea: its border, its scale and its title."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, floor

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QPainter, QPen

from quarterdeck_desktop.art.brushes import pen, saved, tint
from quarterdeck_desktop.art.chart.inks import Inks
from quarterdeck_desktop.art.chart.lettering import Words, lettered
from quarterdeck_desktop.art.chart.ornaments import draw, paint_cartouche
from quarterdeck_desktop.art.chart.signs import round_leagues
from quarterdeck_desktop.art.chart.sprites import Sprite, make_sprite
from quarterdeck_desktop.art.chart.viewport import Viewport
from quarterdeck_desktop.theme import serif

_ACROSS, _DOWN = 220, 128
_LONGEST_SCALE = 300


def paint_border(painter: QPainter, view: Viewport, inks: Inks, *, graduated: bool) -> None:
    """Rules a border round a view. A graduated one is chequered and numbered in degrees."""

    def rule(out: float, width: float, colour: QColor) -> None:
        painter.setPen(QPen(colour, width, j=Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(view.rect + QMarginsF(out, out, out, out))

    with saved(painter):
        painter.setBrush(QBrush())
        rule(19, 22, tint(inks.gold, 0.25))
        for out, width in ((0, 1.3), (8, 1), (30, 1), (34, 3)):
            rule(out, width, QColor(inks.coast))
        if graduated:
            _graduate(painter, view, inks)


def _graduate(painter: QPainter, view: Viewport, inks: Inks) -> None:
    step = next((each for each in (0.1, 0.2, 0.5, 1, 2) if each * view.scale > 18), 5)
    box, right, bottom = view.box, view.width, view.height
    painter.setFont(serif(19))

    def steps(least: float, most: float) -> Iterator[tuple[int, float]]:
        return ((n, n * step) for n in range(floor(least / step), ceil(most / step)))

    def number(degrees: float, sign: str, *places: tuple[float, float]) -> None:
        for x, y in places:
            room = QRectF(x - 30, y - 14, 60, 28)
            painter.drawText(room, Qt.AlignmentFlag.AlignCenter, f"{abs(degrees):g}{sign}")

    for n, east in steps(box.west, box.east):
        start, end = (view.pixel_of((0, each)).x() for each in (east, east + step))
        for y in (-6, bottom + 2) if n % 2 else ():
            painter.fillRect(
                QRectF(QPointF(max(0, start), y), QPointF(min(right, end), y + 4)), inks.coast
            )
        if n % 10 == 0 and start > 0:
            number(east, "°", (start, -19), (start, bottom + 19))
    for n, north in steps(box.south, box.north):
        end, start = (view.pixel_of((each, 0)).y() for each in (north, north + step))
        for x in (-6, right + 2) if n % 2 else ():
            painter.fillRect(
                QRectF(QPointF(x, max(0, start)), QPointF(x + 4, min(bottom, end))), inks.coast
            )
        if n % 10 == 0 and end < bottom:
            number(north, "", (-19, end), (right + 19, end))


@lru_cache(maxsize=2)
def scale_of_leagues(leagues_a_pixel: float, inks: Inks, ratio: float) -> Sprite:
    leagues = round_leagues(leagues_a_pixel * _LONGEST_SCALE)
    length = min(_LONGEST_SCALE, leagues / leagues_a_pixel)

    def paint(painter: QPainter) -> None:
        def write(text: str, size: int, x: float, y: float, italic: bool = False) -> None:
            words = lettered((Words(text, size, inks.text, italic=italic),), inks.halo, ratio)
            words.stamp(painter, QPointF(x - words.box.width() / 2, y))

        painter.setPen(pen(inks.coast))
        for part in range(10):
            painter.setBrush(QColor(inks.coast if part % 2 else inks.halo))
            painter.drawRect(QRectF(length * part / 10, 0, length / 10, 7))
        for half in range(3):
            write(f"{leagues * half / 2:g}", 20, length * half / 2, 12)
        write("A Scale of Leagues", 22, length / 2, -28, italic=True)

    return make_sprite(QRectF(-22, -30, length + 44, 64), ratio, paint)


@lru_cache(maxsize=2)
def cartouche(sea: str, ship: str, date: str, run: str, inks: Inks, ratio: float) -> Sprite:
    def paint(painter: QPainter) -> None:
        paint_cartouche(painter, inks, _ACROSS, _DOWN)
        shift = 0 if run else 12
        for baseline, words in (
            (-70, Words("A New & Correct Chart of", 28, inks.text, italic=True)),
            (-16, Words(sea.upper(), 54, inks.text, bold=True)),
            (36, Words(ship, 29, inks.text, italic=True)),
            (73, Words(date, 35, inks.track, bold=True)),
            (99, Words(run, 22, inks.text, italic=True)),
        ):
            _write_centred(painter, words, baseline + shift)
        painter.translate(0, shift + 2)
        painter.setPen(pen(inks.coast, 0.9))
        draw(painter, "M -140 0 L -12 0 M 12 0 L 140 0 M -7 0 L 0 -4 L 7 0 L 0 4 Z", inks.track)

    box = QRectF(-_ACROSS, -_DOWN, 2 * _ACROSS, 2 * _DOWN)
    return make_sprite(box + QMarginsF(38, 36, 38, 36), ratio, paint)


def _write_centred(painter: QPainter, words: Words, baseline: float) -> None:
    """Writes a line across the cartouche, smaller if it is long, and cut short if it must be."""
    room, font = 2 * _ACROSS - 66, words.font
    width = QFontMetricsF(font).horizontalAdvance(words.text) or 1
    font.setPixelSize(max(22, min(words.size, floor(words.size * (room - 4) / width))))
    text = QFontMetricsF(font).elidedText(words.text, Qt.TextElideMode.ElideRight, room)
    painter.setFont(font)
    painter.setPen(QColor(words.colour))
    painter.drawText(QPointF(-QFontMetricsF(font).horizontalAdvance(text) / 2, baseline), text)
