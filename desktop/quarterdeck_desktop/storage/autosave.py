"""Saving, so that the GM never has to."""

from PySide6.QtCore import QObject, QTimer, Signal

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.keeping import HeldFile
from quarterdeck_desktop.store import Store

DELAY_MS = 300
RETRY_MS = 5000


class Autosave(QObject):
    state_changed = Signal()
    set_aside = Signal(str)
    """The name under which someone else's version of the file has been kept."""

    def __init__(self, store: Store, file: HeldFile) -> None:
        super().__init__(store)
        self.path, self._file = file.path, file
        self.fault = ""
        """Why the last save failed. It lasts until one succeeds."""
        self._store = store
        self._on_disk = store.campaign
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.save)
        store.changed.connect(self._schedule)

    @property
    def saved(self) -> bool:
        return self._on_disk is self._store.campaign

    def save(self) -> bool:
        self._timer.stop()
        try:
            if not self.saved and (aside := self._file.save(self._store.campaign)):
                self.set_aside.emit(aside.name)
            self._on_disk, self.fault = self._store.campaign, ""
        except StorageError as error:
            self.fault = str(error)
            self._timer.start(RETRY_MS)
        self.state_changed.emit()
        return self.saved

    def stop(self) -> None:
        self._timer.stop()
        self._file.release()

    def _schedule(self) -> None:
        # Not restarted by later changes, or a busy GM could put the save off for ever.
        if not self._timer.isActive():
            self._timer.start(DELAY_MS)
        self.state_changed.emit()
