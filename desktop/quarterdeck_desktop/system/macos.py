"""What macOS expects of an application."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

Key = QKeySequence.StandardKey
_CLIPBOARD = {"Cut": Key.Cut, "Copy": Key.Copy, "Paste": Key.Paste, "Select All": Key.SelectAll}


class FileOpener(QObject):
    """Opens a file that was double-clicked, which the Finder sends as an event."""

    def __init__(self, app: QApplication, open_file: Callable[[Path], object]) -> None:
        super().__init__(app)
        self._open_file = open_file
        app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._open_file(Path(event.file()))
            return True
        return False


def add_clipboard_entries(menu: QMenu) -> None:
    """Adds Cut, Copy and Paste, without which their keys do nothing in the system's own panels."""
    menu.addSeparator()
    for text, key in _CLIPBOARD.items():
        action = menu.addAction(text)
        action.setShortcut(key)
        action.triggered.connect(partial(_press, key))


def _press(key: Key) -> None:
    if focused := QApplication.focusWidget():
        keys = QKeySequence(key)[0]  # type: ignore[index]
        press = QKeyEvent(QEvent.Type.KeyPress, keys.key(), keys.keyboardModifiers())
        QApplication.sendEvent(focused, press)
