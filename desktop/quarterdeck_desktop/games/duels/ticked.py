"""A ticked list for a dialog, which must not grow past the screen."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.layout import STRETCH, column, scrolled
from quarterdeck_rules.core.explain import Proposal

T = TypeVar("T")

_MOST_UNSCROLLED = 4


def ticked_list(proposals: Sequence[Proposal[T]]) -> tuple[Consequences[T], QWidget]:
    """The list, and the widget that shows it."""
    ticks = Consequences[T]()
    ticks.propose(proposals)
    if len(proposals) <= _MOST_UNSCROLLED:
        return ticks, ticks
    area = scrolled(column(ticks, STRETCH))
    area.setFixedHeight(px(30) * _MOST_UNSCROLLED)
    return ticks, area
