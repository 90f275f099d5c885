"""The sheet of shortcuts. It is read from the menus, so it cannot fall behind them."""

from collections.abc import Mapping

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
_ON_THE_CHART = {
    "Move the cross; finely": "Arrows; Shift",
    "Zoom": "+ −",
    "Click at the cross; its menu": "Enter; M",
    "Pick a point up, put it down": "Space",
    "Go to our ship": "Home",
}
_THEIRS = {"Turn the page": "← →", "Another sheet": "↑ ↓"}


def show_shortcuts(
    parent: QWidget, going: Mapping[str, QAction], doing: Mapping[str, QAction]
) -> None:
    cards = (
        Card("Going", _sheet(_keys_of(going)), STRETCH),
        Card("Doing", _sheet(_keys_of(doing)), STRETCH),
        Card(
            "Anywhere",
            _sheet(_EVERYWHERE),
            *("On the chart", _sheet(_ON_THE_CHART)),
            *("In the players’ window", _sheet(_THEIRS)),
            STRETCH,
        ),
    )
    Dialog(parent, "Shortcuts", width=1000).present(row(*((card, 1) for card in cards), gap=12))


def _keys_of(actions: Mapping[str, QAction]) -> dict[str, str]:
    native = QKeySequence.SequenceFormat.NativeText
    return {
        name: keys for name, each in actions.items() if (keys := each.shortcut().toString(native))
    }


def _sheet(keys: dict[str, str]) -> Explanation:
    return Explanation().display(Line(label=what, amount=key) for what, key in keys.items())
