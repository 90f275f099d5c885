"""Setting type down a page and on to the next, by way of a QTextDocument."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPagedPaintDevice,
    QPainter,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextDocumentFragment,
    QTextFormat,
    QTextLength,
    QTextTableCellFormat,
    QTextTableFormat,
)

from quarterdeck_desktop.art.brushes import layer, saved
from quarterdeck_desktop.theme import NIGHT, serif
from quarterdeck_rules.core.record import Record

# Lengths are in quarter points, since a font's size has to be a whole number of them.
POINT = 4
MARGIN = 54 * POINT
BODY = 46
_PAD, _BLEED = 9, 24
_ROOM_UNDER_A_HEADING = 260
LEFT, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
CENTRE = Qt.AlignmentFlag.AlignHCenter

Draw = Callable[[QPainter, QRectF], None]


def face(size: int = BODY, *, bold: bool = False, italic: bool = False) -> QFont:
    font = serif(size, bold=bold, italic=italic)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Or "ff" and its like would be one glyph, which cannot be searched for or copied.
    for feature in ("liga", "clig"):
        font.setFeature(QFont.Tag.fromString(feature), 0)
    return font


class Column(Record):
    share: float
    """Of the width."""
    align: Qt.AlignmentFlag = LEFT


class PageWriter:
    """Gathers text, tables and drawings. `finish` prints them, on as many pages as they need."""

    def __init__(self, device: QPagedPaintDevice, pictures: Path) -> None:
        self.pictures = pictures
        self._device, paper = device, device.pageLayout().fullRectPoints()
        self._box = QRectF(0, 0, paper.width() * POINT, paper.height() * POINT).adjusted(
            MARGIN, MARGIN, -MARGIN, -MARGIN
        )
        self._document = QTextDocument(undoRedoEnabled=False, useDesignMetrics=True)
        self._document.setDocumentMargin(0)
        self._document.setIndentWidth(BODY * 1.3)
        self._document.setPageSize(self._box.size())
        self._cursor = QTextCursor(self._document)
        self._drawings: list[tuple[QTextBlock, float, Draw]] = []
        self._started = self._turn = False
        self._gap = 0.0

    def new_page(self) -> None:
        self._turn = self._started

    def space(self, height: float) -> None:
        self._gap += height

    def text(
        self, words: str, font: QFont, align: Qt.AlignmentFlag = LEFT, colour: str = NIGHT.ink
    ) -> None:
        if words:
            self._begin_block()
            _write(self._cursor, words, font, align, colour)

    def title(self, words: str, about: str = "") -> None:
        self.text(words, face(112, bold=True), CENTRE)
        self.text(about, face(52, italic=True), CENTRE)
        self.double_rule()

    def heading(self, words: str) -> None:
        """Writes a heading, on the next page if there is no room for anything under it."""
        self.space(44)
        self.text(words, face(56, bold=True), colour=NIGHT.wax)
        self.keep_room(_ROOM_UNDER_A_HEADING)

    def keep_room(self, height: float) -> None:
        """Moves what was last written to the next page, unless this one has that much left."""
        if self._top_of(self._cursor.block()) % self._box.height() > self._box.height() - height:
            self._cursor.mergeBlockFormat(_on_a_new_page())

    def typeset(self, document: QTextDocument) -> None:
        """Takes in text that has been given its own type."""
        self._begin_block()
        # Qt would run its first paragraph into ours, and lose that paragraph's style.
        first = QTextCursor(document)
        first.insertBlock()
        first.setPosition(0)
        if found := first.currentList():
            found.remove(first.block())
        self._cursor.insertText(" ", _letters(face(_PAD), NIGHT.ink))
        self._cursor.insertFragment(QTextDocumentFragment(document))

    def double_rule(self) -> None:
        self.drawing(76, _double_rule)

    def drawing(self, height: float, draw: Draw) -> None:
        """Keeps an empty line of that height, to be drawn on once its page is known."""
        self._begin_block()
        tall = QTextBlockFormat()
        tall.setLineHeight(height, QTextBlockFormat.LineHeightTypes.FixedHeight.value)
        self._cursor.mergeBlockFormat(tall)
        # Qt gives no room to an empty line just before a table.
        self._cursor.insertText(" ")
        self._drawings.append((self._cursor.block(), height, draw))

    def table(
        self,
        columns: Sequence[Column],
        rows: Sequence[Sequence[str]],
        headings: Sequence[str] = (),
        *,
        size: int = BODY,
        ruled: bool = True,
    ) -> None:
        """Writes a table, whose headings are repeated at the top of every page."""
        if not rows:
            return
        lines = [headings, *rows] if headings else rows
        body, bold, edges = face(size), face(size, bold=True), _cell_format(ruled)
        self._cursor.beginEditBlock()
        table = self._cursor.insertTable(len(lines), len(columns), _table_format(columns, headings))
        for down, row in enumerate(lines):
            for across, (column, words) in enumerate(zip(columns, row, strict=True)):
                (cell := table.cellAt(down, across)).setFormat(edges)
                font = bold if headings and not down else body
                _write(cell.firstCursorPosition(), words, font, column.align, NIGHT.ink)
        self._cursor.movePosition(QTextCursor.MoveOperation.End)
        self._cursor.endEditBlock()

    def finish(self, painter: QPainter) -> None:
        printable, box = self._device.pageLayout().paintRectPoints(), self._box
        scale, pages = self._device.logicalDpiX() / 72 / POINT, self._document.pageCount()
        # Or the preview would drop most of the hairlines.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(box.x() - printable.x() * POINT, box.y() - printable.y() * POINT)
        drawings = [
            (QRectF(0, self._top_of(block), box.width(), height), draw)
            for block, height, draw in self._drawings
        ]
        for page in range(pages):
            if page:
                self._device.newPage()
            shown = QRectF(0, page * box.height(), box.width(), box.height())
            painter.save()
            painter.translate(0, -shown.y())
            self._document.drawContents(painter, shown)
            for place, draw in drawings:
                if shown.contains(place.center()):
                    draw(painter, place)
            painter.restore()
            if pages > 1:
                painter.setFont(face(40))
                painter.setPen(QColor(NIGHT.ink))
                painter.drawText(
                    QRectF(0, box.height() + 50, box.width(), 60), CENTRE, f"{page + 1}"
                )

    def _begin_block(self) -> None:
        style = _on_a_new_page() if self._turn else QTextBlockFormat()
        if self._gap and (self._turn or not self._started):
            # Qt drops a margin at the top of a page.
            gap, self._gap = self._gap, 0
            self.drawing(gap, lambda painter, box: None)
            style = QTextBlockFormat()
        style.setTopMargin(self._gap)
        if self._started:
            self._cursor.insertBlock(style, QTextCharFormat())
        self._started, self._turn, self._gap = True, False, 0

    def _top_of(self, block: QTextBlock) -> float:
        """How far down the whole document a block's first line begins."""
        top = self._document.documentLayout().blockBoundingRect(block).top()
        line, fixed = block.layout().lineAt(0), block.blockFormat().lineHeight()
        # A line of fixed height has its baseline four fifths of the way down.
        return top + line.y() + (line.ascent() - fixed * 0.8 if fixed else 0)


