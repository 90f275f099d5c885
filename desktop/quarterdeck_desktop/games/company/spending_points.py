"""Fortune and Peril: on a check, and in the top bar."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.store import Store
from quarterdeck_desktop.widgets.buttons import Action, Button, aside, with_menu
from quarterdeck_desktop.widgets.layout import row
from quarterdeck_desktop.widgets.text import as_tip
from quarterdeck_rules.company.points import change_points, points, spend_point, take_back_point
from quarterdeck_rules.company.state import Point, PointChange
from quarterdeck_rules.core.model import RuleError


def _give_back(store: Store, unused: list[PointChange]) -> None:
    for spent in reversed(unused):
        # One that the other side has since used stays spent.
        with contextlib.suppress(RuleError):
            store.apply(f"Take back a {spent.kind} Point", take_back_point, spent)


class PointsOnACheck(QWidget):
    """A click spends a point at once, and a second click takes it back.

    So does leaving the check, or closing its window, before there is a result.
    """

    changed = Signal()

    def __init__(self, desk: Desk, has_result: Callable[[], bool]) -> None:
        super().__init__()
        self._desk, self._has_result = desk, has_result
        self._spent: dict[Point, PointChange] = {}
        self._shown: list[Point] = []
        self._buttons = {
            kind: Button(kind, partial(self._toggle, kind), kind="chip") for kind in Point
        }
        for button in self._buttons.values():
            button.setCheckable(True)
        self.setLayout(row(*self._buttons.values(), gap=4))
        desk.store.changed.connect(self._refresh)
        self._refresh()

    @property
    def in_play(self) -> list[Point]:
        """Those spent on this check, unless an undo has since returned them."""
        record = self._desk.campaign.company.points
        return [
            kind for kind, spent in self._spent.items() if any(spent is each for each in record)
        ]

    def use_up(self) -> None:
        self._spent.clear()
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous() and (unused := self._unused()):
            # Later, since it may be a change to the campaign that is hiding us.
            store = self._desk.store
            QTimer.singleShot(0, store, partial(_give_back, store, unused))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Close:
            _give_back(self._desk.store, self._unused())
        return False

    def _unused(self) -> list[PointChange]:
        return [] if self._has_result() else [self._spent[kind] for kind in self.in_play]

    def _toggle(self, kind: Point) -> None:
        store = self._desk.store
        try:
            if kind in self.in_play:
                store.apply(f"Take back a {kind} Point", take_back_point, self._spent[kind])
            else:
                store.apply(f"Spend a {kind} Point", spend_point, kind)
                self._spent.pop(kind, None)
                self._spent[kind] = store.campaign.company.points[-1]
                self.window().installEventFilter(self)
        finally:
            self._refresh()

    def _refresh(self) -> None:
        before, self._shown = self._shown, self.in_play
        for kind, button in self._buttons.items():
            left, is_spent = points(self._desk.campaign, kind), kind in self._shown
            button.setText(f" {kind} ✓" if is_spent else f" {kind} {left}")
            button.setChecked(is_spent)
            button.setEnabled(is_spent or left > 0)
            button.setAccessibleName(f"{'Take back the' if is_spent else 'Spend a'} {kind} Point")
            button.setToolTip(as_tip(f"{button.accessibleName()}. It upgrades one die."))
        if before != self._shown:
            self.changed.emit()


class PointsInTheBar(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._buttons = {
            kind: aside(with_menu(Button("", None, kind="bare"), partial(self._entries, kind)))
            for kind in Point
        }
        self.setLayout(row(*self._buttons.values(), gap=0))

    def refresh(self) -> None:
        for kind, button in self._buttons.items():
            button.say(f"{kind} {points(self._desk.campaign, kind)}")

    def _entries(self, kind: Point) -> Iterator[Action]:
        apply, has_one = self._desk.store.apply, points(self._desk.campaign, kind) > 0
        if has_one:
            spend = partial(apply, f"Spend a {kind} Point", spend_point, kind)
            yield "Spend one, which passes to the other side", spend
        yield "Add one", partial(apply, f"Add a {kind} Point", change_points, kind, 1)
        if has_one:
            yield "Take one away", partial(apply, f"Take a {kind} Point", change_points, kind, -1)
