"""Keeping the players' window on its own monitor, and the GM's off it."""

import sys
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QWidget

from quarterdeck_desktop.storage.library import Library

_WINDOWED = (960, 540)
_SETTLING_MS = 250
"""Wayland says which monitor a window is on only after it has been drawn."""
_ARRIVING_MS = 1000
"""So soon after it opens, the players' window has the keyboard by no wish of the GM's."""
_HOW_TO_EXTEND = {
    "win32": "Press Windows+P and choose Extend.",
    "darwin": "In System Settings > Displays, use it as an Extended display.",
}.get(sys.platform, "In your desktop’s display settings, choose Extend or Join.")
ONE_SCREEN = (
    "There is only one screen. If a TV is mirroring it, the players can see all that you can. "
    + _HOW_TO_EXTEND
)
ON_THEIR_MONITOR = (
    "Your window is on the players’ monitor, where they can read it. "
    "Move it back, and their window will return."
)


class Monitors(QObject):
    interrupted = Signal()
    """The monitor has gone or come back, so nobody knows who is looking at it."""
    warned = Signal(str)
    """The players may be able to see the GM's window."""

    def __init__(self, gm_window: QWidget, players_window: QWidget, library: Library) -> None:
        super().__init__(gm_window)
        self._gm_window, self._window, self._library = gm_window, players_window, library
        # By name, because a QScreen goes stale when its monitor is unplugged.
        self._current = ""
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settling.timeout.connect(self._begin)
        self._arriving = QTimer(self, singleShot=True, interval=_ARRIVING_MS)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenAdded.connect(self._check_soon)
            app.screenRemoved.connect(self._unplugged)
            app.focusWindowChanged.connect(self._return_the_keyboard)

    def others(self) -> dict[str, QScreen]:
        own = self._gm_window.screen().name()
        return {s.name(): s for s in QGuiApplication.screens() if s.name() != own}

    def open_window(self) -> None:
        if not self._window.isVisible():
            others = self.others()
            self.move_to(self._usual if self._usual in others else next(iter(others), ""))

    def move_to(self, monitor: str) -> None:
        """Fills that monitor with the players' window. With none, it goes behind the GM's."""
        window, screen = self._window, self.others().get(monitor)
        window.hide()
        self._current = monitor if screen else ""
        # On macOS, a full-screen window leaves a black Space behind when it hides.
        frameless = sys.platform == "darwin" and screen is not None
        window.setWindowFlag(Qt.WindowType.FramelessWindowHint, frameless)
        window.setScreen(screen or self._gm_window.screen())
        if screen:
            self._library.prefer(players_monitor=monitor)
            window.setGeometry(screen.geometry())
            (window.showNormal if frameless else window.showFullScreen)()
            self._arriving.start()
            return
        window.showNormal()
        window.resize(*_WINDOWED)
        window.move(self._gm_window.screen().availableGeometry().topLeft())
        self._gm_window.raise_()
        if not self.others():
            self.warned.emit(ONE_SCREEN)

    def keep_the_gm_off(self) -> None:
        """Moves the GM's window off the players' usual monitor."""
        window, others = self._gm_window, self.others()
        if window.screen().name() != self._usual or not others:
            return
        screen = next(iter(others.values()))
        window.setScreen(screen)
        room = screen.availableGeometry()
        window.resize(window.size().boundedTo(room.size()))
        window.move(room.topLeft())
        if QGuiApplication.platformName() == "wayland" and window.isVisible():
            # There, filling a monitor is the only way for a window to choose one.
            restore = partial(window.setWindowState, window.windowState())
            window.showFullScreen()
            QTimer.singleShot(_SETTLING_MS, self, restore)

    def resume(self) -> None:
        """Goes back to the usual monitor, once the desktop has shown where the GM's window is."""
        handle = self._gm_window.windowHandle()
        if handle.isExposed():
            self._begin()
        else:
            handle.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Expose and self._gm_window.windowHandle().isExposed():
            watched.removeEventFilter(self)
            self._settling.start()
        return False

    @property
    def _usual(self) -> str:
        return self._library.preferences.players_monitor

    def _begin(self) -> None:
        self.keep_the_gm_off()
        self._gm_window.windowHandle().screenChanged.connect(self._check_soon)
        self._check()

    def _return_the_keyboard(self) -> None:
        """Gives it back to the GM. Some desktops hand it to any window that fills a monitor."""
        if self._arriving.isActive() and self._window.isActiveWindow():
            self._arriving.stop()
            (QApplication.activeModalWidget() or self._gm_window).activateWindow()

    def _check_soon(self) -> None:
        # Once Qt has finished telling of the new arrangement.
        QTimer.singleShot(0, self, self._check)

    def _check(self) -> None:
        """Gives the players their usual monitor if it is free, and gives way if the GM is on it."""
        if not self._gm_window.isVisible():
            return
        if self._usual in self.others():
            if not self._current:
                self.interrupted.emit()
                self.move_to(self._usual)
        elif self.others() and self._gm_window.screen().name() == self._usual:
            if self._current:
                self._give_way()
            self.warned.emit(ON_THEIR_MONITOR)

    def _unplugged(self, screen: QScreen) -> None:
        """Hides the players' window, which would otherwise be moved on top of the GM's."""
        if self._current and self._current not in self.others().keys() - {screen.name()}:
            self._give_way()

    def _give_way(self) -> None:
        self._window.hide()
        self._current = ""
        self.interrupted.emit()
