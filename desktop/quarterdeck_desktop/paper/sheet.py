"""Setting type down a page and on to the next. Nothing is ever split across two."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPagedPaintDevice, QPainter

from quarterdeck_desktop.theme import NIGHT, serif

# Lengths are in quarter points, since a font's size has to be a whole number of them.
POINT = 4
MARGIN = 54 * POINT
BODY = 46
_PAD = 9
_WRAP = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap
LEFT, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
CENTRE = Qt.AlignmentFlag.AlignHCenter


def face(size: int = BODY, *, bold: bool = False, italic: bool = False) -> QFont:
    font = serif(size, bold=bold, italic=italic)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Or "ff" and its like would be one glyph, which cannot be searched for or copied.
    font.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)
    return font


@dataclass(frozen=True)
class Column:
    share: float
    """Of the width."""
    align: Qt.AlignmentFlag = LEFT


class Sheet:
    def __init__(self, device: QPagedPaintDevice, painter: QPainter) -> None:
        self.painter, self._device = painter, device
        self.pages: list[list[str]] = [[]]
        """The words on each."""
        layout = device.pageLayout()
        paper, printable = layout.fullRectPoints(), layout.paintRectPoints()
        scale = device.logicalDpiX() / 72 / POINT
        # Or the preview would drop most of the hairlines.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(-printable.x() * POINT, -printable.y() * POINT)
        self.box = QRectF(0, 0, paper.width() * POINT, paper.height() * POINT).adjusted(
            MARGIN, MARGIN, -MARGIN, -MARGIN
        )
        self._y = self.box.y()

    def new_page(self) -> None:
        if self.pages[-1]:
            self._number()
            self._device.newPage()
            self.pages.append([])
            self._y = self.box.y()

    def finish(self) -> None:
        if len(self.pages) > 1:
            self._number()

    def space(self, height: float) -> None:
        self._y += height

    def text(
        self, words: str, font: QFont, align: Qt.AlignmentFlag = LEFT, colour: str = NIGHT.ink
    ) -> None:
        if words:
            self._write(
                self._take(self._height(words, font, self.box.width())), words, font, align, colour
            )

    def title(self, words: str, about: str = "") -> None:
        self.text(words, face(112, bold=True), CENTRE)
        self.text(about, face(52, italic=True), CENTRE)
        self.double_rule()

    def heading(self, words: str) -> None:
        """It keeps with what follows."""
        self.space(44)
        self._make_room(260)
        self.text(words, face(56, bold=True), colour=NIGHT.wax)

    def double_rule(self) -> None:
        box = self._take(76)
        for down, weight in ((24, 4), (33, 1.5)):
            self.painter.fillRect(
                QRectF(box.x(), box.y() + down, box.width(), weight), QColor(NIGHT.ink)
            )

    def drawing(self, height: float, draw: Callable[[QPainter, QRectF], None]) -> None:
        draw(self.painter, self._take(height))

    def table(
        self,
        columns: Sequence[Column],
        rows: Sequence[Sequence[str]],
        headings: Sequence[str] = (),
        *,
        size: int = BODY,
        ruled: bool = True,
    ) -> None:
        """The headings are repeated at the top of every page."""
        body, bold = face(size), face(size, bold=True)
        for index, row in enumerate(rows):
            turned = self._make_room(
                self._row_height(columns, row, body) + (0 if index else size * 2)
            )
            if headings and (turned or not index):
                self._row(columns, headings, bold, ruled)
            self._row(columns, row, body, ruled)

    def _row_height(self, columns: Sequence[Column], row: Sequence[str], font: QFont) -> float:
        widths = (self.box.width() * column.share - _PAD for column in columns)
        return 2 * _PAD + max(
            self._height(words, font, width) for words, width in zip(row, widths, strict=True)
        )

    def _row(self, columns: Sequence[Column], row: Sequence[str], font: QFont, ruled: bool) -> None:
        box = self._take(self._row_height(columns, row, font))
        x = box.x()
        for column, words in zip(columns, row, strict=True):
            width = box.width() * column.share
            cell = QRectF(
                x + _PAD * (column.align == RIGHT), box.y() + _PAD, width - _PAD, box.height()
            )
            self._write(cell, words, font, column.align, NIGHT.ink)
            x += width
        if ruled:
            self.painter.fillRect(
                QRectF(box.x(), box.bottom(), box.width(), 1), QColor(NIGHT.quiet)
            )

    def _height(self, words: str, font: QFont, width: float) -> float:
        return (
            QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 1e6), _WRAP, words or " ").height()
        )

    def _make_room(self, height: float) -> bool:
        if turned := self._y + height > self.box.bottom():
            self.new_page()
        return turned

    def _take(self, height: float) -> QRectF:
        self._make_room(height)
        self._y += height
        return QRectF(self.box.x(), self._y - height, self.box.width(), height)

    def _write(
        self, box: QRectF, words: str, font: QFont, align: Qt.AlignmentFlag, colour: str
    ) -> None:
        self.painter.setFont(font)
        self.painter.setPen(QColor(colour))
        self.painter.drawText(box, _WRAP | align | Qt.TextFlag.TextDontClip, words)
        self.pages[-1].append(words)

    def _number(self) -> None:
        foot = QRectF(self.box.x(), self.box.bottom() + 50, self.box.width(), 60)
        self._write(foot, str(len(self.pages)), face(40), CENTRE, NIGHT.ink)
