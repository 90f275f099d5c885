"""The GM's window: the welcome screen, or an open campaign."""

import contextlib
import gc
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEventLoop, QFileInfo, QSize
from PySide6.QtGui import QCloseEvent, QGuiApplication, QShowEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QStackedWidget, QWidget

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.errors import DoubtfulLockError, InUseError, StorageError
from quarterdeck_desktop.follower import Follower
from quarterdeck_desktop.projector import Projector
from quarterdeck_desktop.registry import all_painters
from quarterdeck_desktop.shell.frame import Frame
from quarterdeck_desktop.shell.menus import Menus
from quarterdeck_desktop.storage.autosave import Autosave
from quarterdeck_desktop.storage.files import collector_paused, sweep
from quarterdeck_desktop.storage.library import APP_NAME, Library
from quarterdeck_desktop.storage.locked_file import LockedFile
from quarterdeck_desktop.storage.pictures import pictures_folder
from quarterdeck_desktop.store import Store
from quarterdeck_desktop.system.environment import desktop_is_light
from quarterdeck_desktop.theme import apply_theme, px
from quarterdeck_desktop.widgets.buttons import Button, Handler
from quarterdeck_desktop.widgets.double_clicks import DoubleClickGuard
from quarterdeck_desktop.widgets.layout import discard
from quarterdeck_desktop.widgets.main_window import TITLE_BAR
from quarterdeck_desktop.widgets.notice import Toast
from quarterdeck_desktop.widgets.progress import Progress
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice

if TYPE_CHECKING:
    from quarterdeck_desktop.screens.welcome import Welcome

_SLOW_TO_OPEN = 10**7
"""Bytes, which take about half a second."""


