"""The small mark by which a page, or anything else that can be linked, is known in a list."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from quarterdeck_desktop.art.medallion import GLYPHS, paint_clock, paint_medallion
from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.theme import COLOURS, icon
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.ref import RefKind
from quarterdeck_rules.shared.notebook.directory import Subject

_OTHER_GLYPHS: dict[str, str] = {RefKind.SHIP: "sailboat", RefKind.PRIZE: "coins"}
_ICON_DRAWN_AT = 44


def paint_icon_badge(painter: QPainter, box: QRectF, glyph: str, colour: str = "") -> None:
    inset = box.width() * 0.13
    area = box.adjusted(inset, inset, -inset, -inset).toRect()
    icon(glyph, colour or COLOURS.quiet).paint(painter, area)


def paint_page_badge(painter: QPainter, box: QRectF, page: Page, desk: Desk) -> None:
    if page.done:
        paint_icon_badge(painter, box, "circle-check")
    elif page.clock:
        paint_clock(painter, box, page.clock.filled, page.clock.segments)
    elif page.kind is PageKind.PERSON or page.picture:
        paint_medallion(painter, box, page.name, page.picture, desk.pictures)
    else:
        paint_icon_badge(painter, box, GLYPHS[page.kind])


def paint_badge(painter: QPainter, box: QRectF, subject: Subject, desk: Desk) -> None:
    if subject.ref.kind == RefKind.PAGE:
        paint_page_badge(painter, box, desk.campaign.page(subject.ref.id), desk)
    elif subject.ref.kind == RefKind.PERSON:
        paint_medallion(painter, box, subject.name)
    else:
        paint_icon_badge(painter, box, _OTHER_GLYPHS.get(subject.ref.kind, "anchor"))


def badge_icon(page: Page, desk: Desk) -> QIcon:
    pixmap = QPixmap(_ICON_DRAWN_AT, _ICON_DRAWN_AT)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_page_badge(painter, QRectF(pixmap.rect()), page, desk)
    return QIcon(pixmap)
