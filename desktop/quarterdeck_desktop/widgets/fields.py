"""Things to type in.

A field tells its handler only what the GM did: `display` never calls back, and leaves alone
whatever is half typed. Undo and redo belong to the campaign, so only in a dialog
does a field keep their keys.
"""

import datetime
from collections.abc import Callable
from fractions import Fraction
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QMimeData, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from quarterdeck_desktop.theme import COLOURS, icon, px
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.text import as_tip
from quarterdeck_desktop.widgets.typing import Typing
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.notebook import LONGEST_TEXT
from quarterdeck_rules.core.typed_numbers import read_shares, read_total, read_whole
from quarterdeck_rules.core.words import bare_name, figure, long_date, plain_figure, read_date

T = TypeVar("T")

LONGEST_LINE = 400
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
        *,
        prose: bool = False,
    ) -> None:
        """`prose` is saved as it is typed. A number is not, or 15 would be 1 on the way."""
        super().__init__()
        self.prose = prose
        self._read, self._write, self._shown = read, write, ""
        self._typing: Typing | None = None
        self.setAccessibleName(name)
        self.setMaxLength(LONGEST_LINE)
        if width:
            self.setFixedWidth(px(width))
        self.installEventFilter(YieldsUndo(self))
        self.inputRejected.connect(lambda: attempt(self, self._check_length))
        if on_commit:
            self._typing = Typing(self, lambda: on_commit(self.value()), at_pauses=prose)
            self.textEdited.connect(self._typing.edited)
            self.editingFinished.connect(self.flush)

    def value(self) -> T:
        try:
            return self._read(self.text().strip())
        except RuleError as error:
            raise RuleError(f"{self.accessibleName()}: {error}") from error

    def display(self, value: T) -> "Field[T]":
        self._shown = self._write(value)
        if self.text() != self._shown and not (self._typing and self._typing.under_way):
            self.setText(self._shown)
            self.setCursorPosition(0)
        return self

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason and not self.isModified():
            self.selectAll()

    def flush(self) -> bool:
        """Commit what is half typed. If it is refused, the field goes back to what is true."""
        if not (self._typing and self._typing.under_way):
            return True
        self.setModified(False)
        accepted = self._typing.finish()
        if self.text() != self._shown:
            self.setText(self._shown)
        return accepted

    def _check_length(self) -> None:
        if len(self.text()) >= LONGEST_LINE:
            raise RuleError(f"{self.accessibleName()}: a line holds only {LONGEST_LINE} letters.")


class TotalField(Field[int]):
    """A running total, in which +3 adds, -4 takes away, and =-4 sets."""

    def __init__(
        self,
        name: str,
        least: int,
        most: int,
        on_commit: Callable[[int], object] | None = None,
    ) -> None:
        self._now = 0
        super().__init__(
            name, lambda text: read_total(text, self._now, least, most), figure, on_commit, width=64
        )
        self.setToolTip(as_tip("Type a number, or +3 to add, or -4 to take away."))

    def display(self, value: int) -> "TotalField":
        self._now = value
        super().display(value)
        return self


def text_field(
    name: str, on_commit: Callable[[str], object] | None = None, width: int = 0
) -> Field[str]:
    return Field(name, str, str, on_commit, width, prose=True)


def ship_name_field(name: str = "Ship’s name") -> Field[str]:
    return Field(name, bare_name, str, prose=True)


def search_field(name: str, on_change: Callable[[], object]) -> Field[str]:
    field = Field(name, str, str)
    field.setPlaceholderText(name)
    field.addAction(icon("search", COLOURS.faint), QLineEdit.ActionPosition.LeadingPosition)
    field.textChanged.connect(lambda: on_change())
    return field


def number_field(
    name: str, least: int, most: int, on_commit: Callable[[int], object] | None = None
) -> Field[int]:
    return Field(name, lambda text: read_whole(text, least, most), figure, on_commit, width=64)


def shares_field(name: str) -> Field[Fraction]:
    return Field(name, read_shares, plain_figure, width=92)


def _read_day(text: str) -> datetime.date:
    if (date := read_date(text)).year > LAST_YEAR:
        raise RuleError(f"the calendar goes no further than the year {LAST_YEAR}.")
    return date


def date_field(name: str) -> Field[datetime.date]:
    return Field(name, _read_day, long_date)


class Notes(QPlainTextEdit):
    """Free text of several lines, saved as it is typed."""

    def __init__(
        self, name: str, on_commit: Callable[[str], object] | None = None, lines: int = 3
    ) -> None:
        super().__init__()
        self._typing: Typing | None = None
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setFixedHeight(self.fontMetrics().lineSpacing() * lines + px(16))
        if on_commit:
            self._typing = Typing(self, lambda: on_commit(self.value()), at_pauses=True)
            self.installEventFilter(YieldsUndo(self))
            self.textChanged.connect(self._note_a_change)

    def value(self) -> str:
        return self.toPlainText()

    def display(self, text: str) -> None:
        if text != self.toPlainText() and not (self._typing and self._typing.under_way):
            with QSignalBlocker(self):
                self.setPlainText(text)

    def flush(self) -> bool:
        return not self._typing or self._typing.finish()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.flush()
        super().focusOutEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if attempt(self, lambda: self._require_room(len(source.text()))):
            super().insertFromMimeData(source)

    def _letters(self) -> int:
        return len(self.value())

    def _require_room(self, letters: int) -> None:
        if self._letters() + letters - len(self.textCursor().selectedText()) > LONGEST_TEXT:
            raise RuleError(f"{self.accessibleName()}: it holds only {LONGEST_TEXT:,} letters.")

    def _note_a_change(self) -> None:
        if self._typing:
            self._typing.edited()


def flush_fields(root: QWidget) -> bool:
    """Commit whatever is half typed, and say whether all of it was accepted."""
    lines = [field.flush() for field in root.findChildren(Field)]
    return all(lines + [notes.flush() for notes in root.findChildren(Notes)])
