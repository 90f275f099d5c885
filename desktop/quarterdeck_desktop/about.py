"""The About box."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop import __version__
from quarterdeck_desktop.widgets.dialogs import tell


def show_about(parent: QWidget) -> None:
    tell(parent, f"Quarterdeck {__version__}", "An offline companion for pirate tabletop games.")
