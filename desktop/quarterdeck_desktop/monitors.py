"""Keeping the players' window on its own monitor, and off the GM's."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.storage.library import Library

_WINDOWED = (960, 540)


class Monitors(QObject):
    interrupted = Signal()
    """The monitor has gone or come back, so nobody knows who is looking at it."""

    def __init__(self, gm_window: QWidget, players_window: QWidget, library: Library) -> None:
        super().__init__(gm_window)
        self._gm_window, self._window, self._library = gm_window, players_window, library
        # By name, because a QScreen goes stale when its monitor is unplugged.
        self._current = ""
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenAdded.connect(self._plugged)
            app.screenRemoved.connect(self._unplugged)

    def others(self) -> dict[str, QScreen]:
        own = self._gm_window.screen().name()
        return {s.name(): s for s in QGuiApplication.screens() if s.name() != own}

    def open_window(self) -> None:
        if not self._window.isVisible():
            others, usual = self.others(), self._library.preferences.players_monitor
            self.move_to(usual if usual in others else next(iter(others), ""))

    def move_to(self, monitor: str) -> None:
        """With no monitor of its own it is an ordinary window, behind the GM's."""
        window, screen = self._window, self.others().get(monitor)
        window.hide()
        self._current = monitor if screen else ""
        window.setScreen(screen or self._gm_window.screen())
        if screen:
            self._library.prefer(players_monitor=monitor)
            window.setGeometry(screen.geometry())
            window.showFullScreen()
        else:
            window.showNormal()
            window.resize(*_WINDOWED)
            window.move(self._gm_window.screen().availableGeometry().topLeft())
            self._gm_window.raise_()

    def resume(self) -> None:
        """Go back to the usual monitor, if it is there."""
        usual = self._library.preferences.players_monitor
        if self._gm_window.isVisible() and not self._current and usual in self.others():
            self.interrupted.emit()
            self.move_to(usual)

    def _plugged(self) -> None:
        # Once Qt has finished telling of the new arrangement.
        QTimer.singleShot(0, self, self.resume)

    def _unplugged(self, screen: QScreen) -> None:
        """Left to itself, the window would be moved on top of the GM's."""
        if self._current and self._current not in self.others().keys() - {screen.name()}:
            self._window.hide()
            self._current = ""
            self.interrupted.emit()
