"""The frozen base of values that are worked out, and never saved."""

import threading
from collections.abc import Callable
from dataclasses import FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, Self, dataclass_transform

_compared: dict[type, Callable[[Any], object]] = {}
"""For each class that is ready, what gives the values by which two of it are compared."""
_preparing = threading.Lock()


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record:
    """Each subclass is a dataclass that cannot be changed, from when the first of it is made.

    `dataclass(frozen=True)` compiles six methods on import, which for all of ours is a tenth of a
    launch. These share all but `__init__`.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __new__(cls, /, *_: object, **__: object) -> Self:
        if cls not in _compared:
            _prepare(cls)
        return object.__new__(cls)

    def __setattr__(self, name: str, value: object) -> None:
        if name in self.__dict__ or name not in self.__dataclass_fields__:
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        self.__dict__[name] = value

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(f"cannot delete field {name!r}")

    def __eq__(self, other: object) -> bool:
        values = _compared[type(self)]
        return type(other) is type(self) and values(self) == values(other)

    def __hash__(self) -> int:
        return hash(_compared[type(self)](self))

    def __repr__(self) -> str:
        shown = (f"{f.name}={getattr(self, f.name)!r}" for f in fields(self) if f.repr)
        return f"{type(self).__name__}({', '.join(shown)})"


def _prepare(kind: type[Record]) -> None:
    with _preparing:
        for each in reversed(kind.__mro__):
            if Record in each.__mro__[1:] and each not in _compared:
                # Or `dataclass` would write one, which takes as long as all the rest.
                each.__doc__ = each.__doc__ or each.__name__
                made: Any = dataclass(eq=False, repr=False)(each)
                names = (f.name for f in fields(made) if f.compare)
                _compared[each] = attrgetter("__class__", *names)
