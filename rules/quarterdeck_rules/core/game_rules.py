"""The switches and tables that a campaign may change for itself."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self, cast

from pydantic import (
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import Model

Few = Annotated[int, Field(ge=0, le=10)]
Several = Annotated[int, Field(ge=1, le=100)]
Length = Annotated[int, Field(ge=1, le=365)]


def part_of(whole: object, *path: object) -> object:
    """Follows a path of fields, keys and places in a list. None, if there is no such part."""
    for step in path:
        if isinstance(whole, Mapping):
            whole = whole.get(step)
        elif isinstance(whole, tuple) and isinstance(step, int):
            whole = whole[step]
        else:
            whole = getattr(whole, str(step), None)
    return whole


def _nothing_required(schema: dict[str, Any]) -> None:
    schema.pop("required", None)


class GameRules(Model):
    """One game's house rules. Whatever is left out is as usual, and only what differs is saved."""

    model_config = ConfigDict(json_schema_extra=_nothing_required)

    GAME: ClassVar[str]
    """Its field in a campaign's `rules`."""
    TABLES: ClassVar[Path]
    """The usual values of the fields that have no default. Each base may have its own."""
    BY_THE_BOOK: ClassVar[tuple[tuple[str, ...], ...]] = ()
    """The parts whose usual value is the text's. All the rest are House."""

    @classmethod
    def usual(cls) -> Self:
        return cast(Self, _usual(cls))

    def is_own(self, *path: object) -> bool:
        return part_of(self, *path) != part_of(self.usual(), *path)

    def source(self, *path: object, usually: Source | None = None) -> Source:
        if self.is_own(*path):
            return Source.YOURS
        printed = any(path[: len(part)] == part for part in self.BY_THE_BOOK)
        return usually or (Source.BOOK if printed else Source.HOUSE)

    def limits(self, field: str) -> tuple[int, int]:
        """The least and the most that a figure may be."""
        bounds = type(self).model_fields[field].metadata
        least, most = (next(getattr(b, k) for b in bounds if hasattr(b, k)) for k in ("ge", "le"))
        return least, most

    def reset(self, field: str) -> Self:
        return self.changed(**{field: getattr(self.usual(), field)})

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, given: object) -> object:
        return _tables(cls) | given if isinstance(given, dict) else given

    @model_serializer(mode="wrap")
    def _only_our_own(self, dump: SerializerFunctionWrapHandler) -> object:
        return {field: value for field, value in dump(self).items() if self.is_own(field)}


@cache
def _usual(kind: type[GameRules]) -> GameRules:
    return kind.model_validate({})


@cache
def _tables(kind: type[GameRules]) -> dict[str, object]:
    tables: dict[str, object] = {}
    for base in reversed(kind.__mro__):
        if path := vars(base).get("TABLES"):
            tables |= tomllib.loads(path.read_text("utf-8"))
    return tables
