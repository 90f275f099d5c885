"""Dressing the application."""

import re
from dataclasses import asdict
from functools import cache
from pathlib import Path
from string import Template

from PySide6.QtCore import QTemporaryDir
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from quarterdeck_desktop.theme.colours import COLOURS
from quarterdeck_desktop.theme.fonts import BODY, load_fonts, px, sans
from quarterdeck_desktop.theme.icons import tinted


def apply_theme(app: QApplication) -> None:
    load_fonts()
    app.setStyle("Fusion")
    app.setFont(sans(BODY))
    app.setPalette(_palette())
    sheet = Path(__file__).with_name("style.qss").read_text("utf-8")
    sheet = re.sub(r"(\d+)px", lambda size: f"{px(int(size[1]))}px", sheet)
    app.setStyleSheet(Template(sheet).substitute(asdict(COLOURS), marks=_marks().path()))


@cache
def _marks() -> QTemporaryDir:
    """A style sheet takes its pictures only from files, so tinted ones are written out for it."""
    folder = QTemporaryDir()
    for name, colour in (("chevron-down", COLOURS.quiet), ("check", COLOURS.on_brass)):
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
