"""Reading the GM's own pictures, and fitting them into a box."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QImageReader

FULL = 1600
"""Pixels along a picture's longer side, which is as many as a screen needs."""


def read_picture(path: Path, longest: int = 0) -> QImage:
    """Reads a picture the right way up, shrunk to any `longest` side. A missing one is null."""
    reader = QImageReader(str(path))
    reader.setAutoTransform(True)
    size = reader.size()
    if longest and max(size.width(), size.height()) > longest:
        reader.setScaledSize(size.scaled(longest, longest, Qt.AspectRatioMode.KeepAspectRatio))
    return reader.read()


def load_picture(path: Path) -> QImage:
    """Reads a picture no larger than a screen needs, and keeps the latest."""
    return _latest(path) if path.is_file() else QImage()


@lru_cache(maxsize=1)
def _latest(path: Path) -> QImage:
    return read_picture(path, FULL)


def fitted(image: QImage, room: QRectF) -> QRectF:
    """Gives the largest box of a picture's shape, in the middle of the room."""
    size = QSizeF(image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
    box = QRectF(room.topLeft(), size)
    box.moveCenter(room.center())
    return box
