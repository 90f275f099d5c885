"""The ticked list of what would follow. It proposes; the GM decides."""

from collections import Counter
from collections.abc import Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.layout import Repeater, column, row
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.core.explain import Proposal, Source, carry_out

T = TypeVar("T")
_Key = tuple[str, Source, bool, str, int]
"""The number tells apart proposals that read alike, as for two hands of one name."""


class _Row(QWidget):
    """One proposal. Its words are a label of their own, since a tick box cannot wrap."""

    def __init__(self, text: str, source: Source, ticked: bool, topic: str) -> None:
        super().__init__()
        self.tick = Tick("")
        self.tick.setAccessibleName(text)
        self.tick.setChecked(ticked)
        self.setLayout(row(self.tick, (Label(text, wrap=True), 1), Chip(source, topic), gap=2))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.tick.click()


class Consequences(QWidget, Generic[T]):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._proposals: dict[_Key, Proposal[T]] = {}
        self._rows = Repeater(self._make_row)
        self.setLayout(column(self._rows))

    def propose(self, proposals: Iterable[Proposal[T]]) -> None:
        """Lists the proposals. One that was already there keeps the GM's tick."""
        self._proposals, seen = {}, Counter[str]()
        for each in proposals:
            seen[each.text] += 1
            self._proposals[each.text, each.source, each.ticked, each.topic, seen[each.text]] = each
        self._rows.sync(self._proposals)

    def carry_out(self, state: T) -> T:
        rows = self._rows.widgets
        ticked = [p for key, p in self._proposals.items() if rows[key].tick.isChecked()]
        return carry_out(state, ticked)

    def _make_row(self, key: _Key) -> _Row:
        made = _Row(*key[:-1])
        made.tick.toggled.connect(self.changed)
        return made
