"""A hull: its lines, planking, guns, stern windows and people."""

import random
from math import ceil, cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from quarterdeck_desktop.art.brushes import glow, linear, mix, pen, polygon, tint
from quarterdeck_desktop.art.ships.space import Point, face, line, project, steps
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.player_view import Gauge

NEAR, FAR = 1, -1
_GILT, _PORT, _LID, _LAMP = "#d0a050", "#0b080a", "#9c3222", "#ffc866"
_COATS = ("#c9b79c", "#8c2f24", "#27344a", "#1b1820", "#d8c8aa", "#4a3a2c")
_FACES = ("#c48a5e", "#7a4a2e", "#4d2e1e")
_MOST_PORTS_A_DECK = 12
# Where shot strikes, as parts of her length and of her side, in the order that it does.
_HOLES = ((0.47, 0.24), (0.22, 0.3), (0.68, 0.28), (0.35, 0.88), (0.1, 0.4), (0.8, 0.42))


def lost(track: Gauge, parts: int) -> int:
    """How many of so many parts to draw as lost: one at the first scratch, all only at the last."""
    if track.value >= track.full:
        return 0
    return max(1, parts * (track.full - track.value) // track.full)


class Hull(Record):
    length: float
    beam: float
    freeboard: float

    def at(self, along: float, up: float, side: float = NEAR) -> Point:
        """A point on her side: 0 to 1 from stern to stem, and from waterline to rail."""
        rail = self.freeboard * (1 + 0.52 * (1 - along) ** 3 + 0.33 * along**3)
        bow = 1 - max(0.0, (along - 0.55) / 0.45) ** 2.6
        quarter = 1 - 0.32 * max(0.0, (0.45 - along) / 0.45) ** 2
        tuck = 1 - 0.45 * max(0.0, 1 - along * 5) * min(1.0, max(0.0, 1 - up * 2.4))
        width = self.beam / 2 * bow * quarter * tuck * (1 - 0.55 * (up - 0.4) ** 2)
        rake = (along**5 * 0.083 - (1 - along) ** 6 * 0.05) * self.length * up
        return self.length * (along - 0.5) + rake, side * width, rail * up

    def rail_at(self, x: float, side: float) -> Point:
        return self.at(min(1, max(0, 0.5 + x / self.length)), 0.95, side)

    def strake(self, up: float, side: float = NEAR) -> list[Point]:
        return [self.at(along, up, side) for along in steps(20)]

    def transom(self, across: float, up: float) -> Point:
        """A point on her stern: −1 to 1 across it, and 0 to 1 up it."""
        x, y, z = self.at(0, up)
        camber = 1 - across**2
        return x - 0.35 * camber, y * across, z + 0.16 * self.freeboard * camber * up**2


def paint_deck(painter: QPainter, hull: Hull) -> None:
    face(painter, [*hull.strake(1, FAR), *hull.strake(0.6, FAR)[::-1]], "#54241e")
    face(painter, [*hull.strake(0.76, FAR), *hull.strake(0.76)[::-1]], "#5a4030")
    line(painter, hull.strake(1, FAR), _GILT, 0.12)


def paint_hull(painter: QPainter, hull: Hull, band: str) -> None:
    """Paints her people, and in front of them her near side and her stern."""
    scatter = random.Random(5)
    for _ in range(round(hull.length * 1.2)):
        x, y, z = hull.at(scatter.uniform(0.05, 0.9), 1)
        _paint_hand(painter, project((x, y * scatter.uniform(0, 0.85), z - 0.8)), scatter)
    stern, stem = project(hull.at(0, 0.5)), project(hull.at(1, 0.5))
    paints = ((0, "#1c1a1c"), (0.12, "#4d3020"), (0.36, "#141013"), (0.48, band), (0.82, "#33201b"))
    for up, colour in paints:
        shaded, lit = mix(colour, "#141626", 0.45), mix(colour, "#ff9c40", 0.14)
        light = linear(stern, stem, (0, shaded), (0.5, colour), (0.8, lit), (1, colour))
        painter.fillPath(polygon(map(project, [*hull.strake(up), *hull.strake(1)[::-1]])), light)
    for up in steps(10)[1:-1]:
        line(painter, hull.strake(up), tint("#0a080c", 0.3), 0.03)
    for up, width in ((1, 0.15), (0.82, 0.06), (0.48, 0.06)):
        line(painter, hull.strake(up), _GILT, width)
    _paint_stern(painter, hull)


def paint_ports_and_holes(painter: QPainter, hull: Hull, timbers: Gauge, guns: Gauge) -> None:
    """Paints the parts of her side that a hit changes."""
    scatter = random.Random(5)
    _paint_guns(painter, hull, guns)
    for along, up in _HOLES[: lost(timbers, len(_HOLES))]:
        painter.setPen(pen("#c8975c", 0.07))
        painter.setBrush(QColor(_PORT))
        size = min(0.62, hull.freeboard * 0.25)
        painter.drawPolygon(splinters(project(hull.at(along, up)), size, scatter))


def splinters(centre: QPointF, size: float, scatter: random.Random) -> list[QPointF]:
    """The corners of a ragged hole."""
    reaches = (size * scatter.uniform(0.75, 1.2) * (1 if n % 2 else 0.62) for n in range(14))
    return [centre + QPointF(cos(n * pi / 7), sin(n * pi / 7)) * r for n, r in enumerate(reaches)]


def _paint_hand(painter: QPainter, feet: QPointF, scatter: random.Random) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(scatter.choice(_COATS)))
    painter.drawRoundedRect(QRectF(feet.x() - 0.27, feet.y() - 1.32, 0.54, 1.3), 0.18, 0.18)
    painter.setBrush(QColor(scatter.choice(_FACES)))
    painter.drawEllipse(head := feet - QPointF(0, 1.5), 0.16, 0.18)
    painter.setBrush(QColor(scatter.choice(("#120f14", "#a3372a"))))
    painter.drawEllipse(head - QPointF(0, 0.15), 0.24, 0.09)


