"""The GM's hand on the players' screen: what it shows, the curtain, and which monitor it is on."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.players.stage import Picture, PlayersWindow
from quarterdeck_desktop.storage.library import Library
from quarterdeck_desktop.store import Store
from quarterdeck_rules.allowlist import Showing, player_view

_WINDOWED = (960, 540)


class Projector(QObject):
    """None of this is part of the campaign, so undo never lifts the curtain."""

    changed = Signal()

    def __init__(self, gm_window: QWidget, library: Library) -> None:
        super().__init__(gm_window)
        self.window = PlayersWindow()
        self.picture, self.words, self.pages = Picture(), "", 1
        self.curtain = True
        self._gm_window, self._library = gm_window, library
        self._store: Store | None = None
        self._showing: Showing | None = None
        self._page = 0
        # By name, because a QScreen goes stale when its monitor is unplugged.
        self._monitor = ""
        self.window.curtain_pressed.connect(self.toggle_curtain)
        self.window.page_turned.connect(self.turn_page)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenAdded.connect(self.resume)
            app.screenRemoved.connect(self._unplugged)
        self._refresh()

    def watch(self, store: Store | None) -> None:
        if self._store:
            self._store.changed.disconnect(self._refresh)
        self._store, self._showing, self.curtain = store, None, True
        if store:
            store.changed.connect(self._refresh)
        self._refresh()

    def show(self, showing: Showing | None) -> None:
        """Asking to show something lifts the curtain."""
        self._showing, self._page, self.curtain = showing, 0, False
        self._refresh()
        self.open_window()

    def toggle_curtain(self) -> None:
        self.curtain = not self.curtain or self._store is None
        self._refresh()
        if not self.curtain:
            self.open_window()

    def turn_page(self, step: int) -> None:
        self._page = (self._page + step) % self.pages
        self._refresh()

    def open_window(self) -> None:
        if self.window.isVisible():
            return
        monitors = self.other_monitors()
        remembered = self._library.preferences.players_monitor
        self.move_to(remembered if remembered in monitors else next(iter(monitors), ""))

    def other_monitors(self) -> dict[str, QScreen]:
        own = self._gm_window.screen().name()
        return {s.name(): s for s in QGuiApplication.screens() if s.name() != own}

    def move_to(self, monitor: str) -> None:
        """With no monitor of its own it is an ordinary window, behind the GM's."""
        self.window.hide()
        screen = self.other_monitors().get(monitor)
        self._monitor = monitor if screen else ""
        self.window.setScreen(screen or self._gm_window.screen())
        if screen:
            self._library.prefer(players_monitor=monitor)
            self.window.setGeometry(screen.geometry())
            self.window.showFullScreen()
        else:
            self.window.showNormal()
            self.window.resize(*_WINDOWED)
            self.window.move(self._gm_window.screen().availableGeometry().topLeft())
            self._gm_window.raise_()

    def resume(self) -> None:
        """Go back to the usual monitor, if it is there, behind the curtain."""
        usual = self._library.preferences.players_monitor
        if self._gm_window.isVisible() and not self._monitor and usual in self.other_monitors():
            self._draw_curtain()
            self.move_to(usual)

    def _unplugged(self, screen: QScreen) -> None:
        """Left to itself, the window would be moved on top of the GM's."""
        if self._monitor in (screen.name(), self._gm_window.screen().name()):
            self.window.hide()
            self._monitor = ""
            self._draw_curtain()

    def _draw_curtain(self) -> None:
        self.curtain = True
        self._refresh()

    def _refresh(self) -> None:
        view = None
        if self._store and not self.curtain:
            view = player_view(self._store.campaign, self._showing)
        if (picture := Picture(view, self._page)) != self.picture or not self.words:
            canvas = picture.rehearse()
            self.picture, self.words, self.pages = picture, "\n".join(canvas.words), canvas.pages
            self.window.display(picture, self.words)
        self.changed.emit()
