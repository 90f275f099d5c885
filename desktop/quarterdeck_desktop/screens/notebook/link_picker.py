"""The list that opens under an @."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QFrame, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.notebook.badges import paint_badge, paint_icon_badge
from quarterdeck_desktop.theme import COLOURS, px, sans
from quarterdeck_desktop.widgets.layout import column, padded, row
from quarterdeck_desktop.widgets.table import Column, Index, Table
from quarterdeck_desktop.widgets.text import RIGHT, SMALL, elide, small, write_line
from quarterdeck_rules.chart.ports import Port
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.shared.notebook.directory import Subject

_ROW = 28


class NewPage(Record):
    kind: PageKind
    name: str


Offer = Subject | Port | NewPage


def _words(offer: Offer) -> tuple[str, str]:
    if isinstance(offer, NewPage):
        return f"New {offer.kind} called “{offer.name}”", ""
    if isinstance(offer, Port):
        return offer.name, "port"
    return offer.name, offer.what if offer.known else f"{offer.what} · hidden"


class LinkPicker(QFrame):
    """A list of things to link, over the editor's window. It never takes the keyboard."""

    def __init__(self, editor: QWidget, desk: Desk, on_pick: Callable[[], object]) -> None:
        super().__init__(editor.window())
        self.setProperty("part", "news")
        self.list = Table[Offer]("Links", [Column("", lambda offer: " ".join(_words(offer)))])
        self.list.horizontalHeader().hide()
        self.list.verticalHeader().setDefaultSectionSize(px(_ROW))
        self.list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setItemDelegate(_Rows(self.list, desk))
        self.list.opened.connect(on_pick)
        hint = padded(row(small("Enter links it · Esc closes")), 8, 2)
        self.setLayout(padded(column(self.list, hint, gap=2), 4, 4))
        editor.destroyed.connect(self.deleteLater)

    def offer(self, offers: Sequence[Offer], near: QRect) -> None:
        """Shows them under a place in the window, or over it if there is no room."""
        self.list.display(offers)
        self.list.selectRow(0)
        self.list.setFixedHeight(px(_ROW) * len(offers))
        self.setFixedSize(px(340), self.list.height() + px(36))
        room = self.window().rect()
        top = near.bottom() + px(4)
        if top + self.height() > room.bottom():
            top = max(0, near.top() - self.height() - px(4))
        self.move(QPoint(max(0, min(near.left(), room.right() - self.width())), top))
        self.show()
        self.raise_()

    def step(self, rows: int) -> None:
        self.list.selectRow((self.list.currentIndex().row() + rows) % len(self.list.items))


class _Rows(QStyledItemDelegate):
    def __init__(self, offers: Table[Offer], desk: Desk) -> None:
        super().__init__(offers)
        self._offers, self._desk = offers, desk

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        offer, box = self._offers.items[index.row()], QRectF(option.rect)
        name, what = _words(offer)
        is_chosen = option.state & QStyle.StateFlag.State_Selected
        painter.save()
        painter.fillRect(box, QColor(COLOURS.edge if is_chosen else COLOURS.raised))
        badge = QRectF(box.x() + px(6), box.center().y() - px(11), px(22), px(22))
        if isinstance(offer, NewPage):
            paint_icon_badge(painter, badge, "plus")
        elif isinstance(offer, Port):
            paint_icon_badge(painter, badge, "anchor")
        else:
            paint_badge(painter, badge, offer, self._desk)
        words = box.adjusted(px(36), 0, -px(8), 0)
        painter.setFont(font := sans(px(SMALL)))
        painter.setPen(QColor(COLOURS.text if is_chosen else COLOURS.quiet))
        painter.drawText(words, RIGHT, what := elide(what, font, words.width() / 2))
        words.setWidth(words.width() - painter.fontMetrics().horizontalAdvance(f"{what} "))
        write_line(painter, words, name, sans(px(15)), COLOURS.text)
        painter.restore()
