"""The notebook's pages, under a heading for each kind."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.notebook.badges import paint_icon_badge, paint_page_badge
from quarterdeck_desktop.theme import COLOURS, px, sans
from quarterdeck_desktop.widgets.table import Column, Index, Table
from quarterdeck_desktop.widgets.text import LEFT, RIGHT, SMALL, caption, write_line
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.record import Record


class Heading(Record):
    kind: PageKind
    count: int
    folded: bool

    @property
    def id(self) -> str:
        return self.kind


def _in_words(item: Page | Heading) -> str:
    if isinstance(item, Heading):
        return f"{item.kind.plural}: {item.count:,}"
    states = (
        str(item.clock or ""),
        "pinned" if item.pinned else "",
        "" if item.known else "hidden",
    )
    return ", ".join(filter(None, (item.name, *states)))


class PageList(Table[Page | Heading]):
    """The list of pages. A click on a heading, or Enter, folds its pages away."""

    def __init__(self, desk: Desk) -> None:
        super().__init__("Pages", [Column("", _in_words)], key=lambda item: item.id)
        self._pages: Sequence[Page] = ()
        self._folded: set[PageKind] = set()
        self._unfolded = False
        self.horizontalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(29))
        self.setItemDelegate(_Rows(self, desk))
        self.opened.connect(self._fold)

    def list_pages(self, pages: Sequence[Page], *, unfolded: bool = False) -> None:
        self._pages, self._unfolded = pages, unfolded
        items: list[Page | Heading] = []
        for kind in PageKind:
            if some := [page for page in pages if page.kind is kind]:
                is_folded = kind in self._folded and not unfolded
                items.append(Heading(kind, len(some), is_folded))
                items += [] if is_folded else some
        self.display(items)

    def unfold(self, kind: PageKind) -> None:
        self._folded.discard(kind)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._fold()
        else:
            super().keyPressEvent(event)

    def _fold(self) -> None:
        if isinstance(heading := self.current, Heading):
            self._folded ^= {heading.kind}
            self.list_pages(self._pages, unfolded=self._unfolded)


class _Rows(QStyledItemDelegate):
    def __init__(self, pages: PageList, desk: Desk) -> None:
        super().__init__(pages)
        self._list, self._desk, self._caption = pages, desk, caption("").font()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, box = self._list.items[index.row()], QRectF(option.rect)
        is_chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.fillRect(box, QColor(COLOURS.card))
        if is_chosen:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(COLOURS.raised))
            painter.drawRoundedRect(box, px(5), px(5))
            painter.setBrush(QColor(COLOURS.brass))
            painter.drawRoundedRect(QRectF(box.x(), box.y(), px(3), box.height()), 1.5, 1.5)
        if isinstance(item, Heading):
            self._heading(painter, box, item)
        else:
            self._page(painter, box, item, is_chosen)
        painter.restore()

    def _heading(self, painter: QPainter, box: QRectF, heading: Heading) -> None:
        arrow = "chevron-right" if heading.folded else "chevron-down"
        paint_icon_badge(painter, _square(box, box.x() + px(4), px(18)), arrow)
        words = box.adjusted(px(26), 0, -px(6), 0)
        painter.setPen(QColor(COLOURS.quiet))
        painter.setFont(self._caption)
        painter.drawText(words, LEFT, heading.kind.plural)
        painter.setFont(sans(px(SMALL)))
        painter.drawText(words, RIGHT, f"{heading.count:,}")

    def _page(self, painter: QPainter, box: QRectF, page: Page, is_chosen: bool) -> None:
        paint_page_badge(painter, _square(box, box.x() + px(10), px(22)), page, self._desk)
        words = box.adjusted(px(40), 0, -px(4), 0)
        for is_so, glyph, colour in (
            (not page.known, "eye-off", COLOURS.warning),
            (page.pinned, "pin", COLOURS.brass),
        ):
            if is_so:
                words.setRight(words.right() - px(20))
                paint_icon_badge(painter, _square(box, words.right(), px(20)), glyph, colour)
        if page.clock and not page.done:
            painter.setFont(sans(px(SMALL), bold=True))
            painter.setPen(QColor(COLOURS.brass))
            painter.drawText(words.adjusted(0, 0, -px(3), 0), RIGHT, str(page.clock))
            words.setRight(
                words.right() - painter.fontMetrics().horizontalAdvance(f" {page.clock} ")
            )
        colour = COLOURS.quiet if page.done else COLOURS.text
        write_line(painter, words, page.name, sans(px(15), bold=is_chosen), colour)


def _square(row: QRectF, left: float, side: float) -> QRectF:
    return QRectF(left, row.center().y() - side / 2, side, side)
