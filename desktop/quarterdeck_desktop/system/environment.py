"""The environment that Qt starts in, and that the programs we open inherit."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

_THEME = "QT_QPA_PLATFORMTHEME"


@contextmanager
def starting_qt() -> Iterator[None]:
    """Sets what Qt reads as it starts, and then takes away all that was meant for us alone.

    A file manager that inherited the bundle's libraries and plug-ins would crash on them.
    """
    # Qt learns GNOME's light or dark style only through the portal, and does not choose it itself.
    portal = _on_gnome() and _THEME not in os.environ
    if portal:
        os.environ[_THEME] = "xdgdesktopportal"
    yield
    if portal:
        del os.environ[_THEME]
    if getattr(sys, "frozen", False) and sys.platform == "linux":
        for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
            os.environ.pop(name, None)
        if theirs := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = theirs


def desktop_is_light() -> bool:
    scheme = QGuiApplication.styleHints().colorScheme()
    # GNOME's light style is "no preference".
    return scheme is Qt.ColorScheme.Light or (scheme is Qt.ColorScheme.Unknown and _on_gnome())


def _on_gnome() -> bool:
    return "GNOME" in os.environ.get("XDG_CURRENT_DESKTOP", "").split(":")
