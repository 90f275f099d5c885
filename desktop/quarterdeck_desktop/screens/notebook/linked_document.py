"""A page's text in a Qt document, where each link is a run of words that carries its target."""

import re
from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtGui import (
    QColor,
    QFont,
    QSyntaxHighlighter,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from quarterdeck_desktop.theme import COLOURS
from quarterdeck_desktop.theme.colours import DAY
from quarterdeck_desktop.widgets.markdown import blocks_of, fragments_of
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.shared.notebook.directory import Directory
from quarterdeck_rules.shared.notebook.links import Link, links_in, pieces

_LINK, _WORDS, _KNOWN = (QTextFormat.Property.UserProperty.value + n for n in range(3))
_HEADING = re.compile(r"(#{1,6} )(.*)")
_EMPHASIS = re.compile(r"(?<![\w*\\])(\*\*|\*|_)(?=[^\s*_])(.+?)(?<=\S)\1(?![\w*])")


class Span(Record):
    """A link, and where it lies in the document."""

    link: Link
    words: str
    known: bool
    start: int = 0

    @property
    def end(self) -> int:
        return self.start + _length(self.words)


def _length(text: str) -> int:
    """Measures a text as Qt does, in UTF-16."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def span_of(link: Link, directory: Directory) -> Span:
    subject = directory.get(link.key)
    return Span(link, directory.words_of(link), bool(subject and subject.known))


def insert(cursor: QTextCursor, text: str, directory: Directory) -> None:
    """Puts text with its links at the cursor, in place of any selection."""
    cursor.beginEditBlock()
    cursor.removeSelectedText()
    for piece in pieces(text):
        letters = QTextCharFormat()
        if isinstance(piece, Link):
            span = span_of(piece, directory)
            for key, value in ((_LINK, str(piece)), (_WORDS, span.words), (_KNOWN, span.known)):
                letters.setProperty(key, value)
            piece = span.words
        cursor.insertText(piece, letters)
    cursor.endEditBlock()


def _runs(block: QTextBlock) -> Iterator[tuple[int, str | Span]]:
    """Yields a paragraph's words and links, with their positions. Part of a link is just words."""
    for fragment in fragments_of(block):
        letters, text, at = fragment.charFormat(), fragment.text(), fragment.position()
        words = letters.stringProperty(_WORDS)
        for part in re.split(f"({re.escape(words)})", text) if words else [text]:
            if words and part == words:
                (link,) = links_in(letters.stringProperty(_LINK))
                yield at, Span(link, words, letters.boolProperty(_KNOWN), at)
            elif part:
                yield at, part
            at += _length(part)


def spans_in(block: QTextBlock) -> list[Span]:
    return [run for _, run in _runs(block) if isinstance(run, Span)]


def stored_text(document: QTextDocument) -> str:
    lines = (
        "".join(run if isinstance(run, str) else str(run.link) for _, run in _runs(block))
        for block in blocks_of(document)
    )
    return "\n".join(lines).replace("\u2028", "\n")


def selected_text(cursor: QTextCursor) -> str:
    scrap = QTextDocument()
    QTextCursor(scrap).insertFragment(cursor.selection())
    return stored_text(scrap)


def text_without(cursor: QTextCursor) -> str:
    """The whole document's text, less what the cursor has selected."""
    before, after = QTextCursor(cursor), QTextCursor(cursor)
    for part, edge, way in (
        (before, cursor.selectionStart(), QTextCursor.MoveOperation.Start),
        (after, cursor.selectionEnd(), QTextCursor.MoveOperation.End),
    ):
        part.setPosition(edge)
        part.movePosition(way, QTextCursor.MoveMode.KeepAnchor)
    return selected_text(before) + selected_text(after)


def shows(document: QTextDocument, text: str, directory: Directory) -> bool:
    """Whether the document has this text, with each link as it reads today."""
    shown = [replace(span, start=0) for block in blocks_of(document) for span in spans_in(block)]
    wanted = [span_of(link, directory) for link in links_in(text)]
    return shown == wanted and stored_text(document).strip() == text


class Highlighter(QSyntaxHighlighter):
    """Colours links, and hints at what the commonest Markdown will come to."""

    def __init__(self, document: QTextDocument, *, on_paper: bool) -> None:
        super().__init__(document)
        self._on_paper = on_paper

    def highlightBlock(self, text: str) -> None:
        colours, mark = DAY if self._on_paper else COLOURS, QTextCharFormat()
        mark.setForeground(QColor(colours.faint))
        for found in filter(None, (_HEADING.match(text), *_EMPHASIS.finditer(text))):
            letters = QTextCharFormat()
            if found[1] in ("*", "_"):
                letters.setFontItalic(True)
            else:
                letters.setFontWeight(QFont.Weight.DemiBold)
            for group, style in ((0, mark), (2, letters)):
                self.setFormat(_length(text[: found.start(group)]), _length(found[group]), style)
        block, line = self.currentBlock(), QTextCharFormat.UnderlineStyle
        for span in spans_in(block):
            letters = self.format(span.start - block.position())
            is_withheld = self._on_paper and not span.known
            letters.setForeground(QColor(colours.warning if is_withheld else colours.sea))
            letters.setUnderlineStyle(line.SingleUnderline if span.known else line.DashUnderline)
            self.setFormat(span.start - block.position(), span.end - span.start, letters)
