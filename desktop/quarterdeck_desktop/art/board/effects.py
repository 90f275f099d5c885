"""Smoke, fire, blasts and the marks that show where something is going."""

from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QRadialGradient

from quarterdeck_desktop.art.board import inks
from quarterdeck_desktop.art.board.grid import RADIUS, hexagon
from quarterdeck_desktop.art.board.inks import disc, draw, placed, toward
from quarterdeck_desktop.art.brushes import outline, pen, polygon, tint
from quarterdeck_rules.core.hexes import HEX_HEIGHT

_TONGUE = (
    "M 0 10 C -16 8 -14 -8 -9 -18 Q -6 -11 -4 -14 C -4 -24 2 -28 1 -40 "
    "C 10 -30 8 -22 8 -16 L 12 -22 C 16 -8 16 8 0 10 Z"
)
_FLASH = "M 0 0 L -8 -15 L -3 -14 L 0 -34 L 3 -14 L 8 -15 Z"
_ARROW = "M -2 -38 L -5 -88 L -14 -84 L 0 -114 L 14 -84 L 5 -88 L 2 -38 Z"
_HEAT = ((1, inks.FLAME), (0.72, inks.EMBER), (0.42, inks.SPARK))


def paint_flames(painter: QPainter) -> None:
    inks.halo(painter, QPointF(), 76, inks.EMBER, 0.55)
    for x, y, size in ((-13, -2, 0.85), (13, 3, 0.9), (-1, 14, 1.1)):
        for share, colour in _HEAT:
            with placed(painter, x, y, 16, size * share):
                draw(painter, outline(_TONGUE), colour, 0.8 if share == 1 else 0)


def paint_gunsmoke(painter: QPainter, bearing: float, muzzles: float) -> None:
    """A broadside that has just been fired, from guns so far from the origin."""
    chance = Random(3)
    with placed(painter, turn=bearing):
        painter.translate(0, -muzzles)
        inks.halo(painter, QPointF(0, -62), 62, inks.FOAM, 0.7)
        for out, radius in ((72, 19), (54, 15), (40, 12), (29, 9)):
            for x in (-1.5, 1.5, -0.5, 0.5):
                across = x * (12 + out / 9) + chance.uniform(-4, 4)
                size = radius * chance.uniform(0.8, 1.15)
                _puff(painter, QPointF(across, chance.uniform(-6, 6) - out), size)
        for x in (-24, -8, 8, 24):
            with placed(painter, x, scale=0.85):
                fire = inks.shading(QPointF(), QPointF(0, -34), inks.SPARK, inks.FLAME)
                draw(painter, outline(_FLASH), fire, 0.7)


def paint_blast(painter: QPainter) -> None:
    chance = Random(5)
    inks.halo(painter, QPointF(), 100, inks.SPARK, 0.7)
    for radius, opacity in ((60, 0.9), (73, 0.6), (86, 0.35)):
        painter.strokePath(disc(0, 0, radius), inks.dashed(tint(inks.FOAM, opacity), 3, (26, 9)))
    for bearing in range(0, 360, 36):
        _puff(painter, toward(bearing, 30), chance.uniform(11, 16))
    for share, colour in _HEAT:
        spikes = (50 * share * (chance.uniform(0.75, 1.1) if n % 2 else 0.48) for n in range(24))
        star = polygon(toward(15 * n, length) for n, length in enumerate(spikes))
        draw(painter, star, colour, 1 if share == 1 else 0)
    for bearing in range(0, 360, 24):
        at = toward(bearing, chance.uniform(56, 80))
        with placed(painter, at.x(), at.y(), bearing + chance.uniform(-30, 30)):
            draw(painter, inks.slab(-1.5, -5, 3, chance.uniform(7, 13)), inks.OAK, 0.6)


def paint_drift(painter: QPainter, bearing: float) -> None:
    """An arrow from the origin into the next hex, which is marked out."""
    ahead = hexagon(toward(bearing, RADIUS * HEX_HEIGHT), RADIUS - 7)
    painter.fillPath(ahead, tint(inks.SPARK, 0.3))
    painter.strokePath(ahead, inks.dashed(inks.BEAM, 2.6, (8, 8)))
    with placed(painter, turn=bearing):
        painter.strokePath(outline(_ARROW), pen(inks.PAPER, 5))
        draw(painter, outline(_ARROW), inks.INK, 0)


def _puff(painter: QPainter, centre: QPointF, radius: float) -> None:
    light = QRadialGradient(centre - QPointF(radius, radius) * 0.35, radius * 1.6)
    light.setColorAt(0.45, tint(inks.FOAM, 1))
    light.setColorAt(1, tint(inks.STONE, 1))
    puff = disc(centre.x(), centre.y(), radius)
    painter.fillPath(puff, light)
    painter.strokePath(puff, pen(tint(inks.INK, 0.4), 0.8))
