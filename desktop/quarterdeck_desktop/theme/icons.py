"""Icons in the theme's colours."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from quarterdeck_desktop.theme.colours import COLOURS
from quarterdeck_resources import FOLDER

# Large enough to stay sharp when scaled down for a screen at 300%.
_DRAWN_AT = 72


def tinted(name: str, colour: str) -> bytes:
    drawing = (FOLDER / "icons" / f"{name}.svg").read_bytes()
    return drawing.replace(b"currentColor", colour.encode())


def paint_glyph(painter: QPainter, box: QRectF, name: str, colour: str) -> None:
    """Paints an icon from its outlines, so that it is sharp at any size."""
    _renderer(name, colour).render(painter, box)


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer(tinted(name, colour))


def icon(name: str, colour: str) -> QIcon:
    return _drawn(name, colour, COLOURS.faint)


@cache
def _drawn(name: str, colour: str, disabled: str) -> QIcon:
    result, pixmap = QIcon(), QPixmap(_DRAWN_AT, _DRAWN_AT)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        _renderer(name, colour).render(painter)
    result.addPixmap(pixmap)
    # Quicker than drawing it again.
    with QPainter(pixmap) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(pixmap.rect(), QColor(disabled))
    result.addPixmap(pixmap, QIcon.Mode.Disabled)
    return result
