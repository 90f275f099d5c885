"""The one door through which a campaign changes."""

from collections import deque
from collections.abc import Callable
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, Signal

from quarterdeck_desktop.undo_run import current_run
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.record import Record

UNDO_STEPS = 500

P = ParamSpec("P")


class _Step(Record):
    label: str
    before: Campaign
    after: Campaign
    run: object


class Store(QObject):
    """Undo keeps whole snapshots. They share what they have in common, and redo cannot reroll."""

    changed = Signal()

    def __init__(self, campaign: Campaign, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._campaign = campaign
        self._done: deque[_Step] = deque(maxlen=UNDO_STEPS)
        self._undone: list[_Step] = []

    @property
    def campaign(self) -> Campaign:
        return self._campaign

    @property
    def undo_label(self) -> str:
        return self._done[-1].label if self._done else ""

    @property
    def redo_label(self) -> str:
        return self._undone[-1].label if self._undone else ""

    def apply(
        self,
        label: str,
        action: Callable[Concatenate[Campaign, P], Campaign],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Make `action(campaign, ...)` one undo step. If it raises, nothing has changed."""
        run, last = current_run.get(), self._done[-1] if self._done and not self._undone else None
        replaced = last if run and last and (last.run, last.label) == (run, label) else None
        before = replaced.before if replaced else self._campaign
        after = action(before, *args, **kwargs)
        if after == self._campaign:
            return
        if replaced:
            self._done.pop()
        if after != before:
            self._done.append(_Step(label, before, after, run))
        self._undone.clear()
        self._become(after)

    def undo(self) -> None:
        if self._done:
            self._undone.append(self._done.pop())
            self._become(self._undone[-1].before)

    def redo(self) -> None:
        if self._undone:
            self._done.append(self._undone.pop())
            self._become(self._done[-1].after)

    def _become(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self.changed.emit()
