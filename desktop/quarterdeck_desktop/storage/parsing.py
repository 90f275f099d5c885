"""From a file's bytes to a model: read the format number, migrate if it is older, validate."""

import re
from typing import TYPE_CHECKING, Literal, TypeVar

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from quarterdeck_rules.campaign import FORMAT
from quarterdeck_rules.core.model import Model, RuleError, in_plain_words

if TYPE_CHECKING:
    from quarterdeck_desktop.storage.migrations.plain_data import Data

HEAD_BYTES = 64
_FORMAT_FIRST = re.compile(rb'\s*\{\s*"format"\s*:\s*([1-9]\d*)\s*,')

M = TypeVar("M", bound=Model)


def format_in_head(content: bytes) -> int | None:
    """Reads the format number without parsing, if it is the first key, as we write it."""
    match = _FORMAT_FIRST.match(content[:HEAD_BYTES])
    return int(match[1]) if match else None


def older_format_of(content: bytes) -> int | None:
    """Returns the format number of a file of ours, if it is older than the current one."""
    what = "a Quarterdeck file"
    try:
        number = format_in_head(content) or _format_of(_parse(content, what), what)
    except RuleError:
        return None
    return number if number < FORMAT else None


def parse_as(
    kind: type[M], content: bytes, what: str, steps: Literal["campaign", "house rules"]
) -> M:
    """Reads a file of any format up to the current one. `what` names its kind, for an error."""
    if number := format_in_head(content):
        _refuse_newer(number)
    if number != FORMAT:
        from quarterdeck_desktop.storage.migrations import MIGRATIONS, migrate

        data = _parse(content, what)
        _refuse_newer(_format_of(data, what))
        _check_kind(data, kind, what)
        migrate(data, MIGRATIONS[steps])
        # Back to JSON, so that old and new files are validated in the same mode.
        content = to_json(data)
    try:
        return kind.model_validate_json(content)
    except ValidationError as error:
        _check_kind(_parse(content, what), kind, what)
        raise RuleError(f"{in_plain_words(error)} Look under {_place_of(error)}.") from error


def _decode(content: bytes) -> str:
    """Decodes the file, which an editor may have re-saved with a byte-order mark or as UTF-16."""
    import json

    if not content.strip(b" \t\r\n\0"):
        raise RuleError("It is empty.")
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise RuleError(f"Line {line} is not UTF-8 text.") from error


def _parse(content: bytes, what: str) -> "Data":
    text = _decode(content)
    try:
        data = from_json(text)
    except ValueError as error:
        if "recursion limit" in str(error):
            raise RuleError(f"It is nested too deeply to be {what}.") from error
        place = re.search(r"line (\d+) column (\d+)", str(error))
        where = f" at line {place[1]}, column {place[2]}" if place else ""
        raise RuleError(f"It is damaged or cut short{where}.") from error
    if not isinstance(data, dict):
        raise RuleError(f"It is not {what}.")
    return data


def _format_of(data: "Data", what: str) -> int:
    if "format" not in data:
        raise RuleError(f"It is not {what}. It has no format number.")
    number = data["format"]
    if type(number) is not int or number < 1:
        raise RuleError(f"Its “format” should be a whole number from 1 to {FORMAT}.")
    return number


def _refuse_newer(number: int) -> None:
    if number > FORMAT:
        raise RuleError(f"A newer Quarterdeck saved it, in format {number}. Please upgrade.")


def _check_kind(data: "Data", kind: type[Model], what: str) -> None:
    if data.keys().isdisjoint(kind.model_fields.keys() - {"format"}):
        raise RuleError(f"It is not {what}.")


def _place_of(error: ValidationError) -> str:
    steps = [str(part + 1 if isinstance(part, int) else part) for part in error.errors()[0]["loc"]]
    return " > ".join(steps) or "the top level"
