"""What is on the players' screen, and a widget that shows it at any size."""

import sys
from dataclasses import field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QImage,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import QMenuBar, QWidget

from quarterdeck_desktop.players.canvas import HEIGHT, WIDTH, Canvas, Painters, room_for
from quarterdeck_desktop.theme import NIGHT, by_night, serif
from quarterdeck_desktop.theme.icons import paint_glyph
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.player_view import PlayerView

if TYPE_CHECKING:
    from quarterdeck_rules.core.pieces import Pointing

_PAGE_KEYS = {
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_PageDown: 1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_PageUp: -1,
}
_SHEET_KEYS = {Qt.Key.Key_Down: 1, Qt.Key.Key_Space: 1, Qt.Key.Key_Up: -1}
_RETRY_MS = 150
_COARSENESS = 4
CURTAIN_KEYS = ("F9", "Ctrl+Shift+B")


class RenderState(Record):
    """All that decides what is on the players' screen. With no view, the curtain is drawn."""

    view: PlayerView | None = None
    page: int = 0
    aspect: float = WIDTH / HEIGHT
    text_size: float = 1
    revealed: float | None = None
    pictures: Path = Path()
    painters: Painters = field(default_factory=dict, compare=False, repr=False)
    pointing: "Pointing | None" = None
    progress: float = 1

    def paint(self, painter: QPainter, size: QSize, *, may_wait: bool = True) -> Canvas:
        painter.drawImage(QRectF(QPointF(), size), _ground(size.width(), size.height()))
        return self._paint_scene(painter, size, may_wait=may_wait)

    def rehearse(self) -> Canvas:
        """Lays it out unseen, to learn its words and how many pages and lines it has."""
        scrap = QImage(1, 1, QImage.Format.Format_RGB32)
        with QPainter(scrap) as painter:
            return self._paint_scene(painter, room_for(self.aspect).toSize(), may_wait=False)

    @by_night()
    def _paint_scene(self, painter: QPainter, size: QSize, *, may_wait: bool) -> Canvas:
        width, height, room = size.width(), size.height(), room_for(self.aspect)
        scale = min(width / room.width(), height / room.height())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate((width - room.width() * scale) / 2, (height - room.height() * scale) / 2)
        painter.scale(scale, scale)
        canvas = Canvas(
            painter, room, self.page, self.text_size, self.revealed, self.pictures, self.pointing
        )
        canvas.progress, canvas.may_wait = self.progress, may_wait
        if self.view:
            # Only now, since every launch begins behind the curtain.
            from quarterdeck_desktop.players.view import paint_view

            paint_view(canvas, self.view, self.painters)
        else:
            _paint_curtain(canvas)
        return canvas


def _paint_curtain(canvas: Canvas) -> None:
    whole = canvas.whole
    x, y = whole.center().x(), whole.center().y()
    # Not a ship, which would have to be painted at every launch.
    paint_glyph(canvas.painter, QRectF(x - 130, y - 220, 260, 260), "compass", NIGHT.edge)
    canvas.write_centred(whole, y + 190, "Quarterdeck", serif(84, bold=True), NIGHT.brass)


@lru_cache(maxsize=3)
def _ground(width: int, height: int) -> QImage:
    """Paints what lies under every scene. It is so soft that it can be kept small and stretched."""
    width, height = width // _COARSENESS + 1, height // _COARSENESS + 1
    image = QImage(width, height, QImage.Format.Format_RGB32)
    glow = QRadialGradient(QPointF(width * 0.3, height * 0.3), max(width, height) * 0.75)
    glow.setColorAt(0, QColor(NIGHT.raised).darker(115))
    glow.setColorAt(1, QColor(NIGHT.sidebar))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), glow)
    return image


class Stage(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.state = RenderState()
        # Kept and painted over, since one the size of a TV is slow to make.
        self._painted, self._is_stale = QPixmap(), True
        self._unfinished = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._unfinished.timeout.connect(self._paint_afresh)
        self.setAccessibleName(name)

    @property
    def awaits_art(self) -> bool:
        """Whether it was last painted with a stand-in for something that is still being made."""
        return self._unfinished.isActive()

    @property
    def is_finished(self) -> bool:
        return not self._is_stale and not self.awaits_art

    def display(self, state: RenderState, words: str) -> None:
        self.state = state
        self.setAccessibleDescription(words)
        self._paint_afresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._painted.size() != self.size() * ratio:
            self._painted, self._is_stale = QPixmap(self.size() * ratio), True
            self._painted.setDevicePixelRatio(ratio)
        if self._is_stale:
            self._is_stale = False
            with QPainter(self._painted) as painter:
                if self.state.paint(painter, self.size(), may_wait=False).unfinished:
                    self._unfinished.start()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._painted)

    def _paint_afresh(self) -> None:
        self._is_stale = True
        self.update()


class PlayersWindow(Stage):
    """Whoever has the keyboard here can turn pages and sheets or work the curtain, and no more."""

    curtain_pressed = Signal()
    page_turned = Signal(int)
    sheet_turned = Signal(int)
    resized = Signal()
    closed = Signal()

    def __init__(self) -> None:
        super().__init__("The players’ screen")
        self.setWindowTitle("Quarterdeck: the players’ screen")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        if sys.platform == "darwin":
            # An empty one of its own, or the GM's would work from here.
            QMenuBar(self)
        self.setMinimumSize(180, 180)
        self.resize(WIDTH // 2, HEIGHT // 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if QKeySequence(event.keyCombination()).toString() in CURTAIN_KEYS:
            self.curtain_pressed.emit()
        elif key in _PAGE_KEYS:
            self.page_turned.emit(_PAGE_KEYS[key])
        elif key in _SHEET_KEYS:
            self.sheet_turned.emit(_SHEET_KEYS[key])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
