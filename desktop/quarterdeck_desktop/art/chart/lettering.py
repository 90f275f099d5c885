"""Names: those of places, which are put where there is room, and those of whole seas and lands."""

import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from math import cos, pi, sin
from pathlib import Path

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPolygonF,
    QTransform,
)

from quarterdeck_desktop.art.brushes import pen, saved, tint
from quarterdeck_desktop.art.chart.inks import Inks
from quarterdeck_desktop.art.chart.shapes import rough_land
from quarterdeck_desktop.art.chart.sprites import Sprite, make_sprite
from quarterdeck_desktop.art.chart.viewport import Viewport, extent_of, projected
from quarterdeck_desktop.theme import sans, serif
from quarterdeck_rules.core.record import Record

_LONGEST = 15
"""A line is cut short at so many times its height."""
_GRAIN = 6
"""Pixels to each of those in which land is looked for."""
_SMALLEST_LEGEND, _LARGEST_LEGEND = 12, 27


class Words(Record):
    """A line of text, and how it is lettered."""

    text: str
    size: int
    colour: str
    bold: bool = False
    italic: bool = False
    plain: bool = False
    """In the window's own typeface, as are the GM's notes."""

    @property
    def font(self) -> QFont:
        if self.plain:
            return sans(self.size, bold=self.bold)
        return serif(self.size, bold=self.bold, italic=self.italic)


