"""One campaign, one JSON file, never half written."""

import contextlib
import gc
import os
import stat
import time
from collections.abc import Iterator
from pathlib import Path

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.json_writer import IncrementalJsonWriter
from quarterdeck_desktop.storage.old_copies import path_for_old_copy
from quarterdeck_desktop.storage.parsing import (
    HEAD_BYTES,
    format_in_head,
    older_format_of,
    parse_as,
)
from quarterdeck_desktop.system.disk import sync_file, sync_folder
from quarterdeck_rules.campaign import FORMAT, Campaign
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.shared.references import check_references

MOST_BYTES = 100 * 10**6
_TOO_BIG = "It is over 100 MB, which is the most that a campaign can be."
# Windows refuses a replace for as long as a virus scanner or sync client holds the file.
_WAITS_FOR_A_HELD_FILE = (0.02, 0.05, 0.1, 0.2)
_ANY_WRITE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


@contextlib.contextmanager
def collector_paused() -> Iterator[None]:
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def load_campaign(path: str | os.PathLike[str]) -> Campaign:
    """Reads a campaign from a file. The file is only read, whatever is wrong with it."""
    return campaign_in(read_whole(Path(path)), Path(path))


# Left on, it would look through the log again and again, and treble the time.
@collector_paused()
def campaign_in(content: bytes, path: Path) -> Campaign:
    try:
        return parse_campaign(content)
    except RuleError as error:
        raise StorageError(f"{path.name} could not be opened. {error}") from error


def save_campaign(campaign: Campaign, path: str | os.PathLike[str]) -> None:
    """Writes a campaign, making its folder. The file is replaced whole or left as it was.

    A file of an older format is first copied to the folder "older formats" beside it.
    """
    path = Path(path)
    make_folder(path.parent)
    keep_if_older(path, _content_unless_current(path))
    write_campaign(IncrementalJsonWriter().pieces(campaign), path)


def keep_if_older(path: Path, content: bytes) -> Path | None:
    """Copies what a file held, if that is in an older format, and returns the copy's path."""
    if not (number := older_format_of(content)):
        return None
    refusal = f"{path.name} was not saved, as its format {number} file could not be copied first."
    try:
        copy = path_for_old_copy(path, number, content)
        if not copy.exists():
            make_folder(copy.parent, parents=False)
            write_whole(copy, content)
    except OSError as error:
        raise StorageError(f"{refusal} {cause_of(error)}") from error
    except StorageError as error:
        raise StorageError(f"{refusal} {error}") from error
    return copy


def _content_unless_current(path: Path) -> bytes:
    """Reads the file about to be replaced. Empty if there is none, or its head says it is new."""
    try:
        if not path.is_file() or path.stat().st_size > MOST_BYTES:
            return b""
        with path.open("rb") as file:
            head = file.read(HEAD_BYTES)
            return b"" if format_in_head(head) == FORMAT else head + file.read()
    except OSError as error:
        raise StorageError(f"{path.name} could not be saved. {cause_of(error)}") from error


def write_campaign(pieces: list[bytes], path: Path) -> None:
    if sum(map(len, pieces)) > MOST_BYTES:
        raise StorageError(f"{path.name} could not be saved. {_TOO_BIG}")
    write_whole(path, *pieces)


def as_json(campaign: Campaign) -> bytes:
    return b"".join(IncrementalJsonWriter().pieces(campaign))


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RuleError(_TOO_BIG)


def read_whole(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise StorageError(f"{path.name} could not be opened. {_TOO_BIG}")
        return path.read_bytes()
    except OSError as error:
        raise StorageError(f"{path.name} could not be read. {cause_of(error)}") from error


def make_folder(folder: Path, *, parents: bool = True) -> None:
    try:
        folder.mkdir(parents=parents, exist_ok=True)
    except OSError as error:
        raise StorageError(f"The folder {folder} could not be made. {cause_of(error)}") from error


def folder_gone(path: Path) -> StorageError:
    return StorageError(
        f"{path.name} could not be saved. Its folder, {path.parent}, has been renamed, "
        "removed or unplugged."
    )


def sweep(*folders: Path) -> None:
    """Removes the temporary files of saves that were killed part way."""
    for folder in folders:
        with contextlib.suppress(OSError):
            for left_over in list(folder.glob(".saving-*.tmp")):
                left_over.unlink()


def write_whole(path: Path, *content: bytes) -> None:
    """Replaces a file in one step. It never makes a folder: one that has gone was taken away."""
    try:
        # Through a link to the file itself, or the link would be replaced and the file left behind.
        target = path.resolve()
        if not target.parent.is_dir():
            raise folder_gone(path)
        # Replacing a file asks leave only of its folder.
        if target.exists() and not (
            target.stat().st_mode & _ANY_WRITE and os.access(target, os.W_OK)
        ):
            raise StorageError(f"{path.name} could not be saved. It is read-only.")
        new = target.with_name(f".saving-{os.urandom(8).hex()}.tmp")
        try:
            with new.open("xb") as file:
                file.writelines(content)
                file.flush()
                sync_file(file.fileno())
            with contextlib.suppress(OSError):
                new.chmod(target.stat().st_mode)
            _replace(new, target)
            sync_folder(target.parent)
        finally:
            new.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"{path.name} could not be saved. {cause_of(error)}") from error


def cause_of(error: OSError) -> str:
    return f"{error.strerror or error}."


def _replace(new: Path, old: Path) -> None:
    for wait in _WAITS_FOR_A_HELD_FILE:
        with contextlib.suppress(PermissionError):
            new.replace(old)
            return
        time.sleep(wait)
    new.replace(old)


def parse_campaign(content: bytes) -> Campaign:
    campaign = parse_as(Campaign, content, "a Quarterdeck campaign", "campaign")
    check_references(campaign)
    return campaign
