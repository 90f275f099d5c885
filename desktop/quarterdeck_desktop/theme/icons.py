"""Icons in the theme's colours."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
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
    result = QIcon()
    for mode, tint in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, disabled)):
        pixmap = QPixmap(_DRAWN_AT, _DRAWN_AT)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            QSvgRenderer(tinted(name, tint)).render(painter)
        result.addPixmap(pixmap, mode)
    return result
