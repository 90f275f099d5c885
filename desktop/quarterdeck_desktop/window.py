"""The GM's window: the welcome screen, or an open campaign."""

import gc
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEventLoop, QFileInfo, QSize, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from quarterdeck_desktop.desk import Place
from quarterdeck_desktop.errors import InUseError, StorageError
from quarterdeck_desktop.frame.frame import Frame
from quarterdeck_desktop.frame.notice import Toast
from quarterdeck_desktop.frame.restore import when
from quarterdeck_desktop.menus import Menus
from quarterdeck_desktop.projector import Projector
from quarterdeck_desktop.screens.welcome import Welcome
from quarterdeck_desktop.storage.autosave import Autosave
from quarterdeck_desktop.storage.files import collector_paused
from quarterdeck_desktop.storage.keeping import HeldFile
from quarterdeck_desktop.storage.library import APP_NAME, Library, new_campaign_id
from quarterdeck_desktop.storage.pictures import pictures_folder
from quarterdeck_desktop.store import Store
from quarterdeck_desktop.theme import apply_theme, px
from quarterdeck_desktop.widgets.buttons import Button, Handler
from quarterdeck_desktop.widgets.dialogs import TITLE_BAR, Dialog, tell
from quarterdeck_desktop.widgets.fields import flush_fields
from quarterdeck_desktop.widgets.layout import discard
from quarterdeck_desktop.widgets.progress import Progress
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.core.chance import Dice

_SLOW_TO_OPEN = 10**7
"""Bytes, which take about half a second."""


class MainWindow(QMainWindow):
    def __init__(self, library: Library, dice: Dice) -> None:
        super().__init__()
        self.library, self._dice = library, dice
        self.frame: Frame | None = None
        self._welcome: Welcome | None = None
        self._dress()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._dress)
        self.projector = Projector(self, library)
        self._stack, self._toast = QStackedWidget(), Toast(self)
        self.setCentralWidget(self._stack)
        self.menus = Menus(self)
        self._show_state()
        room = self.screen().availableSize() - QSize(0, TITLE_BAR)
        self.resize(room.boundedTo(QSize(px(1366), px(768))))
        self.restoreGeometry(QByteArray.fromHex(library.preferences.window.encode()))

    @property
    def welcome(self) -> Welcome:
        """Made when first needed, since most launches go straight to a campaign."""
        if not self._welcome:
            self._welcome = Welcome(self.library, self._dice, self.open_file)
            self._stack.addWidget(self._welcome)
        return self._welcome

    def set_look(self, **changes: object) -> None:
        size = self.library.preferences.text_size
        self.library.prefer(**changes)
        self._dress()
        if self.library.preferences.text_size != size:
            self._lay_out_again()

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
            self._stack.setCurrentWidget(self.welcome)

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

    def _dress(self) -> None:
        wanted = self.library.preferences
        light = QGuiApplication.styleHints().colorScheme() is Qt.ColorScheme.Light
        day = light if wanted.theme == "system" else wanted.theme == "day"
        apply_theme(day=day, text_size=wanted.text_size)
        for button in self.findChildren(Button):
            button.tint()

    def _lay_out_again(self) -> None:
        """Sizes are fixed as widgets are made. The store is kept, and so undo is too."""
        if self._welcome:
            discard(self._welcome)
            self._welcome = None
        if old := self.frame:
            flush_fields(old)
            self._stack.removeWidget(old)
            self._put_up(old.autosave).go(old.place)
            discard(old)
        else:
            self.show_welcome()

    def _close_unsaved(self) -> None:
        self._put_away()
        self.close()

    @collector_paused()
    def _open(self, path: Path) -> None:
        if self.frame and self.frame.autosave.path.resolve() == path.resolve():
            return
        try:
            path = self.library.unpack(path) if path.suffix.lower() == ".zip" else path
            file = self._load(path)
        except StorageError as error:
            if not self.frame:
                self.welcome.refresh()
            self._explain(path, error)
            return
        self._put_away()
        store = Store(file.loaded)
        store.changed.connect(self._show_state)
        store.changed.connect(self._toast.hide)
        self._put_up(Autosave(store, file, self.library.backups_of(path))).go(Place.TABLE)
        self.projector.watch(store, pictures_folder(path))
        if self.library.preferences.last_campaign != path:
            self.library.prefer(last_campaign=path)
        self._show_state()
        # Or every full collection would look through the whole log, in the middle of some click.
        gc.freeze()

    def _load(self, path: Path) -> HeldFile:
        slow = QFileInfo(path).size() > _SLOW_TO_OPEN
        if slow:
            # At launch, the window has yet to reach the screen.
            QGuiApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        with Progress(self, "Opening the campaign", slow=slow) as progress:
            progress.reached(1, 3)
            return HeldFile(path)

    def _put_up(self, autosave: Autosave) -> Frame:
        self.frame = Frame(autosave, self._dice, self.projector, self.menus.find)
        self._stack.setCurrentIndex(self._stack.addWidget(self.frame))
        return self.frame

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
            gc.unfreeze()
        self._show_state()

    def _once_saved(self, then: Handler) -> None:
        if not self.frame or self.frame.save():
            then()
            return
        dialog = Dialog(
            self,
            "The campaign is not saved",
            "Save a copy",
            partial(self.frame.save_a_copy, then),
            520,
        )
        leave = Button("Leave it unsaved", then)
        leave.clicked.connect(dialog.reject)
        dialog.footer.insertWidget(0, leave)
        dialog.present(Label(self.frame.autosave.fault, wrap=True))

    def _show_state(self) -> None:
        name = self.frame.store.campaign.name if self.frame else ""
        self.setWindowTitle(f"{name} – {APP_NAME}" if name else APP_NAME)
        self.menus.show_state()
