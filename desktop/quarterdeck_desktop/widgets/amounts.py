"""An open list of names, each with an amount."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button, IconButton
from quarterdeck_desktop.widgets.fields import Field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, boxed, column, discard, row, scrolled
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import same

T = TypeVar("T")


class Amounts(QWidget, Generic[T]):
    changed = Signal()

    def __init__(
        self,
        what: str,
        unit: str,
        make_field: Callable[[str], Field[T]],
        amounts: Mapping[str, T],
        usual: T,
        rows: int,
    ) -> None:
        super().__init__()
        self._what, self._unit, self._make_field, self._usual = what, unit, make_field, usual
        self._rows: dict[QWidget, tuple[Field[str], Field[T]]] = {}
        self._list = column(gap=4)
        self._area = scrolled(column(self._list, STRETCH))
        self._area.setFixedHeight(px(36) * rows)
        add = Button("Add a line", self._add_blank, "plus")
        add.setAccessibleName(f"Add to {unit.lower()}")
        self.setLayout(column(self._area, row(add, STRETCH)))
        for name, amount in amounts.items():
            self._add(name, amount)

    def value(self) -> dict[str, T]:
        amounts: dict[str, T] = {}
        for name_field, amount in self._rows.values():
            if not (name := name_field.value()):
                raise RuleError(f"A line has no {self._what.lower()}. Fill it in or remove it.")
            if any(same(name, other) for other in amounts):
                raise RuleError(f"“{name}” is listed twice.")
            amounts[name] = amount.value()
        return amounts

    def _add(self, name: str, amount: T) -> Field[str]:
        fields = (
            text_field(self._what).display(name),
            self._make_field(f"{self._unit} for {name or 'the new line'}").display(amount),
        )
        fields[0].setPlaceholderText(self._what)
        remove = IconButton(f"Remove {name or 'the new line'}", lambda: self._remove(line), "x")
        line = boxed(row(*fields, remove, gap=6))
        for field in fields:
            field.textEdited.connect(self.changed)
        self._rows[line] = fields
        self._list.addWidget(line)
        line.show()
        return fields[0]

    def _add_blank(self) -> None:
        field = self._add("", self._usual)
        field.setFocus()
        # Once the list has grown to hold it.
        QTimer.singleShot(30, field, lambda: self._area.ensureWidgetVisible(field))

    def _remove(self, line: QWidget) -> None:
        del self._rows[line]
        discard(line)
        self.changed.emit()