@lru_cache(maxsize=200)
def lettered(lines: tuple[Words, ...], halo: str, ratio: float, centred: bool = False) -> Sprite:
    """Letters some lines, one under another, from the top left corner."""
    laid, bottom = [], 0.0
    for line in lines:
        metrics = QFontMetricsF(line.font)
        flat = " ".join(line.text.split())
        text = metrics.elidedText(flat, Qt.TextElideMode.ElideRight, line.size * _LONGEST)
        laid.append((line, text, metrics.horizontalAdvance(text), bottom + line.size * 0.76))
        bottom += line.size * 1.02
    widest = max(width for _, _, width, _ in laid)

    def paint(painter: QPainter) -> None:
        for line, text, width, baseline in laid:
            painter.setFont(line.font)
            painter.setPen(QColor(line.colour))
            painter.drawText(QPointF((widest - width) / 2 if centred else 0, baseline), text)

    return make_sprite(QRectF(0, 0, widest, bottom), ratio, paint, halo, 2 + lines[0].size // 14)


class Room:
    """Keeps account of what has been put on a view, so that the next thing goes somewhere else."""

    def __init__(self, view: Viewport, within: QRectF, *, has_land: bool) -> None:
        self._within = within
        self._taken: list[QRectF] = []
        self._land, self._row = b"", 0
        if has_land:
            mask = rough_land().mask(view, 1 / _GRAIN).convertToFormat(QImage.Format.Format_Alpha8)
            self._land, self._row = bytes(mask.constBits()), mask.bytesPerLine()

    def take(self, box: QRectF) -> None:
        self._taken.append(box)

    def take_line(self, line: QPolygonF) -> None:
        points = line.toList()
        for stretch in map(QLineF, points, points[1:]):
            steps = min(200, int(stretch.length() // 12) + 1)
            for step in range(steps):
                if self._within.contains(at := stretch.pointAt(step / steps)):
                    self.take(QRectF(at.x() - 3, at.y() - 3, 6, 6))

    def is_free(self, box: QRectF) -> bool:
        return self._within.contains(box) and not any(map(box.intersects, self._taken))

    def land_in(self, box: QRectF) -> float:
        """Says how much of a box is land, from 0 to 1."""
        box = box & self._within
        left, right = int(box.left() / _GRAIN), int(box.right() / _GRAIN)
        rows = range(int(box.top() / _GRAIN), int(box.bottom() / _GRAIN))
        land = sum(sum(self._land[y * self._row + left : y * self._row + right]) for y in rows)
        return land / 255 / max(1, len(rows) * (right - left))

    def covered(self, box: QRectF) -> float:
        """Says how much a box would hide, counting each thing by its width and its height."""
        return sum((part := box & each).width() + part.height() for each in self._taken)

    def beside(
        self, at: QPointF, size: QRectF, *gaps: float, must: bool = False, afloat: bool = False
    ) -> QRectF | None:
        """Takes the best place for a box at one of those gaps from a point, if any is free.

        It is best close by, to the right, and on open water or else, unless `afloat`, well inland.
        One that `must` be placed takes the least crowded.
        """
        reach = max(gaps) + size.width() + 4
        around = QRectF(at.x() - reach, at.y() - reach, 2 * reach, 2 * reach)
        near = list(filter(around.intersects, self._taken))
        choices = []
        for order, (box, cost) in enumerate(_places_round(at, size, gaps)):
            clashes = sum(map(box.adjusted(-3, -1, 3, 1).intersects, near))
            clashes += 0 if self._within.contains(box) else 1000
            if must or not clashes:
                land = self.land_in(box)
                ashore = 14 * land**0.5 if afloat else 5 * min(land, 1.15 - land)
                choices.append((clashes, cost + ashore, order, box))
        if not choices:
            return None
        self.take(best := min(choices)[-1])
        return best


def _places_round(
    at: QPointF, size: QRectF, gaps: Iterable[float]
) -> Iterator[tuple[QRectF, float]]:
    for rank, gap in enumerate(gaps):
        for step in range(12):
            x, y = cos(step * pi / 6), -sin(step * pi / 6)
            edge, box = max(abs(x), abs(y)), QRectF(size)
            out = QPointF(x * (gap + box.width() / 2 / edge), y * (gap + box.height() / 2 / edge))
            box.moveCenter(at + out)
            yield box, rank * 0.8 + (1 - x) * 0.3


@dataclass(frozen=True, eq=False)
class Legend:
    """The name of a sea or a land, which runs along a curve."""

    text: str
    curve: QPainterPath
    extent: QRectF
    on_land: bool

    def size_at(self, scale: float) -> int:
        """Gives the height of its letters, or 0 if they would be too small or too far apart."""
        spread = self.curve.length() * scale / len(self.text)
        size = round(spread * (0.95 if self.text[-1].isupper() else 1.6))
        readable = _SMALLEST_LEGEND <= size <= _LARGEST_LEGEND * 3
        return min(size, _LARGEST_LEGEND - 4 * self.on_land) if readable else 0

    def letters(self, view: Viewport) -> list[QPainterPath]:
        return [each.translated(-view.left, -view.top) for each in _letters(self, view.scale)]

    def paint(self, painter: QPainter, view: Viewport, inks: Inks) -> None:
        halo = pen(tint(inks.land if self.on_land else inks.sea, 0.6), 5)
        with saved(painter):
            for letter in self.letters(view):
                painter.strokePath(letter, halo)
                painter.fillPath(letter, tint(inks.text if self.on_land else inks.sea_text, 0.85))


@lru_cache(maxsize=40)
def _letters(legend: Legend, scale: float) -> list[QPainterPath]:
    size = legend.size_at(scale)
    font = serif(size, bold=legend.on_land, italic=not legend.on_land)
    curve = QTransform.fromScale(scale, scale).map(legend.curve)
    widths = [QFontMetricsF(font).horizontalAdvance(letter) for letter in legend.text]
    gap, gone, letters = (curve.length() - sum(widths)) / (len(widths) - 1), 0.0, []
    for letter, width in zip(legend.text, widths, strict=True):
        part = curve.percentAtLength(gone + width / 2)
        at, shape = curve.pointAtPercent(part), QPainterPath()
        shape.setFillRule(Qt.FillRule.WindingFill)
        shape.addText(-width / 2, size * 0.3, font, letter)
        placing = QTransform.fromTranslate(at.x(), at.y()).rotate(-curve.angleAtPercent(part))
        letters += [] if letter.isspace() else [placing.map(shape)]
        gone += width + gap
    return letters


@cache
def _legends() -> list[Legend]:
    legends = []
    tables = tomllib.loads(Path(__file__).with_name("legends.toml").read_text("utf-8"))
    for kind, table in tables.items():
        for text, (start, bend, end) in table.items():
            curve = QPainterPath(projected(start))
            curve.quadTo(projected(bend), projected(end))
            legends.append(Legend(text, curve, extent_of((start, bend, end)), kind == "land"))
    return legends


def legends_in(view: Viewport) -> list[Legend]:
    area = view.grown(_LARGEST_LEGEND).area
    return [
        each for each in _legends() if area.intersects(each.extent) and each.size_at(view.scale)
    ]
