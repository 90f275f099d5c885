"""Holding one campaign file, so that nobody's work is ever written over."""

import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile

from quarterdeck_desktop.errors import InUseError, StorageError
from quarterdeck_desktop.storage.files import cause_of, load_campaign, write_campaign, write_whole
from quarterdeck_desktop.storage.scribe import Scribe
from quarterdeck_rules.campaign import Campaign

SET_ASIDE = "changed elsewhere"


class HeldFile:
    """Locked and loaded, in that order. `release` it when done."""

    def __init__(self, path: Path) -> None:
        self.path, self.scribe = path, Scribe()
        target = path.resolve()
        self._lock = QLockFile(str(target.with_name(f".{target.name}.lock")))
        # Never stale by age, since an evening is long. Qt clears it once its process has gone.
        self._lock.setStaleLockTime(0)
        # Where no lock can be made, as in a read-only folder, saving will say what is wrong.
        if not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError:
            raise InUseError(f"{path.name} is open in another copy of Quarterdeck.")
        self._seen = self._stamp()
        try:
            self.loaded = load_campaign(path)
        except StorageError:
            self.release()
            raise

    @property
    def size(self) -> int:
        return self._seen[1] if self._seen else 0

    def release(self) -> None:
        self._lock.unlock()

    def save(self, campaign: Campaign) -> Path | None:
        """If someone else has changed the file, their version is set aside first, and returned."""
        aside = self._set_aside() if self._stamp() not in (self._seen, None) else None
        write_campaign(self.scribe.pieces(campaign), self.path)
        self._seen = self._stamp()
        if not Path(self._lock.fileName()).exists():
            # Its folder was removed or read-only, and has come right.
            self._lock.unlock()
            self._lock.tryLock(0)
        return aside

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def _set_aside(self) -> Path:
        now = datetime.datetime.now()
        aside = self.path.with_stem(f"{self.path.stem} {SET_ASIDE} {now:%Y-%m-%d %H%M%S.%f}")
        try:
            write_whole(aside, self.path.read_bytes())
        except OSError as error:
            text = f"{self.path.name} was changed elsewhere, and could not be read."
            raise StorageError(f"{text} {cause_of(error)}") from error
        self._seen = self._stamp()
        return aside
