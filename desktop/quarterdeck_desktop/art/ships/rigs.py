"""Masts, spars and standing rigging, and the sails that each rig sets."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtGui import QPainter

from quarterdeck_desktop.art.brushes import tint
from quarterdeck_desktop.art.ships.hull import FAR, NEAR, Hull
from quarterdeck_desktop.art.ships.sails import Sail, fore_and_aft, square
from quarterdeck_desktop.art.ships.space import ROPE, Point, between, face, line, rope, spar
from quarterdeck_rules.core.record import Record

SetSail = Callable[[Sail], None]


class Rig(Enum):
    SQUARE = auto()
    GAFF = auto()
    LATEEN = auto()
    JUNK = auto()


_RIGS = {
    Rig.GAFF: ("sloop", "schooner", "cutter"),
    Rig.LATEEN: ("dhow", "galley", "barca", "xebec", "felucca", "tartane", "canoe", "piragua"),
    Rig.JUNK: ("junk",),
}


class Mast(Record):
    x: float
    height: float

    def at(self, up: float, forward: float = 0, y: float = 0) -> Point:
        return self.x + forward * self.height, y, up * self.height


class Plan(Record):
    hull: Hull
    masts: tuple[Mast, ...]
    """From forward."""
    rig: Rig

    @property
    def truck(self) -> Point:
        """The top of her tallest mast."""
        return max(self.masts, key=lambda mast: mast.height).at(1)


_SIZES = (
    (Hull(12, 3.4, 1.1), ((1.2, 11.5),)),
    (Hull(21, 6, 2.3), ((2.6, 26),)),
    (Hull(29, 8, 3.3), ((7.4, 31.5), (-3.6, 35))),
    (Hull(39, 10, 4.5), ((12.5, 36), (0.5, 41), (-11.5, 31))),
)


def plan_of(masts: int, kind: str) -> Plan:
    """The plan for a ship of that Scale and type. A type that is not known gets the usual rig."""
    words = kind.lower().split()
    usual = Rig.SQUARE if masts > 1 or {"fluyt", "pinnace"} & set(words) else Rig.GAFF
    rig = next((rig for rig, names in _RIGS.items() if set(names) & set(words)), usual)
    hull, steps = _SIZES[masts]
    short = 0.78 if rig in (Rig.LATEEN, Rig.JUNK) and masts else 1
    return Plan(hull, tuple(Mast(x, height * short) for x, height in steps), rig)


def paint_rig(painter: QPainter, plan: Plan, set_sail: SetSail) -> None:
    """Paints all that is above the deck, from the farthest to the nearest."""
    if plan.rig in (Rig.SQUARE, Rig.GAFF):
        _head_sails(painter, plan, set_sail)
    for mast in plan.masts:
        if plan.rig is not Rig.JUNK:
            paint_shrouds(painter, plan.hull, mast, FAR)
        if plan.rig is Rig.SQUARE:
            _square_sails(painter, plan, mast, set_sail)
        spar(painter, (mast.x, 0, plan.hull.freeboard * 0.7), mast.at(0.5), mast.height * 0.021)
        spar(painter, mast.at(0.45), mast.at(1), mast.height * 0.012)
        if plan.rig is Rig.LATEEN:
            _lateen(painter, plan, mast, set_sail)
        elif plan.rig is Rig.JUNK:
            _battened(painter, plan, mast, set_sail)
        elif plan.rig is Rig.GAFF or (mast is plan.masts[-1] and len(plan.masts) > 1):
            _gaff(painter, plan, mast, set_sail)
    for forward, aft in zip(plan.masts, plan.masts[1:], strict=False):
        for high, low in ((0.88, 0.72), (0.69, 0.45)):
            rope(painter, aft.at(high), forward.at(low))


def paint_shrouds(painter: QPainter, hull: Hull, mast: Mast, side: float) -> None:
    top = mast.at(0.43, y=side * 0.35)
    feet = [hull.rail_at(mast.x - 0.3 - n * hull.length * 0.03, side) for n in range(4)]
    for foot in feet:
        line(painter, (top, foot), tint(ROPE, 0.9), 0.07)
    for rung in range(2, 20):
        ends = (between(foot, top, rung / 22) for foot in (feet[0], feet[-1]))
        line(painter, ends, tint(ROPE, 0.65), 0.035)
    rope(painter, mast.at(0.7), hull.rail_at(mast.x - hull.length * 0.17, side), 0)


def _head_sails(painter: QPainter, plan: Plan, set_sail: SetSail) -> None:
    hull, mast = plan.hull, plan.masts[0]
    heel = hull.at(0.97, 0.85, 0)
    tip = (heel[0] + hull.length * 0.38, 0, heel[2] + hull.length * 0.15)
    spar(painter, heel, tip, hull.length * 0.019)
    rope(painter, between(heel, tip, 0.6), hull.at(1, 0.15), 0)
    for up, out in ((0.86, 0.97), (0.64, 0.5)):
        tack = between(heel, tip, out)
        rope(painter, mast.at(up), tack, 0)
        head = between(mast.at(up), tack, 0.14)
        clew = (mast.x + (tack[0] - mast.x) * 0.4, 1.6, tack[2] - 0.6)
        set_sail(fore_and_aft(head, head, clew, tack))


def _square_sails(painter: QPainter, plan: Plan, mast: Mast, set_sail: SetSail) -> None:
    tiers = ((0.4, 0.19, 0.2, 0.21), (0.67, 0.42, 0.145, 0.2), (0.86, 0.685, 0.095, 0.14))
    is_mizzen = len(plan.masts) == 3 and mast is plan.masts[-1]
    for tier in tiers[1:] if is_mizzen else tiers:
        head, foot, reach, foot_reach = (part * mast.height for part in tier)
        set_sail(sail := square(mast.x, head, foot, reach, foot_reach))
        for end in (-0.07, 1.07):
            spar(painter, sail.at(0.5, 0), arm := sail.at(end, 0), 0.36)
            rope(painter, arm, (mast.x, 0, head + (head - foot) * 0.36), 0)
            rope(painter, arm, plan.hull.rail_at(mast.x - head * 0.6, 2 * end - 1), 0.6)
    x, _, z = mast.at(0.425)
    top = ((1, 1.5, 0), (-1.3, 1.6, 0), (-1.3, 1.6, -0.35), (-1.3, -1.6, -0.35), (-1.3, -1.6, 0))
    face(painter, ((x + dx, y, z + dz) for dx, y, dz in top), "#20161a")


def _gaff(painter: QPainter, plan: Plan, mast: Mast, set_sail: SetSail) -> None:
    is_last, hull = mast is plan.masts[-1], plan.hull
    reach = mast.x + hull.length * 0.6 if is_last else hull.length * 0.33
    hoist = 0.62 if plan.rig is Rig.GAFF else 0.39
    boom = hull.freeboard * 1.5 + 1
    throat, tack = mast.at(hoist, -0.015), (mast.x - 0.4, 0, boom)
    peak = (mast.x - reach * 0.64, -0.6, throat[2] + reach * 0.36)
    clew = (mast.x - reach, -0.9, boom + reach * 0.07)
    set_sail(fore_and_aft(throat, peak, clew, tack))
    spar(painter, throat, between(throat, peak, 1.07), 0.3)
    spar(painter, tack, between(tack, clew, 1.05), 0.34)
    rope(painter, peak, mast.at(hoist + 0.28), 0.1)
    rope(painter, clew, hull.rail_at(clew[0], NEAR), 0)


def _lateen(painter: QPainter, plan: Plan, mast: Mast, set_sail: SetSail) -> None:
    low = plan.hull.freeboard * 1.5 + 0.6
    nose, peak = (mast.x + mast.height * 0.4, 0.5, low), mast.at(0.99, -0.36, 0.5)
    clew = (mast.x - mast.height * 0.3, 1.4, low + 0.8)
    set_sail(fore_and_aft(peak, peak, clew, nose))
    for end in (nose, peak):
        spar(painter, between(nose, peak, 0.45), end, mast.height * 0.017)
    rope(painter, clew, plan.hull.rail_at(clew[0] - 1, NEAR), 0)


def _battened(painter: QPainter, plan: Plan, mast: Mast, set_sail: SetSail) -> None:
    low = (plan.hull.freeboard * 1.5 + 0.8) / mast.height
    throat, peak = mast.at(0.74, 0.1, 0.4), mast.at(0.98, -0.26, 0.4)
    clew, tack = mast.at(low + 0.04, -0.4, 0.4), mast.at(low, 0.11, 0.4)
    set_sail(fore_and_aft(throat, peak, clew, tack, battens=6))
    spar(painter, throat, peak, 0.3)
    spar(painter, tack, clew, 0.3)
