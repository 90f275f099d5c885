"""One of a game's house tables as rows of text, for the GM to read and to write over."""

import datetime
import re
from collections.abc import Sequence
from enum import Enum
from fractions import Fraction
from functools import cached_property

from pydantic import ValidationError

from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.game_rules import GameRules, part_of
from quarterdeck_rules.core.model import Model, RuleError, in_plain_words
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.typed_numbers import read_signed
from quarterdeck_rules.core.words import figure, long_date, plain_figure, read_date, sentence_case

Written = tuple[str, Sequence[str]]
"""A row's label, and the text of its cells."""
_BLANK = "blank"


class Row(Record):
    key: object
    label: str
    values: tuple[object, ...]

    @property
    def cells(self) -> list[str]:
        return [in_words(value) for value in self.values]


class RuleTable(Record):
    """One house table: a model, a mapping or a list, of plain values or models of them."""

    rules: GameRules
    field: str

    @property
    def title(self) -> str:
        return title_of(self.rules, self.field)

    @property
    def rows(self) -> list[Row]:
        return _rows_of(getattr(self.rules, self.field))

    @property
    def usual_rows(self) -> list[Row]:
        return _rows_of(self._usual)

    @cached_property
    def heads(self) -> list[str]:
        first = self._first
        return [title_of(first, name) for name, _ in first] if isinstance(first, Model) else [""]

    @property
    def is_open(self) -> bool:
        """Whether the GM names its rows, and may have more or fewer."""
        return isinstance(self._usual, dict) and type(next(iter(self._usual))) is str

    def lines(self) -> list[Line]:
        return [
            Line(
                label=row.label,
                amount=" · ".join(
                    f"{head} {cell}".strip()
                    for head, cell in zip(self.heads, row.cells, strict=True)
                ),
                source=self._source(row),
            )
            for row in self.rows
        ]

    def written(self, rows: Sequence[Written]) -> GameRules:
        """The rules, with these rows for this table. In an open one, blank rows are left out."""
        usual = self.usual_rows
        labelled = {row.label: row for row in usual}
        table: dict[object, object] = {}
        labels: dict[str, str] = {}
        for label, cells in rows:
            if self.is_open and not label:
                continue
            like = usual[0] if self.is_open else labelled[label]
            key = label if self.is_open else like.key
            if label.casefold() in (other.casefold() for other in labels.values()):
                raise RuleError(f"{label} is there twice.")
            table[key] = self._read_row(label, cells, like)
            labels |= {str(key): label, repr(key): label}
        whole = list(table.values()) if isinstance(self._usual, tuple) else table
        try:
            return self.rules.model_validate(dict(self.rules) | {self.field: whole})
        except ValidationError as error:
            where = [labels.get(str(step), "") for step in error.errors()[0]["loc"][1:2]]
            raise RuleError(in_plain_words(error, *where or [self.title])) from error

    @property
    def _usual(self) -> object:
        return getattr(self.rules.usual(), self.field)

    @cached_property
    def _first(self) -> object:
        return part_of(self._usual, self.usual_rows[0].key)

    def _source(self, row: Row) -> Source:
        """Says whose a row is. One of several figures goes by its first, unless any is changed."""
        first = next(iter(dict(self._first)), None) if isinstance(self._first, Model) else None
        if first is None or self.rules.is_own(self.field, row.key):
            return self.rules.source(self.field, row.key)
        return self.rules.source(self.field, row.key, first)

    def _read_row(self, label: str, cells: Sequence[str], like: Row) -> object:
        try:
            values = [_read(*pair) for pair in zip(cells, like.values, strict=True)]
        except RuleError as error:
            raise RuleError(f"{label}: {error}") from error
        if isinstance(first := self._first, Model):
            return dict(zip(dict(first), values, strict=True))
        return values[0]


def words_in(table: object) -> str:
    """Gives all of a table's text, for searching."""
    return " ".join(" ".join((row.label, *row.cells)) for row in _rows_of(table))


def title_of(model: Model, field: str) -> str:
    return type(model).model_fields[field].title or sentence_case(field.replace("_", " "))


def in_words(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(
            plain_figure(each) if isinstance(each, int) else in_words(each) or _BLANK
            for each in value
        )
    if isinstance(value, datetime.date):
        return long_date(value)
    return figure(value) if isinstance(value, int | Fraction) else str(value)


def _rows_of(table: object) -> list[Row]:
    parts: list[tuple[object, str, object]] = []
    if isinstance(table, Model):
        parts = [(name, title_of(table, name), value) for name, value in table]
    elif isinstance(table, dict):
        parts = [(key, in_words(key), value) for key, value in table.items()]
    elif isinstance(table, tuple):
        parts = [(index, str(index + 1), value) for index, value in enumerate(table)]
    return [
        Row(key, label, tuple(dict(value).values()) if isinstance(value, Model) else (value,))
        for key, label, value in parts
    ]


def _read(text: str, like: object) -> object:
    """Reads a cell as a value of the same kind as `like`."""
    text = text.strip()
    if isinstance(like, tuple):
        if isinstance(like[0], int) and (doubt := re.search(r"\d+,\d{3}\b", text)):
            raise RuleError(
                f"“{doubt[0]}” could be one number or two. Leave out the comma, or add a space."
            )
        return [_read(part, like[0]) for part in text.split(",") if part.strip()]
    if isinstance(like, datetime.date):
        return read_date(text)
    if isinstance(like, Enum):
        return sentence_case(text)
    if isinstance(like, int):
        return read_signed(text)
    return text
