"""How a click on a Book, House or Yours label, or F1, finds its rule.

Any widget declares a rulebook topic by having a `topic` attribute. It holds for everything inside
the widget that has none of its own.
"""

from collections.abc import Iterator
from typing import Protocol, runtime_checkable

from PySide6.QtWidgets import QWidget


@runtime_checkable
class HasRules(Protocol):
    def look_up(self, asker: QWidget, topic: str = "") -> None: ...


def look_up(asker: QWidget, topic: str = "") -> None:
    """Opens that topic, or with none, the nearest that is declared around the asker."""
    for widget in _outward(asker):
        if isinstance(widget, HasRules):
            widget.look_up(asker, topic)
            return


def topics_around(widget: QWidget) -> list[str]:
    """Lists the topics that a widget and those enclosing it declare, nearest first."""
    return [topic for each in _outward(widget) if (topic := getattr(each, "topic", ""))]


def _outward(widget: QWidget | None) -> Iterator[QWidget]:
    while widget is not None:
        yield widget
        widget = widget.parentWidget()
