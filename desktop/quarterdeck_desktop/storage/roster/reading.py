"""From rows of cells to people. What could be read two ways is refused, with its row and column."""

import os
import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.roster.grid import TITLE_ROWS, Grid, headings_in, sheets_of_file
from quarterdeck_desktop.storage.roster.spellings import (
    Holds,
    bare,
    column_called,
    is_a_remark,
    is_a_total,
    is_known_office,
    office_called,
)
from quarterdeck_desktop.storage.roster.workbooks import NOT_WORKED_OUT
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import HAND, HIGHEST_RANK, LARGEST_GROUP, MOST_SHARES, Rating
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.typed_numbers import read_figure

_BLANKS = {"", "-", "–", "—", "n/a"}
_ERROR = re.compile(r"#N/A|#[\w/¡¿]+[!?]|Err:\d+")


class Rated(Record):
    """A column of ranks in one characteristic or skill."""

    name: str
    is_a_skill: bool

    def __str__(self) -> str:
        return self.name


Meaning = Holds | Rated | None


class RosterRow(Record):
    name: str
    """Empty for a counted group."""
    office: str
    count: int
    shares: Fraction | None
    """None is as the articles say."""
    characteristics: tuple[Rating, ...] = ()
    skills: tuple[Rating, ...] = ()


class Layout(Record):
    first_row: int
    """Of people, counting from 0. Above it are the headings and any title."""
    columns: Sequence[Meaning]
    doubt: str = ""
    """Why the guess at this layout may be wrong."""


class Reading(Record):
    """What one row came to: a person, or else a fault."""

    number: int
    cells: Sequence[str]
    person: RosterRow | None
    fault: str = ""
    is_total: bool = False


def read_roster(path: str | os.PathLike[str]) -> list[RosterRow]:
    """Reads a crew list in CSV, TSV or a spreadsheet. Raises StorageError, naming the cause."""
    try:
        grid = next(iter(sheets_of_file(Path(path)).values()))
        layout = layout_of(grid)
        people = people_in(read_rows(grid, layout))
        if layout.doubt:
            raise StorageError(layout.doubt)
    except StorageError as error:
        raise StorageError(f"{Path(path).name} could not be read. {error}") from error
    return people


def layout_of(grid: Grid, ratings: Sequence[Rated] = ()) -> Layout:
    """Finds the headings. With none that we know, no column is assigned and no row skipped."""
    opening = [index for index, row in enumerate(grid) if row][:TITLE_ROWS]
    best = max(opening, key=lambda index: headings_in(grid[index]), default=None)
    if best is None or not headings_in(grid[best]):
        return Layout(0, [None] * max(map(len, grid), default=0))
    columns = [column_called(heading) or _rating_called(heading, ratings) for heading in grid[best]]
    return Layout(best + 1, columns, _doubt(grid, best, columns))


def _rating_called(heading: str, ratings: Sequence[Rated]) -> Rated | None:
    """Finds the rating that a heading names. A skill may have a speciality, as Lore (Law) has."""
    field, _, speciality = unicodedata.normalize("NFKC", heading).partition("(")
    found = next((each for each in ratings if bare(each.name) == bare(field)), None)
    if (
        found
        and found.is_a_skill
        and (speciality := speciality.strip(" )")).replace(" ", "").isalpha()
    ):
        return Rated(f"{found.name} ({speciality})", is_a_skill=True)
    return found


def _doubt(grid: Grid, headings: int, columns: Sequence[Meaning]) -> str:
    for number, row in enumerate(grid[:headings], 1):
        if sum(map(bool, row)) > 1 and any(map(is_known_office, row)):
            return f"Row {number} looks like a person, but is above the headings."
    if not {Holds.NAME, Holds.SURNAME}.intersection(columns):
        for index, heading in enumerate(grid[headings]):
            below = (row[index] for row in grid[headings + 1 :] if index < len(row))
            if not columns[index] and not is_a_remark(heading) and any(map(_is_wordy, below)):
                return f"Row {headings + 1}, column {index + 1}: does “{heading}” hold the names?"
    return ""


