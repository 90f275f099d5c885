"""Holding one campaign file, so that nobody's work is ever written over."""

import datetime
import os
import zlib
from collections.abc import Iterable
from pathlib import Path

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.files import (
    campaign_in,
    folder_gone,
    keep_if_older,
    read_whole,
    write_campaign,
    write_whole,
)
from quarterdeck_desktop.storage.json_writer import IncrementalJsonWriter
from quarterdeck_desktop.storage.locks import take_lock
from quarterdeck_desktop.storage.parsing import older_format_of
from quarterdeck_rules.campaign import Campaign

SET_ASIDE = "changed elsewhere"


class LockedFile:
    """A campaign file, locked and then loaded. `release` it when done."""

    def __init__(self, path: Path, *, anyway: bool = False) -> None:
        self.path, self.writer = path, IncrementalJsonWriter()
        self._lock = take_lock(path, anyway=anyway)
        self._stamp, self._disk = _stamp_of(path), _disk_of(path.parent)
        try:
            content = read_whole(path)
            self.loaded = campaign_in(content, path)
        except StorageError:
            self.release()
            raise
        self._checksum = _checksum([content])
        self._old_content = content if older_format_of(content) else None
        self.old_copy: Path | None = None
        """Where the file was copied before the first save, if it was in an older format."""

    @property
    def size(self) -> int:
        return self._checksum[0]

    def release(self) -> None:
        self._lock.unlock()

    def is_intact(self, *, reread: bool = False) -> bool:
        """Whether the file is still as we left it. Its size and time tell, unless `reread`."""
        stamp = _stamp_of(self.path)
        if stamp == self._stamp and not reread:
            return True
        try:
            intact = _checksum([read_whole(self.path)]) == self._checksum
        except StorageError:
            return False
        if intact:
            self._stamp = stamp
        return intact

    def save(self, campaign: Campaign, *, reread: bool = False) -> Path | None:
        """Writes the campaign. Anyone else's version is first set aside, and its path returned."""
        aside = None
        if _stamp_of(self.path):
            aside = None if self.is_intact(reread=reread) else self._set_aside()
        elif _disk_of(self.path.parent) != self._disk:
            # A pulled stick may leave behind the empty folder that it was mounted on.
            raise folder_gone(self.path)
        if self._old_content:
            self.old_copy = keep_if_older(self.path, self._old_content)
            self._old_content = None
        write_campaign(pieces := self.writer.pieces(campaign), self.path)
        self._stamp, self._checksum = _stamp_of(self.path), _checksum(pieces)
        self._disk = _disk_of(self.path.parent)
        if not _stamp_of(Path(self._lock.fileName())):
            # Its folder was removed or read-only, and has come right.
            self._lock.unlock()
            self._lock.tryLock(0)
        return aside

    def _set_aside(self) -> Path:
        now = datetime.datetime.now()
        aside = self.path.with_stem(f"{self.path.stem} {SET_ASIDE} {now:%Y-%m-%d %H%M%S.%f}")
        theirs = read_whole(self.path)
        write_whole(aside, theirs)
        # Or each retry of a save that then fails would set it aside again.
        self._stamp, self._checksum = _stamp_of(self.path), _checksum([theirs])
        return aside


def _stamp_of(path: Path) -> tuple[int, int] | None:
    status = _status(path)
    return (status.st_mtime_ns, status.st_size) if status else None


def _disk_of(folder: Path) -> int | None:
    status = _status(folder)
    return status.st_dev if status else None


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except OSError:
        return None


def _checksum(pieces: Iterable[bytes]) -> tuple[int, int]:
    size = crc = 0
    for piece in pieces:
        size, crc = size + len(piece), zlib.crc32(piece, crc)
    return size, crc
