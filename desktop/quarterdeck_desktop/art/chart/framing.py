"""Choosing how much of the sea a sheet shows, and what it is called."""

from collections.abc import Sequence
from math import floor, log2

from PySide6.QtCore import QPointF, QSizeF

from quarterdeck_desktop.art.chart.viewport import Viewport, extent_of, projected, projected_box
from quarterdeck_rules.chart.geo import CHARTED, Box, Point

_HOME = (18.3, -75.2)
_REGIONS = (
    ("The West Indies", Box(7, -99, 30, -54)),
    ("North America", Box(28, -85, 55, -45)),
    ("The Coasts of Europe", Box(33, -16, 62, 40)),
    ("The Coast of Guinea", Box(-8, -26, 18, 14)),
    ("The Western Ocean", Box(0, -102, 62, 14)),
    ("The Ethiopic Ocean", Box(-45, -102, 0, 22)),
)
_STEPS_IN_A_DOUBLING = 3
_AN_OCEAN = 130
"""Degrees across."""


def framing(track: Sequence[Point], size: QSizeF, closest: float, margin: QSizeF) -> Viewport:
    """Frames a track, with a margin on each side.

    Scales and places go in steps, so that a day's sailing seldom calls for a new engraving.
    """
    extent, room = extent_of(track or [_HOME]), size - margin * 2
    fits = min(room.width() / max(extent.width(), 0.1), room.height() / max(extent.height(), 0.1))
    steps = min(0, floor(log2(fits / closest) * _STEPS_IN_A_DOUBLING))
    widest = max(
        size.width() / projected_box(CHARTED).width(),
        size.height() / projected_box(CHARTED).height(),
    )
    scale = max(closest * 2 ** (steps / _STEPS_IN_A_DOUBLING), min(widest, fits))
    home = Viewport.around(projected(_HOME), size, scale).within(CHARTED)
    seen = home.transform.mapRect(extent)
    if track:
        # She sails the whole track, and her masts stand higher than the margin is wide.
        seen.setTop(seen.top() - margin.height() / 2)
    step = margin.height() / 2

    def slide(start: float, end: float, length: float, keep: float) -> float:
        """Leaves the West Indies as they are usually drawn, if the track lies well within them."""
        middle = (start + end - length) / 2
        least = min(0, start - keep) + max(0, end + keep - length)
        return round((least if abs(least) < length / 3 else middle) / step) * step

    across = slide(seen.left(), seen.right(), size.width(), margin.width())
    down = slide(seen.top(), seen.bottom(), size.height(), margin.height())
    return home.moved(QPointF(across, down)).within(CHARTED)


def name_of_the_view(view: Viewport) -> str:
    if view.area.width() > _AN_OCEAN:
        return "The Ocean Sea"
    middle = view.point_at(view.rect.center())
    return next((name for name, box in _REGIONS if box.holds(middle)), "The Indian Seas")
