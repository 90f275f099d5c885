"""Colours, type and icons. Nothing outside this package names a colour or a font."""

from quarterdeck_desktop.theme.colours import COLOURS
from quarterdeck_desktop.theme.fonts import px, sans, serif
from quarterdeck_desktop.theme.icons import icon
from quarterdeck_desktop.theme.style import apply_theme

__all__ = ["COLOURS", "apply_theme", "icon", "px", "sans", "serif"]
