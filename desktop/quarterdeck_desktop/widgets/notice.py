"""Telling the GM something without getting in the way."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.layout import padded, row
from quarterdeck_desktop.widgets.main_window import outermost
from quarterdeck_desktop.widgets.text import Label, restyle

LINGERS_MS = 8000


class Notice(QFrame):
    """A strip of warning, with any buttons that deal with it."""

    def __init__(self, *buttons: QWidget) -> None:
        super().__init__()
        self.setProperty("part", "notice")
        self.words = Label(wrap=True)
        self.setLayout(padded(row((self.words, 1), *buttons), 14, 8))
        self.hide()

    def say(self, text: str) -> None:
        self.words.say(text)
        self.setVisible(bool(text))


class Toast(Notice):
    """Floats at the foot of the window until it is clicked, or has been there a while."""

    def __init__(self, window: QWidget) -> None:
        super().__init__()
        self.setParent(window)
        self._timer = QTimer(self, singleShot=True, interval=LINGERS_MS)
        self._timer.timeout.connect(self.hide)

    def say(self, text: str, *, calm: bool = False) -> None:
        restyle(self, "part", "news" if calm else "notice")
        window, width = self.window(), px(520)
        super().say(text)
        height = self.heightForWidth(width)
        self.setGeometry(
            (window.width() - width) // 2, window.height() - height - px(58), width, height
        )
        self.raise_()
        self._timer.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()


def announce(asker: QWidget, text: str) -> None:
    """That something is done, where nothing on the screen would show it."""
    for toast in outermost(asker).findChildren(Toast):
        toast.say(text, calm=True)
