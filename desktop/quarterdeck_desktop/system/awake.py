"""Keeping the screensaver off the players' screen."""

from contextlib import ExitStack

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication


class KeepAwake(QObject):
    """Holds off the screensaver and sleep. Every hold ends with the process, however that ends."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._holds: ExitStack | None = None

    @property
    def holding(self) -> bool:
        return self._holds is not None

    def hold(self, wanted: bool) -> None:
        if wanted and not self._holds:
            from quarterdeck_desktop.system.awake_ways import WAYS

            self._holds = ExitStack()
            for way in WAYS.get(QGuiApplication.platformName(), ()):
                self._holds.enter_context(way())
        elif self._holds and not wanted:
            self._holds.close()
            self._holds = None
