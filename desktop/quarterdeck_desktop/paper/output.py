"""To a PDF, or through a preview to a printer."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.paper.kinds import Documents
from quarterdeck_desktop.paper.page_writer import PageWriter
from quarterdeck_desktop.theme import by_night, px
from quarterdeck_rules.player_view import Scene

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}


def usual_paper() -> str:
    letter = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)
    return "Letter" if QLocale.system().territory() in letter else "A4"


@by_night()
def set_down(
    device: QPagedPaintDevice, scenes: Sequence[Scene], documents: Documents, pictures: Path
) -> None:
    """Prints the scenes, each from the top of a page."""
    page = PageWriter(device, pictures)
    for scene in scenes:
        page.new_page()
        documents[type(scene)](page, scene)
    painter = QPainter()
    if not painter.begin(device):
        raise StorageError("The printer could not be started.")
    try:
        page.finish(painter)
    finally:
        painter.end()


def as_pdf(
    title: str, scenes: Sequence[Scene], paper: str, documents: Documents, pictures: Path = Path()
) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Quarterdeck")
    writer.setPageSize(QPageSize(PAPERS[paper]))
    writer.setPageMargins(QMarginsF())
    set_down(writer, scenes, documents, pictures)
    return bytes(buffer.data().data())


class Preview(QPrintPreviewDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        scenes: Sequence[Scene],
        paper: str,
        documents: Documents,
        pictures: Path,
    ) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(title)
        printer.setPageSize(QPageSize(PAPERS[paper]))
        super().__init__(printer, parent)
        # Qt does not keep the printer alive.
        self._printer = printer
        self.paintRequested.connect(lambda device: set_down(device, scenes, documents, pictures))
        self.finished.connect(self.deleteLater)
        self.resize(px(760), px(660))
