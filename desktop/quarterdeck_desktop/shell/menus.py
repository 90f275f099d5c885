"""The menu bar, and with it every shortcut."""

import sys
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING, Protocol

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from quarterdeck_desktop.players.stage import CURTAIN_KEYS
from quarterdeck_desktop.plugin import MainPlugin
from quarterdeck_desktop.projector import Projector
from quarterdeck_desktop.registry import MAIN_GAMES
from quarterdeck_desktop.shell.frame import Frame
from quarterdeck_desktop.storage.library import APP_NAME, Library
from quarterdeck_desktop.system.macos import add_clipboard_entries
from quarterdeck_desktop.widgets.buttons import Handler, add_action
from quarterdeck_desktop.widgets.text import as_caption

if TYPE_CHECKING:
    from quarterdeck_desktop.screens.welcome import Welcome

Key = QKeySequence.StandardKey
Role = QAction.MenuRole
_ROLES = {
    "Settings": Role.PreferencesRole,
    f"About {APP_NAME}": Role.AboutRole,
    "Quit": Role.QuitRole,
}
_MOST_PLACES = 17
_HISTORY = ("Undo", "Redo")
_THEMES = {"system": "As the system has it", "day": "Day theme", "night": "Night theme"}
_TEXT = {87: "Small text", 100: "Usual text", 113: "Large text", 133: "Largest text"}
_PLAYERS_TEXT = {100: "Usual text", 120: "Large text", 140: "Largest text"}


class Host(Protocol):
    """What the menus ask of the window that they are on."""

    library: Library
    projector: Projector
    frame: Frame | None

    @property
    def welcome(self) -> "Welcome": ...
    def show_welcome(self) -> None: ...
    def set_look(self, **changes: object) -> None: ...


