"""An editor for Markdown in which @ makes a link."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QMimeData, QPoint, QRect, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QFont,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.notebook import linked_document
from quarterdeck_desktop.screens.notebook.link_picker import LinkPicker, NewPage, Offer
from quarterdeck_desktop.screens.notebook.linked_document import Highlighter, Span, spans_in
from quarterdeck_desktop.screens.notebook.ports import port_page
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import ENTER, add_action
from quarterdeck_desktop.widgets.dialogs import ask_text
from quarterdeck_desktop.widgets.fields import Notes
from quarterdeck_desktop.widgets.picture_well import holds_a_picture
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_rules.chart.ports import Port
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.scenes.notebook import directory_of
from quarterdeck_rules.shared.notebook.directory import Directory
from quarterdeck_rules.shared.notebook.links import link_to
from quarterdeck_rules.shared.notebook.pages import add_page, link_of
from quarterdeck_rules.shared.notebook.ports import ports_without_pages

MOST_OFFERED, MOST_PORTS = 5, 2
LONGEST_MENTION = 60
_WITH_LINKS = "application/x-quarterdeck-text"
_NEW_KINDS = (PageKind.PERSON, PageKind.PLACE, PageKind.THREAD)
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_KEEP = QTextCursor.MoveMode.KeepAnchor
_TALLEST = 2**24 - 1


class LinkedText(Notes):
    """The editor.

    A link is typed, selected and deleted as one thing, and a click on it goes there.
    """

    picture_given = Signal(QMimeData)

    def __init__(
        self,
        name: str,
        desk: Desk,
        on_commit: Callable[[str], object] | None = None,
        font: QFont | None = None,
        *,
        on_paper: bool = False,
        one_line: bool = False,
    ) -> None:
        super().__init__(name, on_commit)
        self._desk, self._one_line = desk, one_line
        self._picker: LinkPicker | None = None
        self._mention_at: int | None = None
        self._last_seen = ""
        self._highlighter = Highlighter(self.document(), on_paper=on_paper)
        self.setFont(font or self.font())
        self.setMinimumHeight(px(40))
        self.setMaximumHeight(_TALLEST)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if one_line:
            self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setFixedHeight(self.fontMetrics().lineSpacing() + px(8))
        self.setMouseTracking(True)
        self.cursorPositionChanged.connect(self._offer_links)

    @property
    def _directory(self) -> Directory:
        return directory_of(self._desk.campaign)

    def value(self) -> str:
        """Its text, less any name half typed after an @: that may be a secret, and on the TV."""
        if mention := self._mention():
            return linked_document.text_without(mention)
        return linked_document.stored_text(self.document())

    def display(self, text: str) -> None:
        if self._typing and self._typing.under_way:
            return
        if not linked_document.shows(self.document(), text, directory := self._directory):
            cursor, scrolled = self.textCursor(), self.verticalScrollBar().value()
            at = cursor.position()
            with QSignalBlocker(self):
                self.clear()
                linked_document.insert(cursor, text, directory)
                cursor.setPosition(min(at, cursor.position()))
                self.setTextCursor(cursor)
            self._last_seen = linked_document.stored_text(self.document())
            self.document().clearUndoRedoStacks()
            self.verticalScrollBar().setValue(scrolled)

    def insertPlainText(self, text: str) -> None:
        """Takes text as `value` gives it, so that a dialog's draft comes back with its links."""
        self._insert(text)

    def flush(self) -> bool:
        if self._mention():
            self._leave_as_typed()
        return super().flush()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, typed = Qt.Key(event.key()), event.text()
        if self._picker and self._picker.isVisible() and self._picker_takes(self._picker, key):
            return
        if key in ENTER and self._one_line:
            self.focusNextChild()
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._select_whole_links(reach=-1 if key == Qt.Key.Key_Backspace else 1)
            super().keyPressEvent(event)
        elif key in ENTER or (typed.isprintable() and typed and not _is_shortcut(event)):
            attempt(self, partial(self._type, event))
        else:
            if event.matches(QKeySequence.StandardKey.Cut):
                self._select_whole_links()
            super().keyPressEvent(event)

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(self.textCursor().selection().toPlainText())
        data.setData(_WITH_LINKS, linked_document.selected_text(self.textCursor()).encode())
        return data

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or holds_a_picture(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if source.hasFormat(_WITH_LINKS):
            attempt(self, lambda: self._insert(bytes(source.data(_WITH_LINKS).data()).decode()))
        # A word processor offers a picture of the words beside the words themselves.
        elif holds_a_picture(source) and (source.hasUrls() or not source.hasText()):
            self.picture_given.emit(source)
        else:
            attempt(self, lambda: self._insert(source.text()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        shape, is_on_link = Qt.CursorShape, self._link_at(event.position().toPoint())
        self.viewport().setCursor(shape.PointingHandCursor if is_on_link else shape.IBeamCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        span = self._link_at(event.position().toPoint())
        is_click = event.button() == Qt.MouseButton.LeftButton
        if span and is_click and not self.textCursor().hasSelection():
            attempt(self, partial(self._follow, span))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if span := self._link_at(event.pos()) or self._link_by(self.textCursor().position()):
            menu.addSeparator()
            add_action(menu, self, "Go to it", partial(self._follow, span))
            add_action(menu, self, "Link it in other words", partial(self._reword, span))
            add_action(menu, self, "Make it plain words", partial(self._replace, span, span.words))
        menu.popup(event.globalPos())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._close_picker()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._highlighter.rehighlight()

    def _note_a_change(self) -> None:
        # Qt also reports new colours and margins as a change of text.
        if (text := linked_document.stored_text(self.document())) != self._last_seen:
            self._last_seen = text
            super()._note_a_change()

    def _type(self, event: QKeyEvent) -> None:
        self._select_whole_links()
        self._require_room(len(event.text()))
        cursor = self.textCursor()
        cursor.removeSelectedText()
        cursor.setCharFormat(QTextCharFormat())
        self.setTextCursor(cursor)
        if event.text() == "@" and not self.document().characterAt(cursor.position() - 1).isalnum():
            self._mention_at = cursor.position()
        super().keyPressEvent(event)

    def _insert(self, text: str) -> None:
        self._select_whole_links()
        self._require_room(len(text))
        text = " ".join(text.splitlines()) if self._one_line else text
        linked_document.insert(self.textCursor(), text, self._directory)
        self.ensureCursorVisible()

    def _letters(self) -> int:
        return len(linked_document.stored_text(self.document()))

    def _link_by(self, position: int) -> Span | None:
        spans = spans_in(self.document().findBlock(position))
        return next((span for span in spans if span.start <= position <= span.end), None)

    def _link_at(self, spot: QPoint) -> Span | None:
        cursor = self.cursorForPosition(spot)
        span, nearest = self._link_by(cursor.position()), self.cursorRect(cursor)
        is_on_the_words = nearest.adjusted(-px(12), 0, px(12), 0).contains(spot)
        is_within = span and span.start < cursor.position() < span.end
        return span if is_within and is_on_the_words else None

    def _select_whole_links(self, reach: int = 0) -> None:
        """Widens the selection over any link that it cuts. With none, `reach` looks to one side."""
        cursor = self.textCursor()
        start, end = cursor.selectionStart(), cursor.selectionEnd()
        low, high = (start, end) if start < end else (start + min(0, reach), end + max(0, reach))
        blocks = {self.document().findBlock(at).blockNumber() for at in (start, end)}
        for number in blocks:
            for span in spans_in(self.document().findBlockByNumber(number)):
                if span.start < high and low < span.end:
                    # Typing within a link goes after it.
                    start = span.end if low == high else min(start, span.start)
                    end = max(end, span.end)
        if (start, end) != (cursor.selectionStart(), cursor.selectionEnd()):
            cursor.setPosition(start)
            cursor.setPosition(end, _KEEP)
            self.setTextCursor(cursor)

    def _follow(self, span: Span) -> None:
        if not (subject := self._directory.get(span.link.key)):
            raise RuleError(f"{span.words} is no longer in the campaign.")
        if not self.window().isModal():
            self._desk.go(subject.ref)

    def _reword(self, span: Span) -> None:
        def reword(words: str) -> None:
            link = replace(span.link, words=words or span.link.words, own_words=bool(words))
            self._replace(span, str(link))

        ask_text(self, "The words of this link", "Use them", reword, span.words)

    def _replace(self, span: Span, text: str) -> None:
        cursor = self.textCursor()
        cursor.setPosition(span.start)
        cursor.setPosition(span.end, _KEEP)
        linked_document.insert(cursor, text, self._directory)
        self.flush()

    def _mention(self) -> QTextCursor | None:
        """A cursor that selects the @ being typed, and what follows it."""
        cursor, at = self.textCursor(), self._mention_at
        if at is None or not 0 < cursor.position() - at <= LONGEST_MENTION:
            return None
        cursor.setPosition(at, _KEEP)
        typed = cursor.selectedText()
        return cursor if typed[0] == "@" and typed[1:2] != " " and "\u2029" not in typed else None

    def _offer_links(self) -> None:
        if self._mention_at is None:
            return
        if not (mention := self._mention()):
            self._leave_as_typed()
            return
        typed = mention.selectedText()[1:].strip()
        ports = ports_without_pages(self._desk.campaign, typed)[:MOST_PORTS] if typed else []
        offers: list[Offer] = [*self._directory.matching(typed, MOST_OFFERED), *ports]
        if typed and all(each.name != typed for each in offers):
            offers += (NewPage(kind, typed) for kind in _NEW_KINDS)
        self._picker = self._picker or LinkPicker(self, self._desk, self._pick)
        place = self.cursorRect(mention)
        if offers:
            corner = self.viewport().mapTo(self.window(), place.topLeft())
            self._picker.offer(offers, QRect(corner, place.size()))
        else:
            self._picker.hide()

    def _picker_takes(self, picker: LinkPicker, key: Qt.Key) -> bool:
        if key in _STEPS:
            picker.step(_STEPS[key])
        elif key in ENTER:
            self._pick()
        elif key == Qt.Key.Key_Escape:
            self._leave_as_typed()
        return key in (*_STEPS, *ENTER, Qt.Key.Key_Escape)

    def _pick(self) -> None:
        mention = self._mention()
        if mention and self._picker and (offer := self._picker.list.current):
            attempt(self, partial(self._link, mention, offer))

    def _link(self, mention: QTextCursor, offer: Offer) -> None:
        if isinstance(offer, NewPage):
            self._desk.store.apply(f"Add {offer.name}", add_page, offer.kind, offer.name)
            link = link_of(self._desk.campaign.notebook[-1])
        elif isinstance(offer, Port):
            link = link_of(port_page(self._desk, offer.id))
        else:
            link = link_to(offer.ref, offer.name)
        self._require_room(len(link))
        self._close_picker()
        linked_document.insert(mention, link, self._directory)

    def _leave_as_typed(self) -> None:
        self._close_picker()
        super()._note_a_change()

    def _close_picker(self) -> None:
        self._mention_at = None
        if self._picker:
            self._picker.hide()


def _is_shortcut(event: QKeyEvent) -> bool:
    """Whether Ctrl is held as a command.

    AltGr, which makes an @ on many keyboards, is reported as Ctrl with Alt.
    """
    held = event.modifiers()
    return bool(held & Qt.KeyboardModifier.ControlModifier) and not (
        held & Qt.KeyboardModifier.AltModifier
    )
