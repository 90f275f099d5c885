"""Getting what is typed into the campaign without the GM having to ask."""

import contextlib
from collections.abc import Callable
from typing import Protocol, runtime_checkable

from pydantic import ValidationError
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.undo_run import undo_run
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_rules.core.model import RuleError

TYPING_PAUSE_MS = 500


@runtime_checkable
class ShowsTyping(Protocol):
    def show_typing(self, uncommitted: bool) -> None: ...


class Typing(QObject):
    """Commits an editor's text when the GM has finished, and if asked to, as they go along.

    One spell of typing is one undo step.
    """

    def __init__(self, editor: QWidget, commit: Callable[[], object], *, at_pauses: bool) -> None:
        super().__init__(editor)
        self._editor, self._commit, self._at_pauses = editor, commit, at_pauses
        self._run: object = None
        self._uncommitted = False
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._commit_quietly)

    @property
    def under_way(self) -> bool:
        return self._run is not None

    def edited(self) -> None:
        self._run = self._run or object()
        self._mark(uncommitted=True)
        # Not restarted by later keys, or a fluent typist would never be saved.
        if self._at_pauses and not self._pause.isActive():
            self._pause.start()

    def finish(self) -> bool:
        """Ends the spell of typing, and says whether its text was accepted."""
        run, self._run = self._run, None
        self._pause.stop()
        if not self._uncommitted:
            return True
        self._mark(uncommitted=False)
        with undo_run(run):
            return attempt(self._editor, self._commit)

    def _commit_quietly(self) -> None:
        # What is refused may only be half typed. `finish` will say so if it stays that way.
        with undo_run(self._run), contextlib.suppress(RuleError, ValidationError):
            self._commit()
            self._mark(uncommitted=False)

    def _mark(self, *, uncommitted: bool) -> None:
        self._uncommitted = uncommitted
        if isinstance(window := self._editor.window(), ShowsTyping):
            window.show_typing(uncommitted)
