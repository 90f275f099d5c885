"""A dialog in which the GM types a few letters and picks from what they match."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Handler
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import search_field
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import folded, has_all

_MOVES = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Found(Record):
    name: str
    kind: str
    act: Handler
    more: str = ""
    """Other words that it answers to."""


class Finder(Dialog):
    def __init__(
        self, parent: QWidget, title: str, prompt: str, known: Iterable[Found], width: int
    ) -> None:
        super().__init__(parent, title, "Go", width=width)
        self._asker, self._known = parent, list(known)
        self._search = search_field(prompt, self._look)
        self._found = Table[Found](
            "Found",
            [Column("", lambda f: f.name), Column("", lambda f: f.kind, 210, True, lambda _: True)],
            empty="Nothing matches.",
        )
        self._found.horizontalHeader().hide()
        self._found.setFixedHeight(px(362))
        self._found.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._found.opened.connect(self.main.click)
        self._look()
        self.present(self._search, self._found, focus=self._search)

    def also(self, words: Sequence[str]) -> Iterable[Found]:
        """Finds more, from among things that are too many to list beforehand."""
        return ()

    def lastly(self, words: Sequence[str]) -> Iterable[Found]:
        """Finds more, which go at the end however near they are."""
        return ()

    def accept(self) -> None:
        """Closes, and only then acts on what was found, which may open a dialog of its own."""
        if found := self._found.current:
            super().accept()
            attempt(self._asker, found.act)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MOVES:
            self._found.keyPressEvent(event)
            event.accept()
        else:
            super().keyPressEvent(event)

    def _look(self) -> None:
        sought = folded(self._search.value())
        words = sought.split()

        def nearness(found: Found) -> int:
            name = folded(found.name)
            whole = f" {sought}" in f" {name}"
            return (name != sought) + (not whole) + any(word not in name for word in words)

        found = [f for f in self._known if has_all(f"{f.name} {f.kind} {f.more}", words)]
        found += self.also(words) if words else ()
        self._found.display([*sorted(found, key=nearness), *(self.lastly(words) if words else ())])
        self._found.selectRow(0)
        self._found.scrollToTop()
