"""The one door through which a campaign changes."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, Signal

from quarterdeck_rules.campaign import Campaign

UNDO_STEPS = 500

P = ParamSpec("P")


@dataclass(frozen=True)
class _Step:
    label: str
    before: Campaign
    after: Campaign
    run: str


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
        self._record(label, action(self._campaign, *args, **kwargs))

    def apply_typing(self, label: str, run: str, action: Callable[[Campaign], Campaign]) -> None:
        """Like `apply`, but one step with the last if that was of the same run of typing."""
        self._record(label, action(self._campaign), run)

    def undo(self) -> None:
        if self._done:
            self._undone.append(self._done.pop())
            self._become(self._undone[-1].before)

    def redo(self) -> None:
        if self._undone:
            self._done.append(self._undone.pop())
            self._become(self._done[-1].after)

    def _record(self, label: str, after: Campaign, run: str = "") -> None:
        if after == self._campaign:
            return
        continues = run and self._done and not self._undone and self._done[-1].run == run
        before = self._done.pop().before if continues else self._campaign
        self._done.append(_Step(label, before, after, run))
        self._undone.clear()
        self._become(after)

    def _become(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self.changed.emit()
