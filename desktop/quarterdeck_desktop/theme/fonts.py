"""The two bundled typefaces, and sizes that follow the application's font."""

import sys

from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication

from quarterdeck_resources import FOLDER

SANS = "Source Sans 3"
SERIF = "EB Garamond"
BODY = 15


def load_fonts() -> None:
    for path in sorted((FOLDER / "fonts").glob("*.ttf")):
        if sys.platform == "linux":
            QFontDatabase.addApplicationFont(str(path))
        else:
            # From a copy in memory, because Windows may not open a font by a non-Latin path.
            QFontDatabase.addApplicationFontFromData(path.read_bytes())


def px(size: float) -> int:
    """A length drawn for 15-pixel text, at the size of the text in use."""
    return round(size * QGuiApplication.font().pixelSize() / BODY)


def sans(pixels: int, *, bold: bool = False) -> QFont:
    return _font(SANS, pixels, bold)


def serif(pixels: int, *, bold: bool = False, italic: bool = False) -> QFont:
    font = _font(SERIF, pixels, bold)
    font.setItalic(italic)
    return font


def _font(family: str, pixels: int, bold: bool) -> QFont:
    font = QFont(family)
    font.setPixelSize(max(1, pixels))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font
