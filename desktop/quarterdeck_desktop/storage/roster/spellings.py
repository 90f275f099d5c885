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
    columns: dict[Holds, tuple[str, ...]]
    offices: dict[str, tuple[str, ...]]


def bare(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text))).casefold()


@cache
def _known() -> tuple[dict[str, Holds], dict[str, str]]:
    table = _Spellings.from_toml(Path(__file__).with_name("spellings.toml"))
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
