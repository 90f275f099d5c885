"""A whole ship, painted once for each state, and kept."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import count
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from quarterdeck_desktop.art.brushes import layer, saved
from quarterdeck_desktop.art.ships.flags import BLACK, paint_flag
from quarterdeck_desktop.art.ships.hull import (
    NEAR,
    lost,
    paint_deck,
    paint_hull,
    paint_ports_and_holes,
)
from quarterdeck_desktop.art.ships.rigs import Plan, Rig, paint_rig, paint_shrouds, plan_of
from quarterdeck_desktop.art.ships.sails import FLAX, TANBARK, Sail, Wear, paint_sail
from quarterdeck_desktop.art.ships.space import project
from quarterdeck_rules.player_view import ShipFigure

_BANDS = {"spanish": "#b0402c", "french": "#3d5f96", "dutch": "#3f7050", "portuguese": "#c9b48a"}
_OCHRE = "#c8923c"
_STEPS_OF_WEAR = 13
_FINE, _FINEST = 24, 48
"""Pixels to a metre: enough for a TV of 1,920 across, and for one of twice that."""


def bounds_of(figure: ShipFigure) -> QRectF:
    """The room that she takes, in metres from the middle of her waterline."""
    return _bounds(plan_of(figure.masts, figure.type))


def _bounds(plan: Plan) -> QRectF:
    length, height = plan.hull.length, plan.truck[2] * 1.07
    return QRectF(-length * 0.68, -height, length * 1.44, height + length * 0.04)


def paint_afloat(painter: QPainter, figure: ShipFigure, pixels_a_metre: float) -> None:
    """Paints her with the middle of her waterline at the origin, in metres."""
    # In steps, so that a window being resized does not scale her afresh at every pixel.
    picture = picture_of(figure, min(_FINEST, 2 * ceil(pixels_a_metre / 2)))
    with saved(painter):
        painter.drawImage(bounds_of(figure), picture)


@lru_cache(maxsize=16)
def picture_of(figure: ShipFigure, pixels_a_metre: int) -> QImage:
    """Scales down a larger picture, which is far quicker than painting her again."""
    painted_at = _FINE if pixels_a_metre <= _FINE else _FINEST
    whole = _whole(figure, painted_at)
    width = max(1, round(whole.width() * pixels_a_metre / painted_at))
    return whole.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)


@lru_cache(maxsize=4)
def _whole(figure: ShipFigure, pixels_a_metre: int) -> QImage:
    plan, bounds = plan_of(figure.masts, figure.type), bounds_of(figure)
    aloft = _aloft(figure.masts, figure.type, lost(figure.sails, _STEPS_OF_WEAR), pixels_a_metre)
    nation = BLACK if figure.black_flag else figure.nation
    image = layer(aloft.width(), aloft.height())
    with painting_in_metres(image, bounds) as painter:
        if figure.hull.full and not figure.hull.value:
            # She is going down by the stern.
            painter.setClipRect(bounds.adjusted(0, 0, 0, -bounds.bottom()))
            painter.translate(QPointF(0, plan.hull.freeboard * 1.1))
            painter.rotate(-11)
        painter.drawImage(bounds, aloft)
        painter.drawImage(bounds, _near_side(figure.masts, figure.type, nation, pixels_a_metre))
        if not figure.struck:
            paint_flag(painter, project(plan.truck), 1.5 + plan.hull.length * 0.16, nation)
        paint_ports_and_holes(painter, plan.hull, figure.hull, figure.guns)
    return image


@lru_cache(maxsize=4)
def _near_side(masts: int, kind: str, nation: str, pixels_a_metre: int) -> QImage:
    bounds = _bounds(plan := plan_of(masts, kind))
    image = layer(bounds.width() * pixels_a_metre, bounds.height() * pixels_a_metre)
    with painting_in_metres(image, bounds) as painter:
        paint_hull(painter, plan.hull, _BANDS.get(nation.lower(), _OCHRE))
        for mast in plan.masts if plan.rig is not Rig.JUNK else ():
            paint_shrouds(painter, plan.hull, mast, NEAR)
    return image


@lru_cache(maxsize=4)
def _aloft(masts: int, kind: str, shot: int, pixels_a_metre: int) -> QImage:
    """Paints her deck and rig. They take the longest, and a hit on her hull leaves them alone."""
    plan, numbers = plan_of(masts, kind), count()
    bounds, cloth = _bounds(plan), TANBARK if plan.rig is Rig.JUNK else FLAX

    def set_sail(sail: Sail) -> None:
        # Each sail has its own luck, so that damage spreads unevenly and never moves.
        scatter = random.Random(number := next(numbers))
        wear = Wear(min(Wear.IN_RAGS, max(0, shot + 3 - number % 3 * 2) // 4) if shot else 0)
        paint_sail(painter, sail, wear, cloth, scatter)

    image = layer(bounds.width() * pixels_a_metre, bounds.height() * pixels_a_metre)
    with painting_in_metres(image, bounds) as painter:
        paint_deck(painter, plan.hull)
        paint_rig(painter, plan, set_sail)
    return image


@contextmanager
def painting_in_metres(image: QImage, bounds: QRectF) -> Iterator[QPainter]:
    """Gives a painter for which the whole image is those bounds."""
    with QPainter(image) as painter, saved(painter):
        painter.scale(image.width() / bounds.width(), image.height() / bounds.height())
        painter.translate(-bounds.topLeft())
        yield painter