def _paint_guns(painter: QPainter, hull: Hull, guns: Gauge) -> None:
    """Paints one side's ports. One whose gun is knocked out gapes, with no lid and no muzzle."""
    ports = min(ceil(guns.full / 2), 2 * _MOST_PORTS_A_DECK)
    across = ports if ports <= _MOST_PORTS_A_DECK else ceil(ports / 2)
    half, working = min(0.42, hull.freeboard * 0.2) / hull.length, ports - lost(guns, ports)
    for port in range(ports):
        deck, place = divmod(port, across)
        along, sill = 0.1 + 0.74 * (place + 0.5 + deck * 0.3) / across, 0.54 - deck * 0.38
        aft, fore = hull.at(along - half, sill + 0.21), hull.at(along + half, sill + 0.21)
        face(painter, (hull.at(along - half, sill), hull.at(along + half, sill), fore, aft), _PORT)
        if port < working:
            raised = [(x, y + 0.55, z + 0.38) for x, y, z in (fore, aft)]
            face(painter, (aft, fore, *raised), _LID)
            x, y, z = hull.at(along, sill + 0.1)
            line(painter, ((x, y, z), (x, y + 1, z)), "#15151b", 0.3)
            line(painter, ((x, y, z + 0.11), (x, y + 1, z + 0.11)), _GILT, 0.05)


def _paint_stern(painter: QPainter, hull: Hull) -> None:
    def across(up: float) -> list[Point]:
        return [hull.transom(2 * part - 1, up) for part in steps(10)]

    for low, high, colour in ((0, 0.42, "#1d1517"), (0.4, 0.8, "#2b1a19"), (0.78, 1, "#5a211c")):
        face(painter, [*across(low), *across(high)[::-1]], colour)
    for up in (0.45, 0.8, 1):
        line(painter, across(up), _GILT, 0.1)
    for side in (NEAR, FAR):
        line(painter, (hull.transom(side, 0.45 + up * 0.55) for up in steps(4)), _GILT, 0.13)
    if hull.freeboard < 2:
        return
    for middle in (-0.72, -0.36, 0, 0.36, 0.72):
        pane = ((-0.12, 0.54), (0.12, 0.54), (0.12, 0.73), (-0.12, 0.73))
        face(painter, (hull.transom(middle + aside, up) for aside, up in pane), _LAMP)
        line(painter, (hull.transom(middle, 0.54), hull.transom(middle, 0.73)), "#3a2016", 0.05)
    for quarter in (-0.85, 0.85):
        x, y, z = hull.transom(quarter, 1)
        line(painter, ((x, y, z), (x - 0.3, y, z + 0.7)), "#1a1214", 0.1)
        glow(painter, lamp := project((x - 0.3, y, z + 0.9)), 1.7, 1.7, "#ffa53c", 0.7)
        painter.setPen(pen("#2a1a12", 0.07))
        painter.setBrush(QColor("#ffe6a0"))
        painter.drawRoundedRect(QRectF(lamp.x() - 0.2, lamp.y() - 0.3, 0.4, 0.6), 0.1, 0.1)
