"""Dressing the application."""

import re
from functools import cache
from pathlib import Path
from string import Template

from PySide6.QtCore import QTemporaryDir
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from quarterdeck_desktop.theme.colours import COLOURS, DAY, NIGHT, wear
from quarterdeck_desktop.theme.fonts import BODY, px, sans
from quarterdeck_desktop.theme.icons import tinted

_worn: tuple[bool, int] | None = None


def apply_theme(window: QWidget, *, day: bool, text_size: int) -> None:
    """`text_size` is in the hundred. Widgets that exist keep the sizes they were made with."""
    global _worn
    if _worn != (day, text_size):
        _worn = (day, text_size)
        wear(DAY if day else NIGHT)
        QApplication.setFont(sans(round(BODY * text_size / 100)))
        QApplication.setPalette(_palette())
    # On the application, it would restyle a screen's parts each time that they were put together.
    if (sheet := _sheet()) != window.styleSheet():
        window.setStyleSheet(sheet)


def _sheet() -> str:
    sheet = Path(__file__).with_name("style.qss").read_text("utf-8")
    sheet = re.sub(r"(\d+)px", lambda size: f"{px(int(size[1]))}px", sheet)
    marks = _marks(COLOURS.quiet, COLOURS.on_brass).path()
    return Template(sheet).substitute(vars(COLOURS), marks=marks)


@cache
def _marks(arrow: str, tick: str) -> QTemporaryDir:
    """A style sheet takes its pictures only from files, so tinted ones are written out for it."""
    folder = QTemporaryDir()
    for name, colour in (("chevron-down", arrow), ("check", tick)):
        Path(folder.filePath(f"{name}.svg")).write_bytes(tinted(name, colour))
    return folder


def _palette() -> QPalette:
    role, palette = QPalette.ColorRole, QPalette(QColor(COLOURS.card), QColor(COLOURS.ground))
    for part, colour in {
        role.WindowText: COLOURS.text,
        role.Text: COLOURS.text,
        role.ButtonText: COLOURS.text,
        role.Base: COLOURS.ground,
        role.AlternateBase: COLOURS.card,
        role.PlaceholderText: COLOURS.quiet,
        role.Highlight: COLOURS.edge,
        role.HighlightedText: COLOURS.text,
        role.ToolTipBase: COLOURS.raised,
        role.ToolTipText: COLOURS.text,
        role.Link: COLOURS.sea,
    }.items():
        palette.setColor(part, QColor(colour))
    for part in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, part, QColor(COLOURS.faint))
    return palette
