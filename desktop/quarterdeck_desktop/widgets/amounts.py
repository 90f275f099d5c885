"""An open list of names, each with an amount."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button, IconButton
from quarterdeck_desktop.widgets.fields import Field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, boxed, column, discard, row, scrolled
from quarterdeck_desktop.widgets.refusal import attempt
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
        read_pasted: Callable[[str], Mapping[str, T]] | None = None,
    ) -> None:
        """With `read_pasted`, a table on the clipboard can take the place of the whole list."""
        super().__init__()
        self._what, self._unit, self._make_field, self._usual = what, unit, make_field, usual
        self._rows: dict[QWidget, tuple[Field[str], Field[T]]] = {}
        self._list = column(gap=4)
        self._area = scrolled(column(self._list, STRETCH))
        self._area.setFixedHeight(px(36) * rows)
        add = Button("Add a line", self._add_blank, "plus")
        add.setAccessibleName(f"Add to {unit.lower()}")
        self._read_pasted, buttons = read_pasted, [add]
        if read_pasted:
            buttons.append(Button("Paste from a spreadsheet", self._paste))
        self.setLayout(column(self._area, row(*buttons, STRETCH)))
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

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Takes a pasted table for the list, where a field would run it into one line."""
        if (
            event.type() == QEvent.Type.KeyPress
            and isinstance(event, QKeyEvent)
            and event.matches(QKeySequence.StandardKey.Paste)
            and "\n" in QApplication.clipboard().text().strip()
        ):
            attempt(self, self._paste)
            return True
        return False

    def _paste(self) -> None:
        if self._read_pasted:
            amounts = self._read_pasted(QApplication.clipboard().text())
            for line in self._rows:
                discard(line)
            self._rows.clear()
            for name, amount in amounts.items():
                self._add(name, amount)
            self.changed.emit()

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
            if self._read_pasted:
                field.installEventFilter(self)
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
