"""One campaign, one JSON file, never half written."""

import contextlib
import gc
import json
import os
import stat
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.scribe import Scribe
from quarterdeck_rules.campaign import FORMAT, Campaign
from quarterdeck_rules.core.model import Model, RuleError, in_plain_words
from quarterdeck_rules.references import check_references

MOST_BYTES = 100 * 10**6
_TOO_BIG = "It is over 100 MB, which is the most that a campaign can be."
# Windows refuses a replace for as long as a virus scanner or sync client holds the file.
_WAITS_FOR_A_HELD_FILE = (0.02, 0.05, 0.1, 0.2)

M = TypeVar("M", bound=Model)


@contextlib.contextmanager
def collector_paused() -> Iterator[None]:
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


# Left on, it would look through the log again and again, and treble the time.
@collector_paused()
def load_campaign(path: str | os.PathLike[str]) -> Campaign:
    """The file is only read, whatever is wrong with it."""
    path = Path(path)
    try:
        return parse_campaign(read_whole(path))
    except RuleError as error:
        raise StorageError(f"{path.name} could not be opened. {error}") from error


def save_campaign(campaign: Campaign, path: str | os.PathLike[str]) -> None:
    """Either the whole campaign replaces the file, or the file is left as it was."""
    write_campaign(Scribe().pieces(campaign), Path(path))


def write_campaign(pieces: list[bytes], path: Path) -> None:
    if sum(map(len, pieces)) > MOST_BYTES:
        raise StorageError(f"{path.name} could not be saved. {_TOO_BIG}")
    write_whole(path, *pieces)


def as_json(campaign: Campaign) -> bytes:
    return b"".join(Scribe().pieces(campaign))


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RuleError(_TOO_BIG)


def read_whole(path: Path) -> bytes:
    try:
        check_size(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise StorageError(f"{path.name} could not be read. {cause_of(error)}") from error


def write_whole(path: Path, *content: bytes) -> None:
    try:
        # Through a link to the file itself, or the link would be replaced and the file left behind.
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        new = target.with_name(f".saving-{os.urandom(8).hex()}.tmp")
        try:
            with new.open("xb") as file:
                file.writelines(content)
                file.flush()
                os.fsync(file.fileno())
            with contextlib.suppress(OSError):
                new.chmod(target.stat().st_mode | stat.S_IWUSR)
            _replace(new, target)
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
    campaign = parse_as(Campaign, content, "a Quarterdeck campaign")
    check_references(campaign)
    return campaign


def parse_as(kind: type[M], content: bytes, what: str) -> M:
    text = _decode(content)
    try:
        return kind.model_validate_json(text)
    except ValidationError as error:
        raise RuleError(_diagnose(text, error, kind, what)) from error


def _decode(content: bytes) -> str:
    """An editor may have re-saved it with a byte-order mark, or as UTF-16."""
    if not content.strip(b" \t\r\n\0"):
        raise RuleError("It is empty.")
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise RuleError(f"Line {line} is not UTF-8 text.") from error


def _diagnose(text: str, error: ValidationError, kind: type[Model], what: str) -> str:
    if "recursion limit" in error.errors()[0]["msg"]:
        return f"It is nested too deeply to be {what}."
    try:
        data = json.loads(text)
    except json.JSONDecodeError as fault:
        return f"It is damaged or cut short at line {fault.lineno}, column {fault.colno}."
    except (RecursionError, ValueError):
        return f"It is not {what}."
    if not isinstance(data, dict) or "format" not in data:
        return f"It is not {what}."
    if isinstance(data["format"], int) and data["format"] > FORMAT:
        return f"A newer Quarterdeck saved it, in format {data['format']}. Please upgrade."
    if not (set(data) & set(kind.model_fields)) - {"format"}:
        return f"It is not {what}."
    steps = [str(part + 1 if isinstance(part, int) else part) for part in error.errors()[0]["loc"]]
    return f"{in_plain_words(error)} Look under {' > '.join(steps) or 'the top level'}."
