"""Vessels, forts and hazards from above. Each is drawn about the origin, bow to the right."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from quarterdeck_desktop.art.board import inks
from quarterdeck_desktop.art.board.inks import disc, draw, placed, slab, toward
from quarterdeck_desktop.art.brushes import outline, pen, polygon, tint
from quarterdeck_rules.core.pieces import Look

_CANVAS = "#e3d4ae"


def _hull(painter: QPainter, steps: str) -> None:
    hull = outline(steps)
    inks.shadow(painter, hull, 4)
    draw(painter, hull, inks.OAK, 1.6)
    deck = QTransform.fromScale(0.94, 0.78).map(hull)
    draw(painter, deck, inks.PLANK, 0.8)
    painter.save()
    painter.setClipPath(deck, Qt.ClipOperation.IntersectClip)
    painter.setPen(pen(tint(inks.INK, 0.4), 0.5))
    for y in range(-24, 25, 4):
        painter.drawLine(-90, y, 90, y)
    painter.restore()


def _oars(painter: QPainter, places: Iterable[int], inner: int, outer: int, blade: str) -> None:
    for x in places:
        for side in (1, -1):
            loom, tip = QPointF(x, side * inner), QPointF(x - 8, side * outer)
            for start, colour, width in (
                (loom, inks.INK, 2.8),
                (loom, inks.PLANK, 1.2),
                (loom * 0.3 + tip * 0.7, inks.INK, 5),
                (loom * 0.3 + tip * 0.7, blade, 3.2),
            ):
                painter.setPen(pen(colour, width))
                painter.drawLine(start, tip)


def _guns(painter: QPainter, places: Iterable[int], beam: int) -> None:
    for x in places:
        for y in (-beam - 6, beam - 7):
            draw(painter, slab(x - 2, y, 4, 13, 1.5), inks.IRON, 0)


def _sail(painter: QPainter, cloth: str, seams: str, yard: str) -> None:
    sail = outline(cloth)
    inks.shadow(painter, sail, 3)
    box = sail.boundingRect()
    draw(painter, sail, inks.shading(box.topRight(), box.bottomLeft(), inks.FOAM, _CANVAS))
    painter.strokePath(outline(seams), pen(tint(inks.INK, 0.5), 0.6))
    draw(painter, outline(yard), line=2.6)
    draw(painter, disc(0, 0, 3.6), inks.GOLD)


def _ship(painter: QPainter, colour: str) -> None:
    draw(painter, outline("M 66 0 L 92 0"), line=3.4)
    _hull(
        painter,
        "M 76 0 C 62 -22 30 -25 0 -25 C -34 -25 -58 -22 -74 -16 L -74 16 "
        "C -58 22 -34 25 0 25 C 30 25 62 22 76 0 Z",
    )
    draw(painter, slab(-72, -15, 22, 30, 2), colour)
    draw(painter, slab(-68, -11, 14, 22), inks.PLANK, 0.6)
    _guns(painter, (-30, -12, 8, 26), 25)
    for x, size in ((-38, 0.75), (-2, 1.05), (38, 0.85)):
        with placed(painter, x, 0, 14, size):
            _sail(
                painter,
                "M 0 -36 Q 9 -30 15 -32 Q 27 0 15 32 Q 9 30 0 36 Z",
                "M 0 -20 L 19 -18 M 0 -7 L 21 -6 M 0 7 L 21 6 M 0 20 L 19 18",
                "M 0 -39 L 0 39",
            )


def _galley(painter: QPainter, colour: str) -> None:
    _oars(painter, range(-40, 50, 10), 16, 44, colour)
    draw(painter, outline("M 72 -4 L 94 0 L 72 4 Z"), inks.GOLD)
    _hull(
        painter,
        "M 80 0 C 64 -17 32 -18 0 -18 C -40 -18 -66 -16 -78 -8 L -78 8 "
        "C -66 16 -40 18 0 18 C 32 18 64 17 80 0 Z",
    )
    for x in range(-40, 50, 10):
        draw(painter, slab(x - 2, -18, 4, 36), inks.BEAM, 0.5)
    for y in (-21, 17):
        draw(painter, slab(-47, y, 98, 4), colour, 0.8)
    draw(painter, slab(-74, -12, 23, 24, 4), colour)
    draw(
        painter,
        outline("M -68 -11 L -68 11 M -62 -11 L -62 11 M -56 -11 L -56 11"),
        None,
        2,
        inks.GOLD,
    )
    draw(painter, outline("M 56 -6 L 66 -6 M 56 0 L 73 0 M 56 6 L 66 6"), None, 3.2, inks.IRON)
    for x, size in ((-20, 0.75), (28, 0.9)):
        with placed(painter, x, 0, -14, size):
            _sail(
                painter,
                "M 38 1 Q 0 -2 -40 1 Q -29 10 -25 21 Q 10 20 38 1 Z",
                "M -14 0 L -19 20 M -2 0 L -7 19 M 10 0 L 5 17 M 22 0 L 18 12",
                "M 41 1 Q 0 -3 -43 1",
            )


def _junk(painter: QPainter, colour: str) -> None:
    draw(painter, slab(-86, -3, 14, 6), inks.OAK)
    _hull(
        painter,
        "M 76 -11 C 50 -24 8 -26 -24 -25 C -48 -24 -66 -23 -76 -19 L -76 19 "
        "C -66 23 -48 24 -24 25 C 8 26 50 24 76 11 Z",
    )
    draw(painter, slab(-73, -17, 28, 34, 2), colour)
    draw(painter, slab(-69, -13, 20, 26), inks.PLANK, 0.6)
    draw(painter, slab(70, -11, 6, 22), colour)
    _guns(painter, (-28, -9, 10, 29), 25)
    for x, size in ((-42, 0.6), (52, 0.7), (8, 1)):
        with placed(painter, x, 0, -18, size):
            _battened_sail(painter)


def _battened_sail(painter: QPainter) -> None:
    battens = [(QPointF(11, 2 * n - 3), toward(268 - 14 * n, 48 - 2 * n)) for n in range(6)]
    inks.shadow(painter, polygon([battens[0][0], *(tip for _, tip in battens), battens[-1][0]]), 3)
    for (root, tip), (next_root, next_tip) in pairwise(battens):
        panel = QPainterPath(root)
        panel.lineTo(tip)
        panel.quadTo((tip + next_tip) * 0.46, next_tip)
        panel.lineTo(next_root)
        draw(painter, panel, inks.shading(tip, next_tip, inks.FOAM, _CANVAS), 0.8)
    painter.setPen(pen(inks.INK, 1.5))
    for root, tip in battens:
        painter.drawLine(root, tip * 1.04)
    draw(painter, disc(0, 0, 4), inks.GOLD)


def _boat(painter: QPainter, colour: str) -> None:
    _oars(painter, (-10, 4, 18), 9, 29, colour)
    _hull(painter, "M 38 0 C 26 -15 -10 -17 -34 -9 L -34 9 C -10 17 26 15 38 0 Z")
    for index, x in enumerate((-24, -10, 4, 18)):
        draw(painter, slab(x - 2, -10, 4, 20), inks.BEAM, 0.5)
        draw(painter, disc(x, 4 if index % 2 else -4, 4.2), colour, 0.8)


def _fort(painter: QPainter, colour: str) -> None:
    bastion = ((-16, 42), (-17, 54), (0, 74), (17, 54), (16, 42))
    corners = [toward(72 * n + turn, out) for n in range(5) for turn, out in bastion]
    draw(painter, glacis := polygon(corner * 1.17 for corner in corners), "#c9bd84", 0.8)
    painter.setPen(pen(tint(inks.INK, 0.55), 0.7))
    for step in range(170):
        foot = glacis.pointAtPercent(step / 170)
        painter.drawLine(foot, foot * 0.87)
    inks.shadow(painter, walls := polygon(corners), 4)
    draw(painter, walls, inks.shading(QPointF(-60, -60), QPointF(60, 60), "#e6e0d2", "#a39a89"), 2)
    draw(painter, polygon(corner * 0.86 for corner in corners), inks.STONE)
    draw(painter, polygon(toward(72 * n, 34) for n in range(5)), inks.SAND, 1.5)
    for n in range(5):
        with placed(painter, turn=72 * n):
            draw(painter, slab(-5, -54, 10, 11), inks.BEAM)
            draw(painter, slab(-2.4, -67, 4.8, 22, 2), inks.IRON, 0)
            draw(painter, slab(-11, 15, 22, 10), colour)


def _mine(painter: QPainter, colour: str) -> None:
    for radius, opacity in ((29, 0.9), (36, 0.55)):
        painter.strokePath(disc(0, 0, radius), inks.dashed(tint(inks.FOAM, opacity), 2, (22, 6)))
    inks.shadow(painter, cask := outline("M -20 -13 Q 0 -22 20 -13 L 20 13 Q 0 22 -20 13 Z"), 4)
    draw(painter, cask, inks.shading(QPointF(0, -18), QPointF(0, 18), inks.BEAM, inks.IRON), 1.5)
    draw(painter, outline("M -12 -15 Q -15 0 -12 15 M 12 -15 Q 15 0 12 15"), None, 2.6, inks.GOLD)
    draw(painter, disc(0, 0, 5), inks.FLAME, 1.2, inks.PAPER)


def _raft(painter: QPainter, colour: str) -> None:
    for log in range(6):
        draw(painter, slab(-33 + log * 5 % 7, log * 9 - 27, 61, 9, 4), inks.BEAM)
    for x in (-25, 21):
        draw(painter, slab(x, -30, 4, 60), inks.PLANK, 0.8)


MODELS: dict[Look, Callable[[QPainter, str], None]] = {
    Look.SHIP: _ship,
    Look.GALLEY: _galley,
    Look.JUNK: _junk,
    Look.BOAT: _boat,
    Look.FORT: _fort,
    Look.MINE: _mine,
    Look.RAFT: _raft,
}
"""Each is given the colour of its side."""
