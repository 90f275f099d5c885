"""How a rule's "no" reaches the GM.

Every shared control calls its handler through `attempt`, so a handler just does its work and lets
a `RuleError` fly. It is shown in the window or dialog that the control is in.
"""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from pydantic import ValidationError
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.errors import StorageError
from quarterdeck_rules.core.model import RuleError, in_plain_words


@runtime_checkable
class Refuses(Protocol):
    def refuse(self, reason: str) -> None: ...


def attempt(control: QWidget, handler: Callable[[], object]) -> bool:
    # Found first, because the handler may take the control out of its window.
    window = control.window()
    try:
        handler()
    except (RuleError, ValidationError, StorageError) as error:
        if not isinstance(window, Refuses):
            raise
        window.refuse(in_plain_words(error) if isinstance(error, ValidationError) else str(error))
        return False
    return True
