"""Saving, so that the GM never has to."""

import datetime

from PySide6.QtCore import QObject, QTimer, Signal

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.backups import Backups
from quarterdeck_desktop.storage.files import MOST_BYTES
from quarterdeck_desktop.storage.keeping import HeldFile
from quarterdeck_desktop.store import Store

DELAY_MS = 300
RETRY_MS = 5000


class Autosave(QObject):
    state_changed = Signal()
    news = Signal(str)

    def __init__(self, store: Store, file: HeldFile, backups: Backups) -> None:
        super().__init__(store)
        self.path, self._file = file.path, file
        self.backups = backups
        self.fault = ""
        """Why the last save failed. It lasts until one succeeds."""
        self._store = store
        self._on_disk = store.campaign
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.save)
        store.changed.connect(self._schedule)
        self._backed_up = self._warned = False

    @property
    def saved(self) -> bool:
        return self._on_disk is self._store.campaign

    def save(self) -> bool:
        self._timer.stop()
        try:
            if not self.saved:
                self._write()
            self._on_disk, self.fault = self._store.campaign, ""
        except StorageError as error:
            self.fault = str(error)
            self._timer.start(RETRY_MS)
        self.state_changed.emit()
        return self.saved

    def stop(self) -> None:
        self._timer.stop()
        if self._backed_up:
            self.backups.take_if_due(self._store.campaign, every=datetime.timedelta())
            self._backed_up = False
        self._file.release()

    def _write(self) -> None:
        if not self._backed_up:
            # As it was opened, so that a whole evening can be taken back.
            self.backups.take_if_due(self._on_disk, every=datetime.timedelta())
            self._backed_up = True
        if aside := self._file.save(self._store.campaign):
            self.news.emit(
                f"Something else changed the file. That version is kept, as “{aside.name}”."
            )
        self.backups.take_if_due(self._store.campaign)
        if self._file.size > MOST_BYTES / 2 and not self._warned:
            self._warned = True
            self.news.emit(
                "This campaign is past 50 MB, and cannot be saved past 100. Plan a new one."
            )

    def _schedule(self) -> None:
        # Not restarted by later changes, or a busy GM could put the save off for ever.
        if not self._timer.isActive():
            self._timer.start(DELAY_MS)
        self.state_changed.emit()
