"""Water, shallows and land as on an engraved chart, from the hexes that the GM has painted.

Whatever looks random is seeded by its place, so painting one hex changes nothing far from it.
"""

from collections.abc import Collection, Iterator
from math import hypot, sin
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QRadialGradient

from quarterdeck_desktop.art.board import inks
from quarterdeck_desktop.art.board.grid import RADIUS, centre_of, extent, paint_grid
from quarterdeck_desktop.art.board.inks import draw, placed, toward
from quarterdeck_desktop.art.brushes import layer, outline, pen, polygon, tint
from quarterdeck_desktop.art.parchment import grain
from quarterdeck_rules.core.hexes import Heading, Hex
from quarterdeck_rules.core.model import clamp
from quarterdeck_rules.shared.board_view import GroundFigure

Loop = list[QPointF]

_WATERLINES = ((46, 0.1), (33, 0.17), (22, 0.28), (13, 0.42), (6, 0.6))
"""How far out each is, and how dark."""
_RIPPLE = outline("M -20 0 Q -13 4 -7 -1 Q 0 4 6 -1 Q 13 4 19 -1 M -12 6 Q -5 10 1 5 Q 8 10 14 5")
_HILL = outline("M -34 0 C -18 -4 -12 -34 0 -34 C 12 -34 18 -4 34 0")
_HILLSIDE = outline("M 0 -34 C 12 -34 18 -4 34 0 L 6 0 Q 9 -16 0 -34")
_HACHURES = outline(
    "M 5 -32 L 2 -21 M 10 -27 L 6 -14 M 14 -20 L 10 -7 M 19 -12 L 15 -2 M 25 -6 L 22 0"
)
_TRUNK = outline("M -2 0 L 10 0 M 0 0 L 0 -7")
_CROWN = outline("M -5 -6 C -12 -7 -10 -15 -5 -15 C -5 -23 6 -23 6 -15 C 12 -14 11 -6 5 -6 Z")


def paint_coast(painter: QPainter, ground: GroundFigure) -> None:
    land, shallows = _past_the_edge(ground, ground.land), _past_the_edge(ground, ground.shallows)
    loops = [_rounded(loop) for loop in _loops(land)]
    smooth, shore = _path(loops), _path([_roughened(loop) for loop in loops])
    painter.fillRect(extent(ground), QColor(inks.SEA))
    _ripples(painter, ground, land | shallows)
    _inshore_water(painter, smooth)
    if shallows:
        # The sand runs in under the land, so that no deep water shows between them.
        beneath = {near for place in shallows for near in place.neighbours} & land
        _sandbank(painter, shallows | beneath)
    _hatch(painter, smooth)
    paint_grid(painter, ground, tint(inks.SEA_INK, 0.42), 1.4)
    painter.fillPath(shore, QColor(inks.LAND))
    painter.save()
    painter.setClipPath(shore, Qt.ClipOperation.IntersectClip)
    for width in (64, 44, 28, 14):
        painter.strokePath(smooth, pen(tint(inks.SHORE, 0.15), width))
    paint_grid(painter, ground, tint(inks.INK, 0.14), 1.3)
    painter.restore()
    draw(painter, shore, line=2.2)
    _hills_and_woods(painter, ground, land)
    _age(painter, extent(ground))


def _age(painter: QPainter, sheet: QRectF) -> None:
    """Gives it the grain of paper, browned toward the corners."""
    painter.fillRect(sheet, QBrush(grain()))
    browning = QRadialGradient(sheet.center(), hypot(sheet.width(), sheet.height()) / 2)
    browning.setColorAt(0.5, tint(inks.BEAM, 0))
    browning.setColorAt(1, tint(inks.BEAM, 0.2))
    painter.fillRect(sheet, browning)


def _past_the_edge(ground: GroundFigure, places: Collection[Hex]) -> set[Hex]:
    """What touches the edge of the board goes on beyond it."""
    inside = set(places)
    return {
        Hex(column, row)
        for column in range(-2, ground.columns + 2)
        for row in range(-2, ground.rows + 2)
        if (clamp(column, 0, ground.columns - 1), clamp(row, 0, ground.rows - 1)) in inside
    }


def _loops(places: set[Hex]) -> Iterator[Loop]:
    """Walks round each group of hexes and each hole in one, through the middles of their sides."""
    sides = {(place, way) for place in places for way in Heading if place.step(way) not in places}
    while sides:
        (place, way), loop = min(sides), []
        while (place, way) in sides:
            sides.remove((place, way))
            loop.append(centre_of(place) + toward(way.bearing, RADIUS * 0.9))
            ahead = place.step(way.turned(1))
            place, way = (ahead, way.turned(-1)) if ahead in places else (place, way.turned(1))
        yield loop


