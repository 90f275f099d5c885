"""Keeping the second half of a double click from landing on something new."""

from typing import ClassVar

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget


class DoubleClickGuard(QObject):
    """Drops a double click whose first click was on another control, or in another window.

    The first click may have brought up the next step, or closed a dialog, under the pointer.
    """

    _pressed: ClassVar[list[QWidget | None]] = [None, None]
    """What the last two presses were on. Qt sends the second press before its double click."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window

    def watch(self) -> None:
        """Starts watching.

        Call it whenever the window is shown, since only then has it a handle.
        """
        self._window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            self._pressed[:] = self._pressed[1], self._window.childAt(event.position())
        first, second = self._pressed
        return event.type() == QEvent.Type.MouseButtonDblClick and first is not second
