"""The ground of a board as one image, which is kept since it is slow to draw and seldom changes."""

from functools import lru_cache
from math import ceil
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter

from quarterdeck_desktop.art.board import inks
from quarterdeck_desktop.art.board.coast import paint_coast
from quarterdeck_desktop.art.board.deck import paint_decks
from quarterdeck_desktop.art.board.grid import extent, paint_grid
from quarterdeck_desktop.art.brushes import tint
from quarterdeck_desktop.art.pictures import fitted, read_picture
from quarterdeck_rules.core.pieces import Ground
from quarterdeck_rules.shared.board_view import GroundFigure

LONGEST_SIDE = 3200
_SCALE_STEP = 1 / 8


def paint_ground(painter: QPainter, ground: GroundFigure, pictures: Path) -> None:
    area = extent(ground)
    wanted = ceil(painter.deviceTransform().m11() / _SCALE_STEP) * _SCALE_STEP
    scale = min(wanted, LONGEST_SIDE / max(area.width(), area.height()))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(area, _image(ground, scale, pictures))


@lru_cache(maxsize=4)
def _image(ground: GroundFigure, scale: float, pictures: Path) -> QImage:
    area = extent(ground)
    image = QImage((area.size() * scale).toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor(inks.PAPER))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(-area.topLeft())
        if ground.kind is Ground.HEXES:
            paint_coast(painter, ground)
        elif ground.kind is Ground.PICTURE:
            _paint_picture(painter, ground, pictures / ground.picture, scale)
        else:
            paint_decks(painter, ground)
    return image


def _paint_picture(painter: QPainter, ground: GroundFigure, path: Path, scale: float) -> None:
    """A picture that has gone missing leaves bare hexes on paper."""
    if not (picture := read_picture(path)).isNull():
        box, whole = fitted(picture, extent(ground)), Qt.AspectRatioMode.KeepAspectRatio
        size = (box.size() * scale).toSize()
        painter.drawImage(
            box, picture.scaled(size, whole, Qt.TransformationMode.SmoothTransformation)
        )
    # Light and dark together, to show on any picture.
    paint_grid(painter, ground, tint(inks.FOAM, 0.22), 3.5)
    paint_grid(painter, ground, tint(inks.INK, 0.4), 1.2)