class Menus:
    def __init__(self, window: QMainWindow, host: Host) -> None:
        self._window, self._host, self._library = window, host, host.library
        self._need_a_campaign: list[QAction] = []
        self._menus: dict[str, QMenu] = {}
        for title, build in (
            ("&Campaign", self._campaign),
            ("&Edit", self._edit),
            ("&View", self._view),
            ("&Go", self._go),
            ("&Players", self._players),
            ("&Help", self._help),
        ):
            menu = self._menus[title.replace("&", "")] = window.menuBar().addMenu(title)
            build(menu)

    def show_state(self) -> None:
        frame = self._host.frame
        store = frame.store if frame else None
        for action in self._need_a_campaign:
            action.setEnabled(store is not None)
        # A party of adventurers is no roster: each of them needs a sheet.
        self._import.setVisible(not store or bool(store.campaign.ships))
        labels = (store.undo_label, store.redo_label) if store else ("", "")
        for action, verb, label in zip(self._history, _HISTORY, labels, strict=True):
            action.setText(as_caption(f"{verb}: {label}") if label else verb)
        for action, place in zip_longest(self._places, frame.places if frame else ()):
            action.setVisible(place is not None)
            action.setText(place or "")

    def find(self) -> None:
        from quarterdeck_desktop.shell.search import SearchDialog

        if frame := self._host.frame:
            SearchDialog(frame, list(self._entries()))

    def _entries(self) -> Iterator[tuple[str, QAction]]:
        """Yields every entry, with the name of its menu."""
        for name, menu in self._menus.items():
            for action in menu.actions():
                if action.text() and action.isVisible() and not action.menu():
                    yield name, action
        yield from (("New campaign", action) for action in self._new.actions())

    def _campaign(self, menu: QMenu) -> None:
        window, self._new = self._window, menu.addMenu("New")
        for game in MAIN_GAMES:
            self._add(self._new, game.title, partial(self._begin, game))
        self._add(menu, "Open a file", lambda: self._host.welcome.choose_file(), Key.Open)
        self._add_for_campaign(
            menu, "All campaigns", lambda _: self._host.show_welcome(), Key.Close
        )
        menu.addSeparator()
        self._add_for_campaign(menu, "Settings", Frame.open_settings, "Ctrl+,")
        self._add_for_campaign(menu, "Save now", Frame.save, Key.Save)
        self._add_for_campaign(menu, "Save a copy", Frame.save_a_copy, "Ctrl+Shift+S")
        self._add_for_campaign(menu, "Restore a backup", Frame.restore)
        self._add_for_campaign(menu, "Export, with its pictures", Frame.export)
        self._add_for_campaign(menu, "Show its folder", Frame.show_folder)
        self._import = self._add_for_campaign(menu, "Import a roster", Frame.import_roster)
        menu.addSeparator()
        self._add(menu, "Quit", window.close, "Ctrl+Q")

    def _begin(self, game: MainPlugin) -> None:
        self._host.welcome.begin(game)

    def _edit(self, menu: QMenu) -> None:
        # Always live, since a half-typed field is itself something to undo.
        self._history = (
            self._add_for_campaign(menu, "Undo", Frame.undo, Key.Undo),
            self._add_for_campaign(menu, "Redo", Frame.redo, Key.Redo),
        )
        if sys.platform == "darwin":
            add_clipboard_entries(menu)

    def _view(self, menu: QMenu) -> None:
        self._add_one_of(menu, "theme", _THEMES, self._host.set_look)
        menu.addSeparator()
        self._add_one_of(menu, "text_size", _TEXT, self._host.set_look)

    def _go(self, menu: QMenu) -> None:
        def go(index: int, frame: Frame) -> None:
            frame.go(frame.places[index])

        self._go_menu = menu
        self._add_for_campaign(menu, "Find anything", lambda _: self.find(), "Ctrl+K")
        self._add_for_campaign(menu, "Dice tray", lambda f: f.headline.open_dice(), "Ctrl+D")
        self._add_for_campaign(
            menu, "Press the main button", Frame.press_main, "Ctrl+Return", "Ctrl+Enter"
        )
        menu.addSeparator()
        self._places = [
            self._add_for_campaign(
                menu, "", partial(go, n), f"Ctrl+{(n + 1) % 10}" if n < 10 else ""
            )
            for n in range(_MOST_PLACES)
        ]

    def _players(self, menu: QMenu) -> None:
        window, projector = self._window, self._host.projector

        def prefer(**changes: object) -> None:
            self._library.prefer(**changes)
            projector.refresh()

        # On the window itself too, so that they work from inside a dialog. Each has a second key,
        # since a laptop's F keys often work its sound and brightness.
        window.addAction(self._add(menu, "Curtain", projector.toggle_curtain, *CURTAIN_KEYS))
        window.addAction(
            self._add(menu, "Follow the play", projector.toggle_follow, "F7", "Ctrl+Shift+F")
        )
        window.addAction(self._add(menu, "Next line", projector.reveal_next, "F8", "Ctrl+Shift+L"))
        menu.addSeparator()
        for key, text in (
            ("line_by_line", "Reveal a line at a time"),
            ("animate", "Animate"),
        ):
            action = menu.addAction(text)
            action.setCheckable(True)
            action.setChecked(getattr(self._library.preferences, key))
            action.toggled.connect(lambda on, key=key: prefer(**{key: on}))
        menu.addSeparator()
        self._add_one_of(menu, "players_text", _PLAYERS_TEXT, prefer)
        menu.addSeparator()
        monitors = menu.addMenu("Put their window on")
        monitors.aboutToShow.connect(partial(self._list_monitors, monitors))
        self._add(menu, "Close their window", projector.window.close)
        menu.addSeparator()
        paper = self._add_for_campaign(menu, "Handouts and exports", Frame.open_handouts, Key.Print)
        paper.setToolTip("Print, or save as PDF or CSV")

    def _help(self, menu: QMenu) -> None:
        window = self._window
        window.addAction(
            self._add_for_campaign(
                menu, "The rules of this screen", Frame.explain, "F1", "Ctrl+Shift+H"
            )
        )
        self._add(menu, "Shortcuts", self._show_shortcuts, "Ctrl+/")
        self._add(menu, f"About {APP_NAME}", self._show_about)

    def _show_shortcuts(self) -> None:
        from quarterdeck_desktop.shell.shortcuts import show_shortcuts

        # Undo and Redo are listed by their bare names, without what they would undo.
        names = dict(zip(self._history, _HISTORY, strict=True))
        going: dict[str, QAction] = {}
        doing: dict[str, QAction] = {}
        for _, action in self._entries():
            sheet = going if action in self._go_menu.actions() else doing
            sheet[names.get(action, action.text())] = action
        show_shortcuts(self._window, going, doing)

    def _show_about(self) -> None:
        from quarterdeck_desktop.shell.about import show_about

        show_about(self._window)

    def _list_monitors(self, menu: QMenu) -> None:
        menu.clear()
        monitors = self._host.projector.monitors
        for name in monitors.others():
            self._add(menu, name, partial(monitors.move_to, name))
        self._add(menu, "This screen, as a window", partial(monitors.move_to, ""))

    def _add(self, menu: QMenu, text: str, handler: Handler, *keys: Key | str) -> QAction:
        action = add_action(menu, self._window, text, handler)
        # Or macOS would guess from the words, and could take an Undo for About or Quit.
        action.setMenuRole(_ROLES.get(text, Role.NoRole))
        action.setShortcuts([each for key in keys if key for each in _sequences(key)])
        return action

    def _add_for_campaign(
        self, menu: QMenu, text: str, handler: Callable[[Frame], object], *keys: Key | str
    ) -> QAction:
        host = self._host
        action = self._add(menu, text, lambda: host.frame and handler(host.frame), *keys)
        self._need_a_campaign.append(action)
        return action

    def _add_one_of(
        self,
        menu: QMenu,
        preference: str,
        options: Mapping[str, str] | Mapping[int, str],
        prefer: Callable[..., object],
    ) -> None:
        group = QActionGroup(menu)
        for value, text in options.items():
            action = group.addAction(self._add(menu, text, partial(prefer, **{preference: value})))
            action.setCheckable(True)
            action.setChecked(value == getattr(self._library.preferences, preference))


def _sequences(key: Key | str) -> list[QKeySequence]:
    return QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)]
