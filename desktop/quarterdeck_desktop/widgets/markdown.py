"""Markdown as a Qt document that loads nothing, and in which HTML is only text."""

from collections.abc import Iterator

from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFragment,
)

from quarterdeck_desktop.theme import NIGHT
from quarterdeck_rules.player_view import KNOWN_LINK

_Feature = QTextDocument.MarkdownFeature
_DIALECT = _Feature(_Feature.MarkdownDialectGitHub.value | _Feature.MarkdownNoHTML.value)
_HEADING_SIZES = {1: 1.3, 2: 1.15}


def blocks_of(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def fragments_of(block: QTextBlock) -> Iterator[QTextFragment]:
    cursor = block.begin()
    while not cursor.atEnd():
        yield cursor.fragment()
        cursor += 1


def set_in_type(markdown: str, font: QFont) -> QTextDocument:
    """Reads Markdown in which each line is a paragraph, as it is in the editor.

    A picture becomes its description, and an address plain words. Both are dealt with before the
    document is laid out, which is when Qt would go looking for a file.
    """
    document = QTextDocument(undoRedoEnabled=False)
    document.setMarkdown(markdown.replace("\n", "  \n"), _DIALECT)
    cursor, size = QTextCursor(document), font.pixelSize()
    for block in reversed(list(blocks_of(document))):
        style = block.blockFormat()
        style.setTopMargin(0)
        style.setBottomMargin(size * (0.15 if block.textList() else 0.4))
        style.setNonBreakableLines(False)
        cursor.setPosition(block.position())
        cursor.setBlockFormat(style)
        cursor.setBlockCharFormat(_dressed(QTextCharFormat(), font, 0))
        spans = [(f.position(), f.length(), f.charFormat()) for f in fragments_of(block)]
        for start, length, was in reversed(spans):
            cursor.setPosition(start)
            cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
            letters = _dressed(was, font, style.headingLevel())
            if was.isImageFormat():
                cursor.insertText(was.stringProperty(QTextFormat.Property.ImageAltText), letters)
            else:
                cursor.setCharFormat(letters)
    document.setDefaultFont(font)
    document.setDocumentMargin(0)
    document.setIndentWidth(size * 1.3)
    document.setUseDesignMetrics(True)
    return document


def _dressed(was: QTextCharFormat, font: QFont, heading: int) -> QTextCharFormat:
    """Our own face and ink, with nothing of the old format but its emphasis."""
    is_link, letters, face = was.anchorHref() == KNOWN_LINK, QTextCharFormat(), QFont(font)
    face.setPixelSize(round(font.pixelSize() * _HEADING_SIZES.get(heading, 1)))
    face.setItalic(font.italic() != was.fontItalic())
    face.setStrikeOut(was.fontStrikeOut())
    if heading or is_link or was.fontWeight() > QFont.Weight.Normal.value:
        face.setWeight(QFont.Weight.DemiBold)
    letters.setFont(face)
    letters.setForeground(QColor(NIGHT.wax if is_link else NIGHT.ink))
    return letters
