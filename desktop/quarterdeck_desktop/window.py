"""The GM's window: the welcome screen or an open campaign, and the menus."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QStackedWidget, QWidget

from quarterdeck_desktop.about import show_about
from quarterdeck_desktop.desk import Place
from quarterdeck_desktop.errors import InUseError, StorageError
from quarterdeck_desktop.frame.frame import Frame
from quarterdeck_desktop.frame.notice import Toast
from quarterdeck_desktop.frame.restore import when
from quarterdeck_desktop.frame.settings import open_settings
from quarterdeck_desktop.games.catalogue import MAIN_GAMES
from quarterdeck_desktop.players.stage import CURTAIN_KEY
from quarterdeck_desktop.projector import Projector
from quarterdeck_desktop.screens.welcome import Welcome
from quarterdeck_desktop.storage.keeping import HeldFile
from quarterdeck_desktop.storage.library import APP_NAME, Library, new_campaign_id
from quarterdeck_desktop.storage.pictures import pictures_folder
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button, Handler, add_action
from quarterdeck_desktop.widgets.dialogs import Dialog, tell
from quarterdeck_desktop.widgets.layout import discard
from quarterdeck_desktop.widgets.text import Label, as_caption
from quarterdeck_rules.core.chance import Dice

Key = QKeySequence.StandardKey

_TITLE_BAR = 36
_MOST_PLACES = 15
_PLAYERS_TEXT = {100: "Usual text", 120: "Large text", 140: "Largest text"}


class MainWindow(QMainWindow):
    def __init__(self, library: Library, dice: Dice) -> None:
        super().__init__()
        self.library, self._dice = library, dice
        self.frame: Frame | None = None
        self.projector = Projector(self, library)
        self.welcome = Welcome(library, dice, self.open_file)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.welcome)
        self.setCentralWidget(self._stack)
        self._toast = Toast(self)
        self._need_a_campaign: list[QAction] = []
        self._build_menus()
        self._show_state()
        room = self.screen().availableSize() - QSize(0, _TITLE_BAR)
        self.resize(room.boundedTo(QSize(px(1366), px(768))))
        self.restoreGeometry(QByteArray.fromHex(library.preferences.window.encode()))

    def refuse(self, reason: str) -> None:
        self._toast.say(reason)

    def look_up(self, asker: QWidget, *words: str) -> None:
        if self.frame:
            self.frame.look_up(asker, *words)

    def open_file(self, path: Path) -> None:
        """A file that will not load is left as it is, and so is whatever was open."""
        self._once_saved(partial(self._open, path.absolute()))

    def show_welcome(self) -> None:
        def leave() -> None:
            self._put_away()
            self.library.prefer(last_campaign=None)
            self.welcome.refresh()

        self._once_saved(leave)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.frame and not self.frame.save():
            event.ignore()
            self._once_saved(self._close_unsaved)
            return
        self.library.prefer(window=bytes(self.saveGeometry().toHex().data()).decode())
        self.projector.window.close()
        if self.frame:
            self.frame.autosave.stop()

    def _close_unsaved(self) -> None:
        self._put_away()
        self.close()

    def _open(self, path: Path) -> None:
        if self.frame and self.frame.autosave.path.resolve() == path.resolve():
            return
        try:
            path = self.library.unpack(path) if path.suffix.lower() == ".zip" else path
            file = HeldFile(path)
        except StorageError as error:
            if not self.frame:
                self.welcome.refresh()
            self._explain(path, error)
            return
        self._put_away()
        self.frame = Frame(file, self.library.backups_of(path), self._dice, self.projector)
        self.frame.store.changed.connect(self._show_state)
        self.frame.store.changed.connect(self._toast.hide)
        self._stack.setCurrentIndex(self._stack.addWidget(self.frame))
        self.frame.go(Place.TABLE)
        self.projector.watch(self.frame.store, pictures_folder(path))
        self.library.prefer(last_campaign=path)
        self._show_state()

    def _explain(self, path: Path, error: StorageError) -> None:
        dialog = tell(
            self, "That campaign will not open", f"{error}\n\nThe file has not been changed."
        )
        if isinstance(error, InUseError) or not (
            good := self.library.backups_of(path).newest_good()
        ):
            return

        def open_the_backup() -> None:
            copy = self.library.add(good[1].changed(id=new_campaign_id()))
            dialog.accept()
            self.open_file(copy)

        dialog.body.addWidget(Label(f"The newest good backup is from {when(good[0])}.", wrap=True))
        dialog.footer.addWidget(Button("Open that backup", open_the_backup, kind="main"))

    def _put_away(self) -> None:
        if frame := self.frame:
            self.frame = None
            frame.autosave.stop()
            self.projector.watch(None)
            self._stack.removeWidget(frame)
            discard(frame)
        self._show_state()

    def _once_saved(self, then: Handler) -> None:
        if not self.frame or self.frame.save():
            then()
            return
        dialog = Dialog(
            self, "The campaign is not saved", "Save a copy", self.frame.save_a_copy, 520
        )
        leave = Button("Leave it unsaved", then)
        leave.clicked.connect(dialog.reject)
        dialog.footer.insertWidget(0, leave)
        dialog.present(Label(self.frame.autosave.fault, wrap=True))

    def _show_state(self) -> None:
        store = self.frame.store if self.frame else None
        self.setWindowTitle(f"{store.campaign.name} – {APP_NAME}" if store else APP_NAME)
        for action in self._need_a_campaign:
            action.setEnabled(store is not None)
        # A party of adventurers is no roster: each of them needs a sheet.
        self._import.setVisible(not store or bool(store.campaign.ships))
        labels = (store.undo_label, store.redo_label) if store else ("", "")
        for action, verb, label in zip(self._history, ("Undo", "Redo"), labels, strict=True):
            action.setText(as_caption(f"{verb}: {label}") if label else verb)
        for action, place in zip_longest(self._places, self.frame.places if self.frame else ()):
            action.setVisible(place is not None)
            action.setText(place or "")

    def _go(self, index: int, frame: Frame) -> None:
        frame.go(frame.places[index])

    def _build_menus(self) -> None:
        bar = self.menuBar()
        menu = bar.addMenu("&Campaign")
        new = menu.addMenu("New")
        for game in MAIN_GAMES:
            self._add(new, game.title, partial(self.welcome.begin, game), "")
        self._add(menu, "Open a file", self.welcome.choose_file, Key.Open)
        self._add_for_campaign(menu, "All campaigns", lambda _: self.show_welcome(), Key.Close)
        menu.addSeparator()
        self._add_for_campaign(menu, "Settings", lambda f: open_settings(self, f.store), "Ctrl+,")
        self._add_for_campaign(menu, "Save now", Frame.save, Key.Save)
        self._add_for_campaign(menu, "Save a copy", Frame.save_a_copy, "Ctrl+Shift+S")
        self._add_for_campaign(menu, "Restore a backup", Frame.restore, "")
        self._add_for_campaign(menu, "Export, with its pictures", Frame.export, "")
        self._add_for_campaign(menu, "Show its folder", Frame.show_folder, "")
        self._import = self._add_for_campaign(menu, "Import a roster", Frame.import_roster, "")
        menu.addSeparator()
        self._add(menu, "Quit", self.close, "Ctrl+Q")
        menu = bar.addMenu("&Edit")
        # Always live, since a half-typed field is itself something to undo.
        self._history = (
            self._add_for_campaign(menu, "Undo", Frame.undo, Key.Undo),
            self._add_for_campaign(menu, "Redo", Frame.redo, Key.Redo),
        )
        menu = bar.addMenu("&Go")
        self._places = [
            self._add_for_campaign(
                menu, "", partial(self._go, n), f"Ctrl+{(n + 1) % 10}" * (n < 10)
            )
            for n in range(_MOST_PLACES)
        ]
        menu.addSeparator()
        self._add_for_campaign(menu, "Dice tray", lambda f: f.headline.open_dice(), "Ctrl+D")
        self._build_players_menu(bar.addMenu("&Players"))
        menu = bar.addMenu("&Help")
        self._add_for_campaign(menu, "The rules of this screen", lambda f: f.look_up(f), "F1")
        self._add(menu, f"About {APP_NAME}", partial(show_about, self), "")

    def _build_players_menu(self, menu: QMenu) -> None:
        projector, preferences = self.projector, self.library.preferences

        def prefer(**changes: object) -> None:
            self.library.prefer(**changes)
            projector.refresh()

        # On the window itself too, so that they work from inside a dialog.
        self.addAction(self._add(menu, "Curtain", projector.toggle_curtain, CURTAIN_KEY))
        self.addAction(self._add(menu, "Next line", projector.reveal_next, "F8"))
        menu.addSeparator()
        for key, text in (
            ("line_by_line", "Reveal a line at a time"),
            ("animate", "Fade each line in"),
        ):
            action = menu.addAction(text)
            action.setCheckable(True)
            action.setChecked(getattr(preferences, key))
            action.toggled.connect(lambda on, key=key: prefer(**{key: on}))
        sizes = QActionGroup(self)
        for size, text in _PLAYERS_TEXT.items():
            action = sizes.addAction(self._add(menu, text, partial(prefer, players_text=size), ""))
            action.setCheckable(True)
            action.setChecked(size == preferences.players_text)
        menu.insertSeparator(sizes.actions()[0])
        menu.addSeparator()
        monitors = menu.addMenu("Put their window on")
        monitors.aboutToShow.connect(partial(self._list_monitors, monitors))
        self._add(menu, "Close their window", projector.window.close, "")
        menu.addSeparator()
        self._add_for_campaign(menu, "Handouts and exports", Frame.open_handouts, Key.Print)

    def _list_monitors(self, menu: QMenu) -> None:
        menu.clear()
        monitors = self.projector.monitors
        for name in monitors.others():
            add_action(menu, self, name, partial(monitors.move_to, name))
        add_action(menu, self, "This screen, as a window", partial(monitors.move_to, ""))

    def _add(self, menu: QMenu, text: str, handler: Handler, keys: Key | str) -> QAction:
        action = add_action(menu, self, text, handler)
        action.setShortcuts(
            QKeySequence.keyBindings(keys) if isinstance(keys, Key) else [QKeySequence(keys)]
        )
        return action

    def _add_for_campaign(
        self, menu: QMenu, text: str, handler: Callable[[Frame], object], keys: Key | str
    ) -> QAction:
        action = self._add(menu, text, lambda: self.frame and handler(self.frame), keys)
        self._need_a_campaign.append(action)
        return action
