"""From rows of cells to people. What could be read two ways is refused, with its row and column."""

import os
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.roster.grid import TITLE_ROWS, Grid, grid_of_file, headings_in
from quarterdeck_desktop.storage.roster.spellings import Holds, bare, column_called, office_called
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import HAND, LARGEST_GROUP, MOST_SHARES
from quarterdeck_rules.core.typed_numbers import read_figure

_BLANKS = {"", "-", "–", "—", "n/a"}


@dataclass(frozen=True)
class RosterRow:
    name: str
    """Empty for a counted group."""
    office: str
    count: int
    shares: Fraction | None
    """None is as the articles say."""


@dataclass(frozen=True)
class Layout:
    first_row: int
    """Of people, counting from 0. Above it are the headings and any title."""
    columns: Sequence[Holds | None]


def read_roster(path: str | os.PathLike[str]) -> list[RosterRow]:
    """CSV, TSV or a spreadsheet. Raises StorageError, naming the cause."""
    try:
        grid = grid_of_file(Path(path))
        return people_in(grid, layout_of(grid))
    except StorageError as error:
        raise StorageError(f"{Path(path).name} could not be read. {error}") from error


def layout_of(grid: Grid) -> Layout:
    """With no headings that we know, nothing is assigned, and every row is taken for a person."""
    opening = [index for index, row in enumerate(grid) if any(row)][:TITLE_ROWS]
    best = max(opening, key=lambda index: headings_in(grid[index]), default=None)
    if best is None or not headings_in(grid[best]):
        return Layout(0, [None] * max(map(len, grid), default=0))
    return Layout(best + 1, [column_called(heading) for heading in grid[best]])


def people_in(grid: Grid, layout: Layout) -> list[RosterRow]:
    if not any(map(any, grid)):
        raise StorageError("It is empty.")
    if not {Holds.NAME, Holds.SURNAME, Holds.OFFICE}.intersection(layout.columns):
        raise StorageError("No column is headed Name or Office, or anything like them.")
    for holds in Holds:
        if len(both := [n for n, each in enumerate(layout.columns, 1) if each is holds]) > 1:
            raise StorageError(f"Columns {both[0]} and {both[1]} could each be the {holds}.")
    headings = grid[layout.first_row - 1] if layout.first_row else None
    numbered = enumerate(grid[layout.first_row :], layout.first_row + 1)
    people = [
        _person(number, row, layout.columns)
        for number, row in numbered
        if any(row) and row != headings
    ]
    if not people:
        raise StorageError("It has headings, and nobody under them.")
    return people


def _person(number: int, row: list[str], columns: Sequence[Holds | None]) -> RosterRow:
    def fault(holds: Holds, what: str) -> StorageError:
        return StorageError(f"Row {number}, column {columns.index(holds) + 1} ({holds}): {what}")

    if any(row[len(columns) :]):
        raise StorageError(
            f"Row {number}, column {len(columns) + 1} has no heading. Is there a comma in a name?"
        )
    cells = {
        holds: cell
        for holds, cell in zip(columns, row, strict=False)
        if holds and cell.lower() not in _BLANKS
    }
    if not cells.keys() & {Holds.NAME, Holds.SURNAME, Holds.OFFICE}:
        raise StorageError(f"Row {number} has neither a name nor an office.")
    numbers = {}
    for holds, cell in cells.items():
        if "\n" in cell:
            raise fault(holds, "it runs over more than one line. Is a quotation mark left open?")
        if bare(cell) in ("total", "totals", "grandtotal", "sum"):
            raise fault(holds, "this looks like a total, and not a person. Remove the row.")
        if holds in (Holds.COUNT, Holds.SHARES):
            try:
                numbers[holds] = _number(cell, thousands=holds is Holds.COUNT)
            except RuleError as error:
                raise fault(holds, str(error)) from error
    name = " ".join(cells[part] for part in (Holds.NAME, Holds.SURNAME) if part in cells)
    count, shares = numbers.get(Holds.COUNT, Fraction(1)), numbers.get(Holds.SHARES)
    if count.denominator != 1 or not 1 <= count <= LARGEST_GROUP:
        raise fault(Holds.COUNT, f"“{cells[Holds.COUNT]}” is no count from 1 to {LARGEST_GROUP:,}.")
    if name and count != 1:
        raise fault(Holds.COUNT, f"{name} is one person. Leave out the name to count a group.")
    if shares and shares > MOST_SHARES:
        raise fault(Holds.SHARES, f"nobody draws more than {MOST_SHARES:,} shares.")
    return RosterRow(name, office_called(cells.get(Holds.OFFICE, HAND)), int(count), shares)


def _number(cell: str, *, thousands: bool) -> Fraction:
    """A count is whole, so its 1,000 or 1.000 is a thousand. No share is, so its 1,250 is 1¼."""
    plain = "".join(
        c if unicodedata.category(c) == "No" else unicodedata.normalize("NFKC", c) for c in cell
    )
    plain = re.sub(r"(?i)^[x×+'] ?| ?([x×]|shares?)$", "", plain).replace("\u2044", "/")
    if thousands and re.fullmatch(r"[1-9]\d?[.,' ]\d{3}", plain) and not plain.endswith(".000"):
        plain = re.sub(r"\D", "", plain)
    elif thousands and re.fullmatch(r"[1-9]\d?\.000", plain):
        raise RuleError(f"“{cell}” could be read two ways. Write it with no point.")
    try:
        return read_figure(re.sub(r"(?<=\d)-(?=\d/)", " ", plain).replace(",", "."))
    except RuleError as error:
        raise RuleError(f"“{cell}” is not a number such as 53, 1.25 or 1 1/4.") from error
