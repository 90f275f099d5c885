"""To a PDF, or through a preview to a printer."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF
from PySide6.QtGui import QPageSize, QPdfWriter
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.paper.documents import set_down
from quarterdeck_desktop.theme import px
from quarterdeck_rules.player_view import Scene

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}


def usual_paper() -> str:
    letter = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)
    return "Letter" if QLocale.system().territory() in letter else "A4"


def as_pdf(title: str, scenes: Sequence[Scene], paper: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Quarterdeck")
    writer.setPageSize(QPageSize(PAPERS[paper]))
    writer.setPageMargins(QMarginsF())
    set_down(writer, scenes)
    return bytes(buffer.data().data())


class Preview(QPrintPreviewDialog):
    def __init__(self, parent: QWidget, title: str, scenes: Sequence[Scene], paper: str) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(title)
        printer.setPageSize(QPageSize(PAPERS[paper]))
        super().__init__(printer, parent)
        # Qt does not keep the printer alive.
        self._printer = printer
        self.paintRequested.connect(lambda device: set_down(device, scenes))
        self.finished.connect(self.deleteLater)
        self.resize(px(760), px(660))
