"""Saving, so that the GM never has to."""

import datetime
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.backups import Backups
from quarterdeck_desktop.storage.files import MOST_BYTES, collector_paused
from quarterdeck_desktop.storage.keeping import HeldFile
from quarterdeck_desktop.store import Store
from quarterdeck_rules.campaign import Campaign

DELAY_MS = 300
RETRY_MS = 5000
_WATCH_MS = 20
_AT_ONCE = datetime.timedelta()


class Autosave(QObject):
    """It writes from a thread of its own, which is safe because a campaign never changes."""

    state_changed = Signal()
    news = Signal(str)

    def __init__(self, store: Store, file: HeldFile, backups: Backups) -> None:
        super().__init__(store)
        self.store, self.path, self.backups = store, file.path, backups
        self.fault = ""
        """Why the last save failed. It lasts until one succeeds."""
        self._file, self._on_disk = file, store.campaign
        self._backed_up = self._warned = False
        self._worker = ThreadPoolExecutor(1)
        self._writing: tuple[Campaign, Future[Path | None]] | None = None
        self._timer, self._watch = QTimer(self, singleShot=True), QTimer(self, interval=_WATCH_MS)
        self._timer.timeout.connect(self._begin)
        self._watch.timeout.connect(self._look_in)
        store.changed.connect(self._schedule)

    @property
    def saved(self) -> bool:
        return self._on_disk is self.store.campaign and not self._writing

    def save(self) -> bool:
        """Now, and wait for it."""
        self._finish()
        self._begin()
        self._finish()
        return self.saved

    def stop(self) -> None:
        self._finish()
        self._timer.stop()
        if self._backed_up:
            self.backups.take_if_due(self.store.campaign, self._file.scribe, _AT_ONCE)
            self._backed_up = False
        self._file.release()

    def _schedule(self) -> None:
        # Not restarted by later changes, or a busy GM could put the save off for ever.
        if not self._timer.isActive():
            self._timer.start(DELAY_MS)
        self.state_changed.emit()

    def _begin(self) -> None:
        self._timer.stop()
        if self._writing:
            self._timer.start(_WATCH_MS)
        elif self.saved:
            self.fault = ""
            self.state_changed.emit()
        else:
            campaign = self.store.campaign
            self._writing = campaign, self._worker.submit(self._write, campaign)
            self._watch.start()

    # The collector must not run on this thread, where it might destroy something of Qt's.
    @collector_paused()
    def _write(self, campaign: Campaign) -> Path | None:
        if not self._backed_up:
            # As it was opened, so that a whole evening can be taken back.
            self.backups.take_if_due(self._on_disk, self._file.scribe, _AT_ONCE)
            self._backed_up = True
        aside = self._file.save(campaign)
        self.backups.take_if_due(campaign, self._file.scribe)
        return aside

    def _look_in(self) -> None:
        if self._writing and self._writing[1].done():
            self._finish()

    def _finish(self) -> None:
        if not self._writing:
            return
        (campaign, work), self._writing = self._writing, None
        self._watch.stop()
        try:
            self._tell(work.result())
            self._on_disk, self.fault = campaign, ""
        except StorageError as error:
            self.fault = str(error)
            self._timer.start(RETRY_MS)
        self.state_changed.emit()

    def _tell(self, aside: Path | None) -> None:
        if aside:
            self.news.emit(
                f"Something else changed the file. That version is kept, as “{aside.name}”."
            )
        if self._file.size > MOST_BYTES / 2 and not self._warned:
            self._warned = True
            self.news.emit(
                "This campaign is past 50 MB, and cannot be saved past 100. Plan a new one."
            )
