"""Two ships on the evening sea, at their range, with the smoke of their guns."""

import random
from functools import cache, lru_cache
from math import sin

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from quarterdeck_desktop.art.brushes import glow, layer, pen, saved, tint
from quarterdeck_desktop.art.ships.rigs import plan_of
from quarterdeck_desktop.art.ships.ship import (
    bounds_of,
    paint_afloat,
    painting_in_metres,
    picture_of,
)
from quarterdeck_desktop.art.ships.space import project, steps
from quarterdeck_resources import FOLDER
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.player_view import ShipFigure
from quarterdeck_rules.ship.view import Seascape

PICTURES = FOLDER / "pictures"
SIZE, HORIZON = QSize(1920, 1080), 590
SUN = QPointF(1230, HORIZON - 30)
# For each gap: how far across the picture she is, and her size as a part of ours.
_RANGES = ((0.58, 0.92), (0.69, 0.82), (0.8, 0.7), (0.83, 0.4), (0.85, 0.15), (0.88, 0.06))
_OURS_ACROSS, _FOREGROUND = 0.34, 0.26
_SPRAY_PIXELS = 20


class _Placed(Record):
    figure: ShipFigure
    waterline: QPointF
    scale: float
    """Units of the picture to a metre."""
    faces_right: bool


def paint_backdrop(painter: QPainter, box: QRectF, horizon: float) -> None:
    """Covers the box with sky and sea, which meet at that height."""
    above, below = horizon - box.y(), box.bottom() - horizon
    scale = max(box.width() / SIZE.width(), above / HORIZON, below / (SIZE.height() - HORIZON))
    width = box.width() / scale
    left = (SIZE.width() - width) * SUN.x() / SIZE.width()
    source = QRectF(left, HORIZON - above / scale, width, box.height() / scale)
    with saved(painter):
        painter.drawImage(box, _picture("sea"), source)


def paint_ships(painter: QPainter, box: QRectF, horizon: float, view: Seascape) -> None:
    """Paints both ships within the box, the farther first."""
    across, size = _RANGES[min(view.gap, len(_RANGES) - 1)]
    near = horizon + min(box.height() * _FOREGROUND, box.bottom() - horizon)
    # Ours fills the room, unless she is a boat beside a ship.
    tallest = max(-bounds_of(view.ours).top(), -bounds_of(view.hers).top() * size, 24)
    scale = min((near - box.y()) / tallest, box.width() * 0.0115)
    ours = _Placed(
        view.ours, QPointF(box.x() + box.width() * _OURS_ACROSS, near), scale, not view.we_run
    )
    spot = QPointF(box.x() + box.width() * across, horizon + (near - horizon) * size**1.6)
    hers = _Placed(view.hers, spot, scale * size, view.she_runs)
    for ship, fired, hit, toward in (
        (hers, view.she_fired, view.we_fired, -1),
        (ours, view.we_fired, view.she_fired, 1),
    ):
        with saved(painter):
            painter.translate(ship.waterline)
            painter.scale(ship.scale, ship.scale)
            _paint_in_the_water(painter, ship, under_fire=hit)
            if fired:
                painter.scale(toward, 1)
                _paint_broadside(painter, ship.figure)


def paint_one_ship(painter: QPainter, box: QRectF, figure: ShipFigure) -> None:
    """Paints a ship as large as the box allows, with her waterline at its foot."""
    bounds = bounds_of(figure)
    scale = min(box.width() / bounds.width(), box.height() / max(-bounds.top(), 20))
    spot = QPointF(box.center().x() - bounds.center().x() * scale, box.bottom())
    with saved(painter):
        painter.translate(spot)
        painter.scale(scale, scale)
        _paint_in_the_water(painter, _Placed(figure, spot, scale, True), under_fire=False)


