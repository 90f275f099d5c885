"""The About box: credits, and the licence of everything that ships."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop import __version__
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import Notes
from quarterdeck_resources import FOLDER


def show_about(parent: QWidget) -> None:
    licences = sorted((FOLDER / "licences").glob("*.txt"), key=lambda path: path.name.lower())
    pages = {"Credits": FOLDER / "credits.txt"}
    pages |= {f"Licence: {path.stem.replace('-', ' ')}": path for path in licences}
    text = Notes("Credits and licences", lines=20)
    text.setReadOnly(True)

    def turn_to(page: str) -> None:
        text.display(pages[page].read_text("utf-8"))

    turn_to("Credits")
    which = Choice("What to read", list(pages), turn_to)
    Dialog(parent, f"Quarterdeck {__version__}", width=700).present(which, text, focus=which)
