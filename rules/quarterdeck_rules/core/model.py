"""The frozen base of all saved state, and the few ways to change it."""

import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Count = Annotated[int, Field(ge=0)]

BUILT_ONCE = ConfigDict(defer_build=False)
"""For a large model that several others hold, each of which would otherwise build it again."""


class RuleError(ValueError):
    """Something the rules cannot do. The message is written for the GM."""


class Model(BaseModel):
    # Built on first use, since an evening needs few of them and the window is waiting.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def changed(self, /, **changes: object) -> Self:
        """A validated copy that shares every part left alone.

        Use this and never `model_copy`, which would let through a value that cannot be loaded.
        """
        try:
            return self.model_validate(self.__dict__ | changes)
        except ValidationError as error:
            raise RuleError(in_plain_words(error)) from error

    @classmethod
    def model_rebuild(cls, **options: Any) -> bool | None:  # noqa: ANN401
        """Builds the validator, unless pydantic asks only because a generic is being filled in."""
        if "_types_namespace" in options and cls.__pydantic_generic_metadata__["parameters"]:
            return None
        return super().model_rebuild(**options)

    @classmethod
    def from_toml(cls, path: Path) -> Self:
        return cls.model_validate(tomllib.loads(path.read_text("utf-8")))


class Keyed(Model):
    """Something that other parts of a campaign refer to."""

    id: Name


K = TypeVar("K", bound=Keyed)


def find(items: Iterable[K], key: str) -> K:
    for item in items:
        if item.id == key:
            return item
    raise RuleError(f"That {key.partition('-')[0]} is not in this campaign.")


def put(items: tuple[K, ...], new: K) -> tuple[K, ...]:
    """Replace the item that has the same id, or else add to the end."""
    if all(item.id != new.id for item in items):
        return (*items, new)
    return tuple(new if item.id == new.id else item for item in items)


def next_id(kind: str, items: Iterable[Keyed]) -> str:
    numbers = (item.id.rpartition("-")[2] for item in items)
    return f"{kind}-{max((int(n) for n in numbers if n.isdecimal()), default=0) + 1}"


def clamp(value: int, least: int, most: int) -> int:
    return max(least, min(most, value))


def in_plain_words(error: ValidationError, subject: str = "") -> str:
    """The first fault, as a sentence. Its subject is the field at fault, unless one is given."""
    fault = error.errors()[0]
    if fault["type"] == "value_error":
        return str(fault["ctx"]["error"])
    fields = [part for part in fault["loc"] if isinstance(part, str)]
    if subject:
        subject = f"“{subject}”"
    else:
        subject = f"The {fields[-1].replace('_', ' ')}" if fields else "It"
    limits = fault.get("ctx", {})
    match fault["type"]:
        case "string_too_short" | "too_short" if limits["min_length"] == 1:
            return f"{subject} cannot be left empty."
        case "too_short" | "too_long":
            wanted = limits.get("min_length") or limits["max_length"]
            return f"{subject} should have {wanted} entries."
        case "greater_than_equal" if isinstance(limits["ge"], int):
            return f"{subject} should be {limits['ge']:,} or more."
        case "less_than_equal" if isinstance(limits["le"], int):
            return f"{subject} should be {limits['le']:,} or less."
        case "missing":
            return f"{subject} is missing."
        case "extra_forbidden":
            return f"“{fields[-1]}” does not belong there."
    if fault["msg"].startswith("Input "):
        return f"{subject} {fault['msg'].removeprefix('Input ')}."
    return f"{subject} is wrong. {fault['msg']}."
