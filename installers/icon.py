"""The application's icon in each system's format, all from one drawing."""

import struct
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from quarterdeck_resources import FOLDER

DRAWING = FOLDER / "quarterdeck.svg"
ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_TYPES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
# The panel beside the Windows installer's first and last pages.
PANEL_SIZE, PANEL_COLOUR = (328, 628), 0x0B1219


def write_icons(folder: Path) -> None:
    """Qt writes only one size to an .ico or .icns, but each is just a list of PNG files."""
    png = {}
    for size in {*ICO_SIZES, *ICNS_TYPES.values()}:
        _draw(size).save(str(folder / f"{size}.png"))
        png[size] = (folder / f"{size}.png").read_bytes()

    index, offset = struct.pack("<3H", 0, 1, len(ICO_SIZES)), 6 + 16 * len(ICO_SIZES)
    for size in ICO_SIZES:
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png[size]), offset)
        offset += len(png[size])
    (folder / "quarterdeck.ico").write_bytes(index + b"".join(png[size] for size in ICO_SIZES))

    chunks = b"".join(_chunk(kind, png[size]) for kind, size in ICNS_TYPES.items())
    (folder / "quarterdeck.icns").write_bytes(_chunk(b"icns", chunks))

    panel = QImage(*PANEL_SIZE, QImage.Format.Format_RGB888)
    panel.fill(PANEL_COLOUR)
    with QPainter(panel) as painter:
        painter.drawImage(44, 130, _draw(240))
    panel.save(str(folder / "panel.bmp"))


def _draw(size: int) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(DRAWING)).render(painter)
    return image


def _chunk(kind: bytes, content: bytes) -> bytes:
    return kind + struct.pack(">I", len(content) + 8) + content
