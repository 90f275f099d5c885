"""Things to type in.

A field tells its handler only what the GM did: `display` never calls back, and leaves alone
whatever is half typed. Undo and redo belong to the campaign, so only in a dialog
does a field keep their keys.
"""

import datetime
from collections.abc import Callable
from fractions import Fraction
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from quarterdeck_desktop.theme import COLOURS, icon, px
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_rules.company.money import pieces, read_pieces
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import figure, long_date, read_date, read_figure

T = TypeVar("T")

LONGEST_LINE = 400
TYPING_PAUSE_MS = 500
# Dates end with the year 9999, and the calendar looks well ahead.
LAST_YEAR = 9000


class YieldsUndo(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        keys = QKeySequence.StandardKey
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and not QApplication.activeModalWidget()
            and isinstance(event, QKeyEvent)
            and (event.matches(keys.Undo) or event.matches(keys.Redo))
        )


class Field(QLineEdit, Generic[T]):
    """A value as a line of text. `read` raises a RuleError for text that is not one."""

    def __init__(
        self,
        name: str,
        read: Callable[[str], T],
        write: Callable[[T], str],
        on_commit: Callable[[T], object] | None = None,
        width: int = 0,
    ) -> None:
        super().__init__()
        self._read, self._write, self._on_commit, self._shown = read, write, on_commit, ""
        self.setAccessibleName(name)
        self.setMaxLength(LONGEST_LINE)
        if width:
            self.setFixedWidth(px(width))
        self.installEventFilter(YieldsUndo(self))
        if on_commit:
            self.editingFinished.connect(self.flush)

    def value(self) -> T:
        try:
            return self._read(self.text().strip())
        except RuleError as error:
            raise RuleError(f"{self.accessibleName()}: {error}") from error

    def display(self, value: T) -> "Field[T]":
        self._shown = self._write(value)
        if self.text() != self._shown and not (self._on_commit and self.isModified()):
            self.setText(self._shown)
            self.setCursorPosition(0)
        return self

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason and not self.isModified():
            self.selectAll()

    def flush(self) -> bool:
        """Commit what is half typed. If it is refused, the field goes back to what is true."""
        if not (on_commit := self._on_commit) or not self.isModified():
            return True
        self.setModified(False)
        accepted = attempt(self, lambda: on_commit(self.value()))
        if self.text() != self._shown:
            self.setText(self._shown)
        return accepted


def text_field(
    name: str, on_commit: Callable[[str], object] | None = None, width: int = 0
) -> Field[str]:
    return Field(name, str, str, on_commit, width)


def search_field(name: str, on_change: Callable[[], object]) -> Field[str]:
    field = text_field(name)
    field.setPlaceholderText(name)
    field.addAction(icon("search", COLOURS.faint), QLineEdit.ActionPosition.LeadingPosition)
    field.textChanged.connect(lambda: on_change())
    return field


def read_whole(text: str, least: int, most: int) -> int:
    digits = text.replace(",", "").replace("−", "-")
    if not digits.lstrip("+-").isdecimal() or digits.count("-") + digits.count("+") > 1:
        raise RuleError(f"type a whole number from {figure(least)} to {figure(most)}.")
    if not least <= (number := int(digits)) <= most:
        raise RuleError(f"{figure(number)} is not from {figure(least)} to {figure(most)}.")
    return number


def number_field(
    name: str, least: int, most: int, on_commit: Callable[[int], object] | None = None
) -> Field[int]:
    return Field(name, lambda text: read_whole(text, least, most), figure, on_commit, width=64)


def money_field(name: str, on_commit: Callable[[int], object] | None = None) -> Field[int]:
    """Typed in pieces, and held in reales."""
    return Field(name, lambda text: read_pieces(text or "0"), pieces, on_commit, width=92)


def fraction_field(name: str) -> Field[Fraction]:
    return Field(name, read_figure, figure, width=92)


def _read_day(text: str) -> datetime.date:
    if (date := read_date(text)).year > LAST_YEAR:
        raise RuleError(f"the calendar goes no further than the year {LAST_YEAR}.")
    return date


def date_field(name: str) -> Field[datetime.date]:
    return Field(name, _read_day, long_date)


class Notes(QPlainTextEdit):
    """Free text, committed at each pause in the typing."""

    def __init__(
        self, name: str, on_commit: Callable[[str], object] | None = None, lines: int = 3
    ) -> None:
        super().__init__()
        self._on_commit = on_commit
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.flush)
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setFixedHeight(self.fontMetrics().lineSpacing() * lines + px(16))
        if on_commit:
            self.installEventFilter(YieldsUndo(self))
            self.textChanged.connect(lambda: self._pause.isActive() or self._pause.start())

    def display(self, text: str) -> None:
        if not self._pause.isActive() and text != self.toPlainText():
            self.setPlainText(text)
            self._pause.stop()

    def flush(self) -> bool:
        if not (on_commit := self._on_commit) or not self._pause.isActive():
            return True
        self._pause.stop()
        return attempt(self, lambda: on_commit(self.toPlainText()))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.flush()
        super().focusOutEvent(event)


def flush_fields(root: QWidget) -> bool:
    """Commit whatever is half typed, and say whether all of it was accepted."""
    lines = [field.flush() for field in root.findChildren(Field)]
    return all(lines + [notes.flush() for notes in root.findChildren(Notes)])
