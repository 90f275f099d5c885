"""Things to choose from. Like a field, each tells its handler only what the GM did."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
)

from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.fields import Field, YieldsUndo
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.text import elide

T = TypeVar("T")


class Choice(QComboBox, Generic[T]):
    """One of a few things, each shown by its `str` or by the words it is mapped to."""

    def __init__(
        self,
        name: str,
        options: Iterable[T] = (),
        on_pick: Callable[[T], object] | None = None,
        letters: int = 0,
    ) -> None:
        super().__init__()
        self._options: dict[T, str] = {}
        self._shown = 0
        self.setAccessibleName(name)
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(16)
        self.setMinimumContentsLength(letters)
        policy = QComboBox.SizeAdjustPolicy
        self.setSizeAdjustPolicy(
            policy.AdjustToMinimumContentsLengthWithIcon if letters else policy.AdjustToContents
        )
        self.offer(options)
        if on_pick:
            self.activated.connect(partial(self._picked, on_pick))

    def offer(self, options: Iterable[T]) -> None:
        """The choice stays as it was, if it is still on offer."""
        new = dict(options) if isinstance(options, Mapping) else {o: str(o) for o in options}
        if list(new.items()) != list(self._options.items()):
            kept = [self.value()] if self._options else []
            self._options = new
            self.clear()
            self.addItems(list(new.values()))
            for value in kept:
                self.display(value)

    def value(self) -> T:
        return list(self._options)[max(0, self.currentIndex())]

    def display(self, value: T) -> "Choice[T]":
        self._shown = list(self._options).index(value) if value in self._options else 0
        self.setCurrentIndex(self._shown)
        return self

    def paintEvent(self, event: QPaintEvent) -> None:
        # Qt would cut a long name off in the middle of a letter.
        self.initStyleOption(option := QStyleOptionComboBox())
        option.currentText = elide(option.currentText, self.font(), self.width() - px(36))
        with QPainter(self) as painter:
            style = self.style()
            style.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option, painter, self)
            style.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option, painter, self)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(px(480), self.view().sizeHintForColumn(0) + px(24)))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling a sheet must not change whatever passes under the pointer.
        event.ignore()

    def _picked(self, on_pick: Callable[[T], object], index: int) -> None:
        before, self._shown = self._shown, index
        if not attempt(self, lambda: on_pick(self.value())):
            self._shown = before
            self.setCurrentIndex(before)


class OpenChoice(QComboBox):
    """The usual answers, or any other that the GM types."""

    def __init__(
        self, name: str, options: Iterable[str], on_commit: Callable[[str], object] | None = None
    ) -> None:
        super().__init__()
        # Not saved as it is typed: "Captain" is on the way to "Captain’s clerk".
        self.field = Field(name, str, str, on_commit)
        self.setAccessibleName(name)
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setLineEdit(self.field)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setMaxVisibleItems(16)
        self.addItems(list(options))
        if on_commit:
            self.installEventFilter(YieldsUndo(self))
            self.textActivated.connect(lambda text: attempt(self, lambda: on_commit(text)))

    def value(self) -> str:
        return self.field.value()

    def display(self, text: str) -> "OpenChoice":
        if not self.field.isModified():
            self.setCurrentIndex(self.findText(text))
        self.field.display(text)
        return self

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
