"""Colours, type and icons. Nothing outside this package names a colour or a font."""

from quarterdeck_desktop.theme.colours import COLOURS, NIGHT, Role, by_night
from quarterdeck_desktop.theme.fonts import load_fonts, px, sans, serif
from quarterdeck_desktop.theme.icons import icon
from quarterdeck_desktop.theme.style import apply_theme

__all__ = [
    "COLOURS",
    "NIGHT",
    "Role",
    "apply_theme",
    "by_night",
    "icon",
    "load_fonts",
    "px",
    "sans",
    "serif",
]
