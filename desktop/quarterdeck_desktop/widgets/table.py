"""A long list, as a Qt model, so that only the rows in view are ever put into words."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from quarterdeck_desktop.theme import COLOURS, px
from quarterdeck_desktop.widgets.buttons import ENTER
from quarterdeck_desktop.widgets.explanation import paint_chip
from quarterdeck_desktop.widgets.look_up import look_up
from quarterdeck_desktop.widgets.text import CENTRE, LEFT, RIGHT, as_tip, one_line
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.record import Record

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_DISPLAY, _ALIGNMENT = Role.DisplayRole.value, Role.TextAlignmentRole.value
_FOREGROUND, _TIP = Role.ForegroundRole.value, Role.ToolTipRole.value
_ANSWERED = {_DISPLAY, _ALIGNMENT, _FOREGROUND, _TIP, Role.AccessibleTextRole.value}


class Column(Record, Generic[T]):
    title: str
    text: Callable[[T], str]
    """In a column with a width and no title, a `Source` is drawn as its chip."""
    width: int = 0
    """None, to take the spare room."""
    figures: bool = False
    quiet: Callable[[T], bool] = lambda _: False
    topic: Callable[[T], str] = lambda _: ""
    """Where a click on its chip leads."""


class _Rows(QAbstractTableModel, Generic[T]):
    def __init__(self, columns: Sequence[Column[T]], parent: QTableView) -> None:
        super().__init__(parent)
        self.columns = columns
        self.items: Sequence[T] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def text(self, index: Index) -> str:
        return self.columns[index.column()].text(self.items[index.row()])

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        # Qt asks seven things of every cell at every paint.
        if role not in _ANSWERED:
            return None
        column, item = self.columns[index.column()], self.items[index.row()]
        if role == _DISPLAY:
            text = column.text(item)
            return "" if isinstance(text, Source) else one_line(text)
        if role == _ALIGNMENT:
            return RIGHT if column.figures else LEFT
        if role == _FOREGROUND:
            return QColor(COLOURS.quiet) if column.quiet(item) else None
        if role == _TIP:
            return as_tip(column.text(item)) if not column.width else None
        return str(column.text(item))

    def headerData(
        self, section: int, side: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if side is Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return self.columns[section].title
        if side is Qt.Orientation.Horizontal and role == Role.TextAlignmentRole:
            return RIGHT if self.columns[section].figures else LEFT
        return None


class _Chips(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        model = index.model()
        if isinstance(model, _Rows) and isinstance(source := model.text(index), Source):
            paint_chip(painter, option.rect.x() + px(4), option.rect.center().y() + 1, source)


class Table(QTableView, Generic[T]):
    picked = Signal()
    """The GM has moved to another row."""
    opened = Signal()
    """By a click or by Enter."""

    def __init__(
        self,
        name: str,
        columns: Sequence[Column[T]],
        key: Callable[[T], Hashable] = id,
        empty: str = "",
    ) -> None:
        super().__init__()
        self.empty, self.chips_lead = empty, True
        self._rows, self._key = _Rows(columns, self), key
        self.setAccessibleName(name)
        self.setModel(self._rows)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(30))
        header, mode = self.horizontalHeader(), QHeaderView.ResizeMode
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        for index, column in enumerate(columns):
            header.setSectionResizeMode(index, mode.Fixed if column.width else mode.Stretch)
            header.resizeSection(index, px(column.width))
            if not column.title and not column.figures and column.width:
                self.setItemDelegateForColumn(index, _Chips(self))
        self.selectionModel().selectionChanged.connect(lambda: self.picked.emit())
        self.clicked.connect(self._open)

    @property
    def items(self) -> Sequence[T]:
        return self._rows.items

    @property
    def current(self) -> T | None:
        rows = self.selectionModel().selectedRows()
        return self.items[rows[0].row()] if rows else None

    def display(self, items: Sequence[T]) -> None:
        """Shows these items, keeping the selected row and the scroll position."""
        chosen, scrolled = self.current, self.verticalScrollBar().value()
        self._rows.beginResetModel()
        self._rows.items = items
        self._rows.endResetModel()
        if chosen is not None:
            self.select(self._key(chosen))
        self.verticalScrollBar().setValue(scrolled)

    def select(self, key: Hashable, *, centre: bool = False) -> None:
        for row, item in enumerate(self.items):
            if self._key(item) == key:
                blocked = self.blockSignals(True)
                self.selectRow(row)
                self.blockSignals(blocked)
                if centre:
                    self.scrollTo(self._rows.index(row, 0), QTableView.ScrollHint.PositionAtCenter)
                return

    def _open(self, index: Index) -> None:
        if isinstance(self._rows.text(index), Source) and self.chips_lead:
            look_up(self, self._rows.columns[index.column()].topic(self.items[index.row()]))
        else:
            self.opened.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.current is not None:
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.items:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(COLOURS.quiet))
                box = self.viewport().rect().adjusted(px(20), 0, -px(20), 0)
                painter.drawText(box, CENTRE | Qt.TextFlag.TextWordWrap, self.empty)
