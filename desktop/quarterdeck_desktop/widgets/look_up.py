"""How a click on a Book, House or Yours label finds its rule.

A saved line holds only words, so the rule is found by the words beside the label and over it.
"""

from collections.abc import Iterator
from typing import Protocol, runtime_checkable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from quarterdeck_desktop.widgets.layout import Card


@runtime_checkable
class HasRules(Protocol):
    def look_up(self, asker: QWidget, *words: str) -> None: ...


def look_up(asker: QWidget, words: str) -> None:
    over = [asker.accessibleName()]
    for widget in _enclosing(asker):
        if isinstance(widget, HasRules):
            widget.look_up(asker, words, *filter(None, over))
            return
        title = widget.title.text() if isinstance(widget, Card) else widget.windowTitle()
        over.append(title or widget.accessibleName() or widget.accessibleDescription())


def words_beside(chip: QWidget) -> str:
    parent = chip.parentWidget() or chip
    others = parent.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    middle = chip.geometry().center().y()
    return " ".join(
        other.text()
        for other in others
        if isinstance(other, QLabel | QAbstractButton)
        and other.y() <= middle <= other.y() + other.height()
    )


def _enclosing(widget: QWidget) -> Iterator[QWidget]:
    while parent := widget.parentWidget():
        yield (widget := parent)
