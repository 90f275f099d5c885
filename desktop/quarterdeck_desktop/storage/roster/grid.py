"""From a file or a paste to rows of cells, whatever saved it."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.files import cause_of
from quarterdeck_desktop.storage.roster.spellings import Holds, column_called, could_be_an_office
from quarterdeck_desktop.storage.roster.workbooks import (
    MOST_COLUMNS,
    Rows,
    is_workbook,
    visible_sheets,
)
from quarterdeck_desktop.storage.text import decode_text

Grid = list[list[str]]
"""Row for row as in the source, empty ones included, so that a message can give its number."""

MOST_ROWS, MOST_BYTES = 10_000, 20 * 10**6
TITLE_ROWS = 30
_SEPARATORS = "\t;,|"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a"))
_MOST_LINES = 2**20
_TOO_LONG = f"It has more than {MOST_ROWS:,} rows."


def sheets_of_file(path: Path) -> dict[str, Grid]:
    """The sheets that have anything on them, the likeliest crew list first."""
    try:
        if path.stat().st_size > MOST_BYTES:
            raise StorageError("It is over 20 MB, which is far more than any crew list.")
        content = path.read_bytes()
    except OSError as error:
        raise StorageError(cause_of(error)) from error
    if not is_workbook(content):
        return {path.name: grid_of_text(decode_text(content))}
    sheets, too_long = {}, None
    try:
        for name, rows in visible_sheets(content):
            try:
                sheets[name] = _tidy(rows)
            except StorageError as error:
                too_long = too_long or error
    except StorageError:
        raise
    except Exception as error:  # The readers have no one kind of error for a damaged file.
        raise StorageError("It is damaged, locked with a password, or no spreadsheet.") from error
    if too_long and not any(_likeness(grid)[0] for grid in sheets.values()):
        raise too_long
    ranked = sorted(sheets.items(), key=lambda sheet: _likeness(sheet[1]), reverse=True)
    return {name: grid for name, grid in ranked if grid} or {path.name: []}


def _likeness(grid: Grid) -> tuple[bool, int]:
    """How like a crew list a sheet is. A list of ships has names too, but no offices."""
    opening = list(islice(filter(None, grid), TITLE_ROWS))
    has_offices = any(Holds.OFFICE in map(column_called, row) for row in opening)
    return has_offices, max(map(headings_in, opening), default=0)


def grid_of_text(text: str) -> Grid:
    """The separator is the one that brings out the most headings, and then the most cells."""
    text = re.sub(r"\r*\n|\r", "\n", text.lstrip("\ufeff"))
    if "\0" in text:
        raise StorageError("It is neither text nor a spreadsheet.")
    separators = _SEPARATORS
    if stated := re.match(r'"?sep=(.)"?$', text, re.IGNORECASE | re.MULTILINE):
        separators, text = stated[1], text[stated.end() :]
    opening = "\n".join(text.lstrip("\n").split("\n", TITLE_ROWS)[:TITLE_ROWS])

    def fit(separator: str) -> tuple[int, int]:
        rows = [line.split(separator, MOST_COLUMNS) for line in opening.split("\n")]
        return max(map(headings_in, rows)), sum(len(row) > 1 for row in rows)

    lines, separator = io.StringIO(text).readlines(), max(separators, key=fit)
    if len(lines) > _MOST_LINES:
        raise StorageError(_TOO_LONG)
    read = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    try:
        return _tidy(read(lines, strict=True))
    except csv.Error:
        return _tidy(_with_stray_quotes(lines, read))


def _with_stray_quotes(lines: list[str], read: Callable[[list[str]], Iterator[list[str]]]) -> Rows:
    """Reads each line alone, if the lines after a quotation mark left open look like rows."""
    opened, width = 0, 0
    for number, line in enumerate(lines, 1):
        try:
            row = next(read([line.rstrip("\n")]), [])
        except csv.Error as error:
            raise StorageError(f"Row {number} is far too long.") from error
        if not opened and line.count('"') % 2:
            opened = number
        if opened and any(row) and len(row) < width:
            raise StorageError(f"Row {opened} has a quotation mark that is never closed.")
        width = width if opened else len(row) or width
        yield row


def headings_in(row: Sequence[str]) -> int:
    """How many kinds of column a row names. "Anne, Pirate" names none."""
    known = [cell for cell in row[:MOST_COLUMNS] if column_called(cell)]
    if len(known) == 1 and sum(map(bool, row)) > 1 and could_be_an_office(known[0]):
        return 0
    return len(set(map(column_called, known)))


def _tidy(rows: Rows) -> Grid:
    """Cells as clean text, without the empty ones that end a row or the empty rows at the end."""
    grid: Grid = []
    filled = last = 0
    for row in rows:
        tidied = [_cell(value) if value not in (None, "") else "" for value in row[:MOST_COLUMNS]]
        while tidied and not tidied[-1]:
            tidied.pop()
        grid.append(tidied)
        if tidied:
            filled, last = filled + 1, len(grid)
            if filled > MOST_ROWS + 1:
                raise StorageError(_TOO_LONG)
    return grid[:last]


def _cell(value: object) -> str:
    text = f"{value:.10g}" if isinstance(value, float) else str(value)
    text = unicodedata.normalize("NFC", text).translate(_INVISIBLE)
    # A line break within a cell is kept: it may be the sign of a quotation mark left open.
    text = "\n".join(" ".join(line.split()) for line in text.split("\n")).strip()
    # The apostrophe that kept a spreadsheet from taking a name for a formula.
    return re.sub(r"^'(?=[-=+@])", "", text)
