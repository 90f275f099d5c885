"""The sheet of shortcuts. It is read from the menus, so it cannot fall behind them."""

from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import STRETCH, Card, row
from quarterdeck_rules.core.explain import Line

_EVERYWHERE = {
    "Next control, and back": "Tab, Shift+Tab",
    "Press it, or tick it": "Space",
    "Accept a dialog": "Enter",
    "Leave a dialog": "Esc",
    "Use a typed result": "Enter",
    "Roll, if none is typed": "Enter",
}
_THEIRS = {"Turn the page": "← →", "Another sheet": "↑ ↓"}


def show_shortcuts(parent: QWidget, entries: Iterable[tuple[str, QAction]]) -> None:
    going: dict[str, str] = {}
    doing: dict[str, str] = {}
    for menu, action in entries:
        if keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            (going if menu == "Go" else doing)[action.text().partition(":")[0]] = keys
    cards = (
        Card("Going", _sheet(going), STRETCH),
        Card("Doing", _sheet(doing), STRETCH),
        Card("Anywhere", _sheet(_EVERYWHERE), "In the players’ window", _sheet(_THEIRS), STRETCH),
    )
    Dialog(parent, "Shortcuts", width=1000).present(row(*((card, 1) for card in cards), gap=12))


def _sheet(keys: dict[str, str]) -> Explanation:
    return Explanation().display(Line(label=what, amount=key) for what, key in keys.items())