def flattened(draw: Draw) -> Draw:
    """Makes a drawing go by way of an image, since a PDF shows a fading gradient as a solid box."""

    def draw_the_image(painter: QPainter, box: QRectF) -> None:
        whole = box.adjusted(-_BLEED, -_BLEED, _BLEED, _BLEED)
        with QPainter(image := layer(whole.width(), whole.height())) as on_image:
            on_image.translate(-whole.topLeft())
            draw(on_image, box)
        with saved(painter):
            painter.drawImage(whole, image)

    return draw_the_image


def _letters(font: QFont, colour: str) -> QTextCharFormat:
    letters = QTextCharFormat()
    letters.setFont(font)
    letters.setForeground(QColor(colour))
    return letters


def _write(
    cursor: QTextCursor, words: str, font: QFont, align: Qt.AlignmentFlag, colour: str
) -> None:
    block, letters = QTextBlockFormat(), _letters(font, colour)
    block.setAlignment(align)
    cursor.mergeBlockFormat(block)
    cursor.mergeBlockCharFormat(letters)
    cursor.insertText(words, letters)


def _on_a_new_page() -> QTextBlockFormat:
    style = QTextBlockFormat()
    style.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
    return style


def _table_format(columns: Sequence[Column], headings: Sequence[str]) -> QTextTableFormat:
    style, share = QTextTableFormat(), partial(QTextLength, QTextLength.Type.PercentageLength)
    style.setWidth(share(100))
    style.setColumnWidthConstraints([share(100 * column.share) for column in columns])
    style.setHeaderRowCount(1 if headings else 0)
    style.setBorder(0)
    style.setBorderCollapse(True)
    style.setCellSpacing(0)
    style.setCellPadding(_PAD)
    return style


def _cell_format(ruled: bool) -> QTextTableCellFormat:
    style = QTextTableCellFormat()
    style.setLeftPadding(0)
    if ruled:
        style.setBottomBorder(1.5)
        style.setBottomBorderStyle(QTextTableFormat.BorderStyle.BorderStyle_Solid)
        style.setBottomBorderBrush(QColor(NIGHT.quiet))
    return style


def _double_rule(painter: QPainter, box: QRectF) -> None:
    for down, weight in ((24, 4), (33, 1.5)):
        painter.fillRect(QRectF(box.x(), box.y() + down, box.width(), weight), QColor(NIGHT.ink))
