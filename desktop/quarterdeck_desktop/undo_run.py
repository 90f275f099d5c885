"""Folding several changes into one undo step, such as the pauses in one spell of typing."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

current_run: ContextVar[object] = ContextVar("current_run", default=None)


@contextmanager
def undo_run(token: object) -> Iterator[None]:
    """Makes a change applied inside it replace the last one, if that had an equal token.

    The action is given the campaign as it was before the run began, so it must set a value and
    not add to one. The log then holds one line for a renaming, however slowly it was typed.
    """
    before = current_run.set(token)
    try:
        yield
    finally:
        current_run.reset(before)
