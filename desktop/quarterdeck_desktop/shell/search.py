"""Ctrl+K: any person, page, ship, rule, log entry or command."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent

from quarterdeck_desktop.registry import main_plugin
from quarterdeck_desktop.shell.frame import Frame
from quarterdeck_desktop.shell.scene_menu import scene_menu
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Handler
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import flush_fields, search_field
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.core.words import folded, has_all, long_date
from quarterdeck_rules.scenes.notebook import directory_of
from quarterdeck_rules.shared.chronicle import words_of
from quarterdeck_rules.shared.notebook.pages import in_order, ref_of, with_words
from quarterdeck_rules.shared.rulebook import topics

MOST_ENTRIES = MOST_PAGES = 40
_MOVES = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


@dataclass(frozen=True)
class _Found:
    name: str
    kind: str
    act: Handler
    more: str = ""
    """Other words that it answers to."""


class SearchDialog(Dialog):
    def __init__(self, frame: Frame, menus: Sequence[tuple[str, QAction]]) -> None:
        flush_fields(frame)
        super().__init__(frame, "Find anything", "Go", width=760)
        self._frame, self._known = frame, list(_things(frame, menus))
        self._search = search_field("A person, ship, rule, log entry or command", self._look)
        self._found = Table[_Found](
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

    def accept(self) -> None:
        """It closes first, since what was found may open a dialog of its own."""
        if found := self._found.current:
            super().accept()
            attempt(self._frame, found.act)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MOVES:
            self._found.keyPressEvent(event)
            event.accept()
        else:
            super().keyPressEvent(event)

    def _look(self) -> None:
        sought = folded(self._search.value())
        words = sought.split()

        def nearness(found: _Found) -> int:
            name = folded(found.name)
            whole = f" {sought}" in f" {name}"
            return (name != sought) + (not whole) + any(word not in name for word in words)

        found = [f for f in self._known if has_all(f"{f.name} {f.kind} {f.more}", words)]
        found += self._pages(words) if words else ()
        entries = islice(self._entries(words), MOST_ENTRIES if words else 0)
        self._found.display([*sorted(found, key=nearness), *entries])
        self._found.selectRow(0)
        self._found.scrollToTop()

    def _pages(self, words: list[str]) -> Iterator[_Found]:
        """Yields the notebook's pages that have the words: first those named by them."""
        pages = with_words(in_order(self._frame.store.campaign.notebook), words)
        for page in sorted(pages, key=lambda page: not has_all(page.name, words))[:MOST_PAGES]:
            yield _Found(page.name, f"Notebook, {page.kind}", partial(self._frame.go, ref_of(page)))

    def _entries(self, words: list[str]) -> Iterator[_Found]:
        for entry in reversed(self._frame.store.campaign.log):
            if has_all(text := words_of(entry), words):
                go = partial(self._frame.go, Ref(RefKind.ENTRY, entry.id))
                yield _Found(text, f"Log, {long_date(entry.date)}", go)


def _things(frame: Frame, menus: Sequence[tuple[str, QAction]]) -> Iterator[_Found]:
    campaign = frame.store.campaign
    commands: dict[str, Handler] = {}
    for name, press in frame.commands():
        commands.setdefault(name, press)
    yield from (_Found(name, "Command", press) for name, press in commands.items())
    subjects = directory_of(campaign).beyond_the_notebook.values()
    notes: dict[object, str] = {subject.ref: subject.notes for subject in subjects}
    for hit in main_plugin(campaign).search(campaign):
        yield _Found(hit.name, hit.what, partial(frame.go, hit.target), notes.get(hit.target, ""))
    for menu, action in menus:
        if action.isEnabled() and action.text() != "Find anything":
            kind = "Screen" if action.text() in frame.places else menu
            yield _Found(action.text().replace("&&", "&"), kind, action.trigger, action.toolTip())
    for topic in topics(campaign):
        yield _Found(
            topic.title, "Rule", partial(frame.go, Ref(RefKind.RULE, topic.id)), topic.words
        )
    for name, show in scene_menu(frame, frame.desk, frame.autosave.path):
        yield _Found(f"Show: {name}", "For the players", show)
