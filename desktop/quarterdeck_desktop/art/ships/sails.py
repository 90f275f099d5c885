"""Sails: their shapes, their cloth, and what shot does to it."""

import random
from collections.abc import Callable
from enum import IntEnum
from functools import cache
from math import cos, pi, radians, sin

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from quarterdeck_desktop.art.brushes import glow, linear, pen, polygon, ramp, saved, tint
from quarterdeck_desktop.art.ships.hull import splinters
from quarterdeck_desktop.art.ships.space import SPAR, Point, between, line, project, steps
from quarterdeck_rules.core.record import Record

FLAX = ("#6b6068", "#a08a80", "#d8b690", "#f3d9ab", "#fff2d2")
TANBARK = ("#3d2224", "#6e3428", "#a04c30", "#c2693c", "#de9458")
_STITCH = "#4a3430"
_BRACE = radians(-16)


class Wear(IntEnum):
    WHOLE = 0
    HOLED = 1
    TORN = 2
    IN_RAGS = 3


class Sail(Record):
    at: Callable[[float, float], Point]
    """A point on the cloth: 0 to 1 along its head, and from its head to its foot."""
    seams: int = 11
    battens: int = 0


@cache
def square(x: float, head: float, foot: float, head_reach: float, foot_reach: float) -> Sail:
    drop = head - foot

    def at(along: float, down: float) -> Point:
        out = 2 * along - 1
        y = out * (head_reach + (foot_reach - head_reach) * down)
        belly = 0.45 + drop * 0.3 * sin(pi * down * 0.84) * (1 - 0.5 * out**2)
        z = head - drop * down + drop * 0.17 * down**2 * (1 - out**2)
        return x + belly * cos(_BRACE) - y * sin(_BRACE), y * cos(_BRACE) + belly * sin(_BRACE), z

    return Sail(cache(at))


@cache
def fore_and_aft(throat: Point, peak: Point, clew: Point, tack: Point, battens: int = 0) -> Sail:
    """A sail with four corners. For a jib or a lateen, two of them are the same."""

    def at(along: float, down: float) -> Point:
        x, y, z = between(between(throat, peak, along), between(tack, clew, along), down)
        belly = sin(pi * along) * sin(pi * down * 0.85)
        return x + 0.35 * sin(pi * down) * along, y + belly, z + 0.45 * sin(pi * along) * down**3

    return Sail(cache(at), 0 if battens else 9, battens)


def paint_sail(
    painter: QPainter, sail: Sail, wear: Wear, cloth: tuple[str, ...], scatter: random.Random
) -> None:
    def spot(along: float, down: float) -> QPointF:
        return project(sail.at(along, down))

    edge, outline = steps(10), _outline(spot, wear, scatter)
    left, right = sorted((spot(0, 0.8), spot(1, 0.8)), key=QPointF.x)
    shades = ((0, 0.28), (0.3, 0.5), (0.7, 0.8), (1, 0.92))
    painter.fillPath(outline, linear(left, right, *((p, ramp(cloth, t)) for p, t in shades)))
    with saved(painter):
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        size = outline.boundingRect().size()
        glow(painter, spot(0.4, 0), size.width() * 0.8, size.height() * 0.5, cloth[0], 0.42)
        glow(painter, spot(0.65, 0.6), size.width() * 0.5, size.height() * 0.5, cloth[-1], 0.5)
        for seam in range(1, sail.seams):
            stitches = (sail.at(seam / sail.seams, down) for down in edge)
            line(painter, stitches, tint(_STITCH, 0.24), 0.04)
        for batten in range(1, sail.battens):
            line(painter, (sail.at(along, batten / sail.battens) for along in edge), SPAR, 0.14)
        if not sail.battens:
            line(painter, (sail.at(along, 0.2) for along in edge), tint(_STITCH, 0.2), 0.12)
            painter.setPen(pen(tint(_STITCH, 0.5), 0.04))
            for reef in (spot(along, 0.2) for along in steps(16)):
                painter.drawLine(reef, reef + QPointF(0.05, 0.42))
    painter.strokePath(outline, pen(tint("#3a2824", 0.8), 0.06))


def _outline(
    spot: Callable[[float, float], QPointF], wear: Wear, scatter: random.Random
) -> QPainterPath:
    edge = steps(12)
    reach = {Wear.TORN: (0.5, 0.95), Wear.IN_RAGS: (0.08, 0.36)}.get(wear, (1, 1))
    foot = [scatter.uniform(*reach) for _ in edge]
    outline = polygon(
        [
            *(spot(along, 0) for along in edge),
            *(spot(1, down * foot[-1]) for down in edge),
            *(spot(along, down) for along, down in zip(edge[::-1], foot[::-1], strict=True)),
            *(spot(0, down * foot[0]) for down in edge[::-1]),
        ]
    )
    for _ in range({Wear.HOLED: 3, Wear.TORN: 4}.get(wear, 0)):
        centre = spot(scatter.uniform(0.15, 0.85), scatter.uniform(0.25, 0.75))
        hole = splinters(centre, scatter.uniform(0.3, 0.1 + 0.45 * wear), scatter)
        outline = outline.subtracted(polygon(hole))
    return outline