def _paint_in_the_water(painter: QPainter, ship: _Placed, *, under_fire: bool) -> None:
    figure = ship.figure
    with saved(painter):
        painter.scale(1 if ship.faces_right else -1, 1)
        hull = plan_of(figure.masts, figure.type).hull
        glow(painter, QPointF(0, 1.5), hull.length * 0.7, 4.5, "#040a12", 0.8)
        _paint_reflection(painter, figure)
        paint_afloat(painter, figure, abs(painter.deviceTransform().m11()))
        painter.drawImage(*_spray(figure.masts, figure.type, under_fire))


@lru_cache(maxsize=8)
def _spray(masts: int, kind: str, under_fire: bool) -> tuple[QRectF, QImage]:
    """Paints the foam at her waterline, and the fall of shot. Gives where that goes, in metres."""
    hull, scatter = plan_of(masts, kind).hull, random.Random(2)
    bounds = QRectF(-hull.length * 0.6 - 4, -4, hull.length * 1.2 + 8, 9)
    image = layer(bounds.width() * _SPRAY_PIXELS, bounds.height() * _SPRAY_PIXELS)
    waterline = [project(hull.at(along, 0)) for along in steps(40)]
    waterline += [project(hull.transom(2 * part - 1, 0)) for part in steps(8)]
    with painting_in_metres(image, bounds) as painter:
        for _ in range(260):
            out = abs(scatter.gauss(0, 0.35))
            start = scatter.choice(waterline) + QPointF(scatter.uniform(-0.4, 0.4) - out * 2, out)
            painter.setPen(pen(tint("#e9e4dc", scatter.uniform(0.2, 0.7)), 0.11))
            painter.drawLine(start, start + QPointF(scatter.uniform(0.1, 0.4 + out), 0))
        for side in (-0.52, 0.6) if under_fire else ():
            _paint_splash(painter, QPointF(hull.length * side, 2), scatter)
    return bounds, image


def _paint_reflection(painter: QPainter, figure: ShipFigure) -> None:
    """Paints her again in thin slices, upside down and shaken."""
    picture, bounds, slices = picture_of(figure, 6), bounds_of(figure), 26
    waterline = picture.height() * -bounds.top() / bounds.height()
    with saved(painter):
        for n in range(slices):
            painter.setOpacity(0.26 * (1 - n / slices) * (0.65 + 0.35 * sin(n * 2.3)))
            shift = sin(n * 0.9) * (0.12 + n * 0.025)
            strip = QRectF(bounds.x() + shift, 0.5 + n * 0.3, bounds.width(), 0.3)
            painter.drawImage(strip, picture, QRectF(0, waterline - n * 4 - 4, picture.width(), 4))


def _paint_splash(painter: QPainter, foot: QPointF, scatter: random.Random) -> None:
    glow(painter, foot, 2.4, 0.4, "#f5ead8", 0.9)
    glow(painter, foot - QPointF(0, 1.6), 0.7, 2.8, "#fbefdc", 0.85)
    for _ in range(90):
        up = scatter.random()
        painter.setPen(pen(tint("#fff4e0", scatter.uniform(0.3, 0.9)), 0.12))
        painter.drawPoint(foot + QPointF(scatter.gauss(0, 0.5 - 0.25 * up), -up * 5))


def _paint_broadside(painter: QPainter, figure: ShipFigure) -> None:
    hull = plan_of(figure.masts, figure.type).hull
    width = 8 + hull.length * 0.7
    guns = QPointF(hull.length * 0.1, -hull.freeboard * 0.6)
    bank = QRectF(guns.x() - width * 0.08, guns.y() - width * 0.47, width, width * 0.58)
    painter.drawImage(bank, _picture("smoke"))
    for along in (-0.12, 0, 0.14):
        muzzle = guns + QPointF(hull.length * along + 1.5, 0.2)
        glow(painter, muzzle, 4.5, 1.3, "#ff8a2a", 0.9)
        glow(painter, muzzle - QPointF(0.6, 0), 2.4, 0.5, "#fff6d0", 1)


@cache
def _picture(name: str) -> QImage:
    return QImage(str(PICTURES / f"{name}.webp"))