class MainWindow(QMainWindow):
    def __init__(self, library: Library, dice: Dice) -> None:
        super().__init__()
        self.library, self.ui_state, self._dice = library, library.ui_state, dice
        self._double_clicks = DoubleClickGuard(self)
        self.frame: Frame | None = None
        self._welcome: Welcome | None = None
        self._apply_theme()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self.projector = Projector(self, library, all_painters)
        self._follower = Follower(self, self.projector)
        self._stack, self._toast = QStackedWidget(), Toast(self)
        self.projector.monitors.warned.connect(self._toast.say)
        self.setCentralWidget(self._stack)
        self.menus = Menus(self, self)
        self._show_state()
        room = self.screen().availableSize() - QSize(0, TITLE_BAR)
        self.resize(room.boundedTo(QSize(px(1366), px(768))))
        self.restoreGeometry(QByteArray.fromHex(library.preferences.window.encode()))
        self.projector.monitors.keep_the_gm_off()

    @property
    def welcome(self) -> "Welcome":
        """Gives the welcome screen, made when first needed, since most launches skip it."""
        from quarterdeck_desktop.screens.welcome import Welcome

        if not self._welcome:
            self._welcome = Welcome(self.library, self._dice, self.open_file)
            self._stack.addWidget(self._welcome)
        return self._welcome

    def set_look(self, **changes: object) -> None:
        size = self.library.preferences.text_size
        self.library.prefer(**changes)
        self._apply_theme()
        if self.library.preferences.text_size != size:
            self._lay_out_again()

    def refuse(self, reason: str) -> None:
        self._toast.say(reason)

    def show_typing(self, uncommitted: bool) -> None:
        if self.frame:
            self.frame.headline.show_typing(uncommitted)

    def dice_changed(self) -> None:
        self._follower.look_soon()

    def campaign_id(self) -> str:
        return self.frame.store.campaign.id if self.frame else ""

    def look_up(self, asker: QWidget, topic: str = "") -> None:
        if self.frame:
            self.frame.look_up(asker, topic)

    def open_file(self, path: Path) -> None:
        """Opens a campaign.

        A file that will not load is left as it is, and so is whatever was open.
        """
        self._once_saved(partial(self._open, path.absolute()))

    def show_welcome(self) -> None:
        def leave() -> None:
            self._close_frame()
            self.library.prefer(last_campaign=None)
            self.welcome.refresh()
            self._stack.setCurrentWidget(self.welcome)

        self._once_saved(leave)

    def save_unasked(self) -> None:
        """Saves when there is no time for questions, as a backup if the file is out of reach."""
        if (frame := self.frame) and not frame.save():
            with contextlib.suppress(StorageError):
                frame.autosave.backups.take(frame.store.campaign)

    def terminate(self) -> None:
        """Saves and closes, whatever is open."""
        for dialog in reversed(self.findChildren(QDialog)):
            dialog.reject()
        self.save_unasked()
        self._close_unsaved()

    def showEvent(self, event: QShowEvent) -> None:
        self._double_clicks.watch()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.frame and not self.frame.save():
            event.ignore()
            self._once_saved(self._close_unsaved)
            return
        self.library.prefer(window=bytes(self.saveGeometry().toHex().data()).decode())
        self.projector.window.close()
        if self.frame:
            self.frame.autosave.stop()

    def _apply_theme(self) -> None:
        wanted = self.library.preferences
        day = desktop_is_light() if wanted.theme == "system" else wanted.theme == "day"
        apply_theme(self, day=day, text_size=wanted.text_size)
        for button in self.findChildren(Button):
            button.tint()

    def _lay_out_again(self) -> None:
        """Sizes are fixed as widgets are made. The store is kept, and so undo is too."""
        if self._welcome:
            discard(self._welcome)
            self._welcome = None
        if old := self.frame:
            old.flush()
            self._stack.removeWidget(old)
            self._open_frame(old.autosave).go(old.place)
            discard(old)
        else:
            self.show_welcome()

    def _close_unsaved(self) -> None:
        self._close_frame()
        self.close()

    @collector_paused()
    def _open(self, path: Path, *, anyway: bool = False) -> None:
        if self.frame and self.frame.autosave.path.resolve() == path.resolve():
            return
        try:
            path = self.library.playable(path)
            file = self._load(path, anyway=anyway)
        except StorageError as error:
            if not self.frame:
                self.welcome.refresh()
            self._explain(path, error)
            return
        self._close_frame()
        store = Store(file.loaded)
        store.changed.connect(self._show_state)
        store.changed.connect(self._toast.hide)
        backups, pictures = self.library.backups_of(path), pictures_folder(path)
        sweep(path.parent, pictures, backups.folder, backups.pictures, self.library.folder)
        self._open_frame(Autosave(store, file, backups)).go(ScreenId.TABLE)
        self.projector.watch(store, pictures)
        if self.library.preferences.last_campaign != path:
            self.library.prefer(last_campaign=path)
        self._show_state()
        # Or every full collection would look through the whole log, in the middle of some click.
        gc.freeze()

    def _load(self, path: Path, *, anyway: bool) -> LockedFile:
        slow = QFileInfo(path).size() > _SLOW_TO_OPEN
        if slow:
            # At launch, the window has yet to reach the screen.
            QGuiApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        with Progress(self, "Opening the campaign", slow=slow) as progress:
            progress.reached(1, 3)
            return LockedFile(path, anyway=anyway)

    def _open_frame(self, autosave: Autosave) -> Frame:
        self.frame = Frame(self._stack, autosave, self._dice, self.projector, self.menus.find)
        self._stack.setCurrentIndex(self._stack.addWidget(self.frame))
        return self.frame

    def _explain(self, path: Path, error: StorageError) -> None:
        from quarterdeck_desktop.shell.restore import when
        from quarterdeck_desktop.widgets.dialogs import tell

        dialog = tell(
            self, "That campaign will not open", f"{error}\n\nThe file has not been changed."
        )
        backups = self.library.backups_of(path)

        def open_it_anyway() -> None:
            dialog.accept()
            self._once_saved(partial(self._open, path, anyway=True))

        def open_the_backup(campaign: Campaign) -> None:
            copy = self.library.add_backup(campaign, pictures_folder(path), backups.pictures)
            dialog.accept()
            self.open_file(copy)

        if isinstance(error, DoubtfulLockError):
            advice = "If it does turn out to be open elsewhere, both versions will be kept."
            button = Button("Open it anyway", open_it_anyway, kind="main")
        elif not isinstance(error, InUseError) and (good := backups.newest_good()):
            advice = f"The newest good backup is from {when(good[0])}."
            button = Button("Open that backup", partial(open_the_backup, good[1]), kind="main")
        else:
            return
        dialog.body.addWidget(Label(advice, wrap=True))
        dialog.footer.addWidget(button)

    def _close_frame(self) -> None:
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
        from quarterdeck_desktop.widgets.dialogs import Dialog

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