def _rounded(loop: Loop) -> Loop:
    """Cuts the corners, and lets the line wander a little."""
    for _ in range(2):
        pairs = zip(loop, [*loop[1:], loop[0]], strict=True)
        loop = [point for a, b in pairs for point in (a * 0.75 + b * 0.25, a * 0.25 + b * 0.75)]
    return [point + _wander(point, 31) * 4 for point in loop]


def _roughened(loop: Loop) -> Loop:
    pairs = zip(loop, [*loop[1:], loop[0]], strict=True)
    closer = (a + (b - a) * (third / 3) for a, b in pairs for third in range(3))
    return [point + _wander(point, 7) * 1.5 + _wander(point, 2.3) * 0.7 for point in closer]


def _wander(point: QPointF, wavelength: float) -> QPointF:
    x, y = point.x() / wavelength, point.y() / wavelength
    return QPointF(sin(y * 1.3 + x * 0.4) + sin(x * 0.7), sin(x * 1.1 - y * 0.5) + sin(y * 0.6))


def _path(loops: list[Loop]) -> QPainterPath:
    path = QPainterPath()
    for loop in loops:
        path.addPath(polygon(loop))
    return path


def _chance_at(place: Hex) -> Random:
    return Random(place.column * 1009 + place.row)


def _ripples(painter: QPainter, ground: GroundFigure, not_open: set[Hex]) -> None:
    for place in (Hex(x, y) for x in range(ground.columns) for y in range(ground.rows)):
        chance = _chance_at(place)
        if chance.random() < 0.3 and place not in not_open:
            at = centre_of(place) + toward(chance.uniform(0, 360), 26)
            with placed(painter, at.x(), at.y()):
                painter.strokePath(_RIPPLE, pen(tint(inks.SEA_INK, 0.35), 1))


def _inshore_water(painter: QPainter, shore: QPainterPath) -> None:
    """Bands that deepen in colour toward the shore, each with a line at its outer edge."""
    for reach, darkness in _WATERLINES:
        painter.strokePath(shore, pen(tint(inks.SEA_INK, darkness), reach * 2 + 1.8))
        painter.strokePath(shore, pen(inks.SEA, reach * 2))
        painter.strokePath(shore, pen(tint(inks.INSHORE, darkness + 0.04), reach * 2))


def _hatch(painter: QPainter, shore: QPainterPath) -> None:
    """The engraver's level strokes, which shade the water under the land."""
    strokes = layer(1, 3)
    strokes.setPixelColor(0, 0, tint(inks.INK, 0.3))
    for width in (26, 16, 9):
        painter.strokePath(shore, QPen(QBrush(strokes), width))


def _sandbank(painter: QPainter, places: set[Hex]) -> None:
    bank = _path([_rounded(loop) for loop in _loops(places)])
    painter.fillPath(bank, tint(inks.SAND, 0.85))
    painter.strokePath(bank, inks.dashed(inks.INK, 2, (0.1, 5)))
    grains = []
    for place in places:
        chance, centre = _chance_at(place), centre_of(place)
        grains += [
            centre + QPointF(x + chance.uniform(-3, 3), y + chance.uniform(-3, 3))
            for x in range(-43, 47, 8)
            for y in range(-50, 54, 8)
        ]
    painter.save()
    painter.setClipPath(bank, Qt.ClipOperation.IntersectClip)
    painter.setPen(pen(tint(inks.INK, 0.5), 1.4))
    painter.drawPoints(grains)
    painter.restore()


def _hills_and_woods(painter: QPainter, ground: GroundFigure, land: set[Hex]) -> None:
    """Hills stand inland, and trees nearer the water."""
    things = []
    for place in filter(ground.holds, land):
        chance, inland = _chance_at(place), land.issuperset(place.neighbours)
        hilly, turn = inland and chance.random() < 0.75, chance.uniform(0, 360)
        count = 3 if hilly else chance.choice((0, 1, 3, 4))
        for index in range(count):
            at = centre_of(place) + toward(turn + 360 * index / count, 34 if inland else 17)
            things.append((at.y() + 12, at.x(), hilly, chance.uniform(0.8, 1.2)))
    for y, x, hilly, size in sorted(things):
        with placed(painter, x, y, scale=size):
            if hilly:
                draw(painter, _HILL, inks.SAND, line=0)
                draw(painter, _HILLSIDE, tint(inks.BEAM, 0.35), line=0)
                draw(painter, _HILL, line=1.3)
                draw(painter, _HACHURES, line=0.7)
            else:
                draw(painter, _TRUNK)
                draw(painter, _CROWN, inks.LEAF, line=0.9)
