"""From a file or a paste to rows of cells, whatever saved it."""

import csv
import io
import json
import re
import unicodedata
import zipfile
from collections.abc import Iterable
from pathlib import Path

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.archives import BAD_ZIP
from quarterdeck_desktop.storage.files import cause_of
from quarterdeck_desktop.storage.roster.spellings import column_called

Grid = list[list[str]]
"""Row for row as in the source, empty ones included, so that a message can give its number."""

MOST_ROWS, MOST_BYTES = 10_000, 20 * 10**6
TITLE_ROWS = 30
_SEPARATORS = "\t;,|"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a"))
_TOO_BIG = "It is over 20 MB, which is far more than any crew list."


def grid_of_file(path: Path) -> Grid:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise StorageError(_TOO_BIG)
        content = path.read_bytes()
    except OSError as error:
        raise StorageError(cause_of(error)) from error
    if content.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        return _grid_of_workbook(content)
    return grid_of_text(_decode(content))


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
        rows = [line.split(separator) for line in opening.split("\n")]
        return max(map(headings_in, rows)), sum(len(row) > 1 for row in rows)

    reader = csv.reader(
        io.StringIO(text), delimiter=max(separators, key=fit), skipinitialspace=True
    )
    try:
        return _tidy(reader)
    except csv.Error as error:
        raise StorageError(
            f"Row {reader.line_num} has a quotation mark that is never closed."
        ) from error


def headings_in(row: Iterable[str]) -> int:
    return len({column_called(cell) for cell in row} - {None})


def _decode(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        pass
    # An old one-byte encoding. Whole words of high bytes are Cyrillic, where Western ones have an
    # accent here and there; and an old Mac is known by its line ends.
    cyrillic, mac = (
        re.search(rb"[\xc0-\xff]{4}", content),
        b"\r" in content and b"\n" not in content,
    )
    try:
        return content.decode("cp1251" if cyrillic else "mac_roman" if mac else "cp1252")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise StorageError(
            f"Row {line} is in an unknown encoding. Save it as CSV UTF-8."
        ) from error


def _grid_of_workbook(content: bytes) -> Grid:
    """The first sheet with headings we know, or else the first."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if content.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                    raise StorageError(_TOO_BIG)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = (
            book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            for name in book.sheet_names
        )
        first = None
        for grid in map(_tidy, sheets):
            if max(map(headings_in, grid[:TITLE_ROWS]), default=0) > 1:
                return grid
            first = first or grid
    except (CalamineError, *BAD_ZIP) as error:
        raise StorageError("It is damaged, locked with a password, or no spreadsheet.") from error
    return first or []


def _tidy(rows: Iterable[Iterable[object]]) -> Grid:
    grid, filled = [], 0
    for row in rows:
        grid.append([_cell(value) for value in row])
        if (filled := filled + any(grid[-1])) > MOST_ROWS + 1:
            raise StorageError(f"It has more than {MOST_ROWS:,} rows.")
    return grid


def _cell(value: object) -> str:
    text = f"{value:.10g}" if isinstance(value, float) else str(value)
    text = unicodedata.normalize("NFC", text).translate(_INVISIBLE)
    # A line break within a cell is kept: it may be the sign of a quotation mark left open.
    text = "\n".join(" ".join(line.split()) for line in text.split("\n")).strip()
    # The apostrophe that kept a spreadsheet from taking a name for a formula.
    return re.sub(r"^'(?=[-=+@])", "", text)
