"""A medallion that takes a picture: dropped on it, pasted or chosen, and then cropped."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QMimeData, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QImage,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QSlider, QWidget

from quarterdeck_desktop.art.medallion import crop_of, paint_medallion
from quarterdeck_desktop.art.pictures import fitted, load_picture
from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.picture_import import PICTURE_FILES, bring_in, keep_image
from quarterdeck_desktop.theme import COLOURS, icon, px
from quarterdeck_desktop.widgets.buttons import Action, Button, with_menu
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.file_dialogs import ask_to_open
from quarterdeck_desktop.widgets.layout import row
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.text import as_tip, note
from quarterdeck_rules.core.model import clamp
from quarterdeck_rules.core.pictures import MOST_ZOOM, Portrait

_NUDGES = {
    Qt.Key.Key_Left: (-5, 0),
    Qt.Key.Key_Right: (5, 0),
    Qt.Key.Key_Up: (0, -5),
    Qt.Key.Key_Down: (0, 5),
}


def holds_a_picture(data: QMimeData) -> bool:
    """Whether it is an image or a file of this computer. An address is never fetched."""
    return data.hasImage() or any(url.isLocalFile() for url in data.urls())


class PictureWell(Button):
    """A medallion that can be given a picture.

    `on_change` is given the new portrait, or None when the picture is taken away.
    """

    def __init__(
        self, folder: Path, on_change: Callable[[Portrait | None], object], size: int = 104
    ) -> None:
        super().__init__("Picture", None, kind="bare")
        self._folder, self._on_change = folder, on_change
        self._name, self._emblem = "", ""
        self._portrait: Portrait | None = None
        self.setStyleSheet(f"min-height: {px(size)}px; padding: 0; border: none;")
        self.setFixedSize(px(size), px(size))
        self.setAcceptDrops(True)
        self.setToolTip(as_tip("Drop or paste a picture here, or click to choose one."))
        with_menu(self, self._entries)

    def display(self, name: str, portrait: Portrait | None, glyph: str = "") -> None:
        """Shows the portrait or, with none, the icon if one is named, or else the monogram."""
        if (name, portrait, glyph) != (self._name, self._portrait, self._emblem):
            self._name, self._portrait, self._emblem = name, portrait, glyph
            self.update()

    def take(self, data: QMimeData) -> None:
        """Takes the picture in what was dropped or pasted."""
        if files := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
            self._take_file(Path(files[0]))
        elif data.hasImage():
            self._on_change(Portrait(file=keep_image(QImage(data.imageData()), self._folder)))
        else:
            raise StorageError("There is no picture to paste. Copy one first.")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if holds_a_picture(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        attempt(self, lambda: self.take(event.mimeData()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            attempt(self, self._paste)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        box, side = QRectF(self.rect()).adjusted(2, 2, -2, -2), self.width() * 0.26
        badge = QRectF(box.right() - side, box.bottom() - side, side, side)
        with QPainter(self) as painter:
            paint_medallion(painter, box, self._name, self._portrait, self._folder, self._emblem)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            is_lit = self.hasFocus() or self.underMouse()
            painter.setPen(QPen(QColor(COLOURS.brass if is_lit else COLOURS.quiet), 1 + is_lit))
            painter.setBrush(QColor(COLOURS.raised))
            painter.drawEllipse(badge)
            inset = side * 0.23
            glyph = badge.adjusted(inset, inset, -inset, -inset).toRect()
            icon("image", COLOURS.text).paint(painter, glyph)

    def _entries(self) -> Iterator[Action]:
        yield (
            "Choose a picture",
            lambda: ask_to_open(self, "Choose a picture", PICTURE_FILES, self._take_file),
        )
        yield "Paste a picture", self._paste
        if portrait := self._portrait:
            yield "Crop it", lambda: self._crop(portrait)
            yield "Remove the picture", lambda: self._on_change(None)

    def _paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def _take_file(self, path: Path) -> None:
        self._on_change(Portrait(file=bring_in(path, self._folder).file))

    def _crop(self, portrait: Portrait) -> None:
        if (image := load_picture(self._folder / portrait.file)).isNull():
            raise StorageError(f"The picture is missing from {self._folder}. Choose it again.")
        cropper, zoom = _Cropper(image, portrait), QSlider(Qt.Orientation.Horizontal)
        zoom.setAccessibleName("Closer")
        zoom.setRange(100, MOST_ZOOM)
        zoom.setSingleStep(10)
        zoom.setValue(portrait.zoom)
        zoom.valueChanged.connect(lambda value: cropper.change(zoom=value))
        Dialog(self, "Crop the picture", "Crop", lambda: self._on_change(cropper.portrait)).present(
            cropper,
            row("Closer", (zoom, 1)),
            note("Drag the ring, or move it with the arrow keys. The whole picture is kept."),
            focus=cropper,
        )


class _Cropper(QWidget):
    def __init__(self, image: QImage, portrait: Portrait) -> None:
        super().__init__()
        self._image, self.portrait = image, portrait
        self.setAccessibleName("The part to show")
        self.setFixedSize(px(396), px(320))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self._shown = fitted(image, QRectF(self.rect()))

    @property
    def _ring(self) -> QRectF:
        crop, scale = crop_of(self._image, self.portrait), self._shown.width() / self._image.width()
        return QRectF(self._shown.topLeft() + crop.topLeft() * scale, crop.size() * scale)

    def change(self, **changes: int) -> None:
        self.portrait = self.portrait.changed(**changes)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        side, spot = self._ring.width(), event.position() - self._shown.topLeft()

        def slid(to: float, length: float) -> int:
            return clamp(round(100 * (to - side / 2) / max(1, length - side)), 0, 100)

        self.change(x=slid(spot.x(), self._shown.width()), y=slid(spot.y(), self._shown.height()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if nudge := _NUDGES.get(Qt.Key(event.key())):
            x, y = self.portrait.x + nudge[0], self.portrait.y + nudge[1]
            self.change(x=clamp(x, 0, 100), y=clamp(y, 0, 100))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        outside, shade = QPainterPath(), QColor(COLOURS.pitch)
        outside.addRect(self._shown)
        outside.addEllipse(self._ring)
        shade.setAlpha(170)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.drawImage(self._shown, self._image)
            painter.fillPath(outside, shade)
            painter.setPen(QPen(QColor(COLOURS.brass), 2))
            painter.drawEllipse(self._ring)
