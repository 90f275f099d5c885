"""The many names of a column or an office."""

import unicodedata
from enum import StrEnum
from functools import cache
from pathlib import Path

from quarterdeck_rules.core.model import Model


class Holds(StrEnum):
    NAME = "name"
    SURNAME = "surname"
    OFFICE = "office"
    COUNT = "count"
    SHARES = "shares"


class _Spellings(Model):
    also_offices: tuple[str, ...]
    remarks: tuple[str, ...]
    totals: tuple[str, ...]
    columns: dict[Holds, tuple[str, ...]]
    offices: dict[str, tuple[str, ...]]


def bare(text: str) -> str:
    """The letters and digits alone, of as much as could be a heading or an office."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text[:80]))).casefold()


@cache
def _table() -> _Spellings:
    return _Spellings.from_toml(Path(__file__).with_name("spellings.toml"))


@cache
def _known() -> tuple[dict[str, Holds], dict[str, str]]:
    table = _table()
    return (
        {bare(name): holds for holds, names in table.columns.items() for name in names},
        {
            bare(name): office
            for office, names in table.offices.items()
            for name in (office, *names)
        },
    )


def column_called(heading: str) -> Holds | None:
    return _known()[0].get(bare(heading.partition("(")[0]))


def office_called(text: str) -> str:
    """One we do not know is kept as it is, and is an office like any other."""
    return _known()[1].get(bare(text), text)


def could_be_an_office(heading: str) -> bool:
    return bare(heading) in _table().also_offices


def is_a_remark(heading: str) -> bool:
    return bare(heading) in _table().remarks


def is_a_total(cell: str) -> bool:
    """Whether a cell labels a sum: "Subtotal", "Total crew" or "Officers total"."""
    words = [bare(word) for word in cell.split()]
    return bool(words) and not {bare(cell), words[0], words[-1]}.isdisjoint(_table().totals)


def is_known_office(text: str) -> bool:
    return bare(text) in _known()[1]
