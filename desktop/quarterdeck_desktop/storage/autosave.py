"""Saving, so that the GM never has to."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.backups import Backups
from quarterdeck_desktop.storage.files import MOST_BYTES, collector_paused
from quarterdeck_desktop.storage.locked_file import LockedFile
from quarterdeck_desktop.store import Store
from quarterdeck_rules.campaign import Campaign

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

DELAY_MS = 300
RETRY_MS = 5000
_WATCH_MS = 20
LOOK_MS = 5000


class Autosave(QObject):
    """Saves each change, from a thread of its own. That is safe, as a campaign is immutable."""

    state_changed = Signal()
    news = Signal(str)

    def __init__(self, store: Store, file: LockedFile, backups: Backups) -> None:
        super().__init__(store)
        self.store, self.path, self.backups = store, file.path, backups
        self.fault = ""
        """Why the last save failed. It lasts until one succeeds."""
        self._file, self._on_disk = file, store.campaign
        self._backed_up = self._lost = False
        self._told: set[str] = set()
        self._writing: tuple[Campaign, Future[Path | None]] | None = None
        self._timer, self._watch = QTimer(self, singleShot=True), QTimer(self, interval=_WATCH_MS)
        self._timer.timeout.connect(self._begin)
        self._watch.timeout.connect(self._look_in)
        self._lookout = QTimer(self, interval=LOOK_MS)
        self._lookout.timeout.connect(self._look_at_disk)
        self._lookout.start()
        store.changed.connect(self._schedule)

    @property
    def saved(self) -> bool:
        return self._on_disk is self.store.campaign and not (self._writing or self._lost)

    def save(self) -> bool:
        """Makes sure that the disk holds the campaign, and waits until it does or cannot."""
        self._finish()
        self._lost = self._lost or not self._file.is_intact(reread=True)
        self._begin()
        self._finish()
        return self.saved

    def stop(self) -> None:
        self._finish()
        self._timer.stop()
        self._lookout.stop()
        if self._backed_up:
            self.backups.take_if_due(self.store.campaign, self._file.writer, now=True)
            self._backed_up = False
        self._file.release()

    @cached_property
    def _worker(self) -> "ThreadPoolExecutor":
        from concurrent.futures import ThreadPoolExecutor

        return ThreadPoolExecutor(1)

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
            self.backups.take_if_due(self._on_disk, self._file.writer, now=True)
            self._backed_up = True
        try:
            return self._file.save(campaign, reread=self._lost)
        finally:
            # All the more if the file itself is out of reach.
            self.backups.take_if_due(campaign, self._file.writer)

    def _look_at_disk(self) -> None:
        """Warns if the file has changed. Two laptops that each wrote it back would never stop."""
        if self._on_disk is not self.store.campaign or self._writing or self._timer.isActive():
            return
        self._lost = not self._file.is_intact()
        lost = (
            f"{self.path.name} has been changed, moved or deleted by something else. "
            "Retry saves it again, and keeps any other version."
        )
        self.fault = lost if self._lost else ""
        self.state_changed.emit()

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
            self._on_disk, self.fault, self._lost = campaign, "", False
        except StorageError as error:
            self.fault = str(error)
            self._timer.start(RETRY_MS)
        self.state_changed.emit()

    def _tell(self, aside: Path | None) -> None:
        if copy := self._file.old_copy:
            self._tell_once(
                "format",
                "This campaign is now saved in a newer format. The file as it was is kept, "
                f"as “{copy.name}”, in the folder “{copy.parent.name}” beside it.",
            )
        if aside:
            self.news.emit(
                f"Something else changed the file. That version is kept, as “{aside.name}”."
            )
        if self._file.size > MOST_BYTES / 2:
            self._tell_once(
                "size", "This campaign is past 50 MB, and cannot be saved past 100. Plan a new one."
            )
        if self.backups.fault:
            self._tell_once(
                "backups", f"The campaign is saved, but no backup was made. {self.backups.fault}"
            )

    def _tell_once(self, subject: str, text: str) -> None:
        if subject not in self._told:
            self._told.add(subject)
            self.news.emit(text)