def _is_wordy(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def read_rows(grid: Grid, layout: Layout) -> list[Reading]:
    """Reads each row below the headings. Raises StorageError if the layout cannot be used."""
    if not grid:
        raise StorageError("It is empty.")
    if not {Holds.NAME, Holds.SURNAME, Holds.OFFICE}.intersection(layout.columns):
        raise StorageError("No column is headed Name or Office, or anything like them.")
    for holds in filter(None, dict.fromkeys(layout.columns)):
        if len(both := [n for n, each in enumerate(layout.columns, 1) if each == holds]) > 1:
            raise StorageError(f"Columns {both[0]} and {both[1]} could each be the {holds}.")
    headings = grid[layout.first_row - 1] if layout.first_row else None
    numbered = enumerate(grid[layout.first_row :], layout.first_row + 1)
    return [_read(n, row, layout.columns) for n, row in numbered if row and row != headings]


def people_in(readings: Sequence[Reading]) -> list[RosterRow]:
    """The people read. Raises StorageError with the first fault, if there is one."""
    for reading in readings:
        if reading.fault:
            raise StorageError(reading.fault)
    if not readings:
        raise StorageError("It has headings, and nobody under them.")
    return [reading.person for reading in readings if reading.person]


def _read(number: int, row: list[str], columns: Sequence[Meaning]) -> Reading:
    for place, (holds, cell) in enumerate(zip(columns, row, strict=False), 1):
        if (holds or place == 1) and is_a_total(cell):
            fault = f"Row {number}, column {place}: this looks like a total, and not a person."
            return Reading(number, row, None, fault, is_total=True)
    try:
        return Reading(number, row, _person(number, row, columns))
    except StorageError as error:
        return Reading(number, row, None, str(error))


def _person(number: int, row: list[str], columns: Sequence[Meaning]) -> RosterRow:
    def fault(holds: Holds | Rated, what: str) -> StorageError:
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
        if holds is Holds.NAME and not any(map(str.isalnum, cell)):
            raise fault(holds, f"“{cell}” has no letters, and cannot be a name.")
        if cell == NOT_WORKED_OUT:
            raise fault(holds, "a formula has no value. Open the file and save it again.")
        if _ERROR.fullmatch(cell):
            raise fault(holds, f"the spreadsheet has the error {cell} here.")
        if holds in (Holds.COUNT, Holds.SHARES) or isinstance(holds, Rated):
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
    characteristics: list[Rating] = []
    skills: list[Rating] = []
    for holds, rank in numbers.items():
        if isinstance(holds, Rated):
            if rank.denominator != 1 or not 0 <= rank <= HIGHEST_RANK:
                raise fault(holds, f"“{cells[holds]}” is no rank from 0 to {HIGHEST_RANK}.")
            (skills if holds.is_a_skill else characteristics).append(
                Rating(name=holds.name, rank=int(rank))
            )
    office = office_called(cells.get(Holds.OFFICE, HAND))
    return RosterRow(name, office, int(count), shares, tuple(characteristics), tuple(skills))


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
    if decimal := re.fullmatch(r"(\d{1,6})[.,](\d{1,20})", plain, re.ASCII):
        return _as_meant(Fraction(f"{decimal[1]}.{decimal[2]}"), len(decimal[2]))
    try:
        return read_figure(re.sub(r"(?<=\d)-(?=\d/)", " ", plain).replace(",", "."))
    except RuleError as error:
        raise RuleError(f"“{cell}” is not a number such as 53, 1.25 or 1 1/4.") from error


def _as_meant(number: Fraction, places: int) -> Fraction:
    """Takes 1.333 and 1.3333333333 for the 1⅓ that a spreadsheet had to round."""
    simple = number.limit_denominator(16)
    return simple if places >= 3 and abs(simple - number) < Fraction(1, 10**places) else number
