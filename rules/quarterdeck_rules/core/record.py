"""The frozen base of values that are worked out, and never saved."""

import threading
from dataclasses import dataclass, field
from typing import Self, dataclass_transform

_generated: set[type] = set()
_generating = threading.Lock()


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record:
    """Each subclass is a frozen dataclass, whose methods are generated when the first is made.

    Generating them all on import would be a tenth of a launch, which makes few of them.
    """

    def __new__(cls, /, *_: object, **__: object) -> Self:
        if cls not in _generated:
            _generate(cls)
        return object.__new__(cls)


def _generate(kind: type[Record]) -> None:
    with _generating:
        for each in reversed(kind.__mro__):
            if Record in each.__mro__[1:] and each not in _generated:
                _generated.add(dataclass(frozen=True)(each))
