"""A table whose rows grow to show all their words."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableView

from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.table import Column, Table

T = TypeVar("T")


class WrappedTable(Table[T]):
    """It measures every row, so it is for a few hundred at most."""

    def __init__(
        self, name: str, columns: Sequence[Column[T]], key: Callable[[T], Hashable], empty: str = ""
    ) -> None:
        super().__init__(name, columns, key, empty)
        self._wide = next(index for index, column in enumerate(columns) if not column.width)
        self._text = columns[self._wide].text
        self.setWordWrap(True)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().sectionResized.connect(self._fit)

    def display(self, items: Sequence[T]) -> None:
        scrolled = self.verticalScrollBar().value()
        super().display(items)
        self._fit()
        self.verticalScrollBar().setValue(scrolled)

    def _fit(self) -> None:
        # Qt's own measuring would ask the model for every role of every cell.
        room, metrics = self.columnWidth(self._wide) - px(24), self.fontMetrics()
        for index, item in enumerate(self.items):
            box = metrics.boundingRect(0, 0, room, 0, Qt.TextFlag.TextWordWrap, self._text(item))
            self.setRowHeight(index, max(px(30), box.height() + px(10)))
        self.updateGeometries()
