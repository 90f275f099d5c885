"""A page of the notebook: its picture and name, and beside them what the players know."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTextDocument

from quarterdeck_desktop.art.brushes import glow, pen, saved
from quarterdeck_desktop.art.medallion import GLYPHS, paint_clock, paint_medallion
from quarterdeck_desktop.art.pictures import fitted, load_picture
from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, Painters, band, below
from quarterdeck_desktop.theme import NIGHT, serif
from quarterdeck_desktop.widgets.markdown import set_in_type
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.core.words import as_markdown
from quarterdeck_rules.player_view import PageScene

_TEXT_SIZES = (60, 54, 48, 44, 40)
_NAME_ROOM = 290


def _page(canvas: Canvas, scene: PageScene) -> None:
    rows = (f"- {as_markdown(row.label)}: **{as_markdown(row.value)}**" for row in scene.rows)
    markdown, whole = "\n\n".join(filter(None, (scene.markdown, "\n".join(rows)))), canvas.whole
    if not markdown:
        _likeness(canvas, whole, scene)
    elif canvas.upright:
        _likeness(canvas, canvas.left, scene)
        _leaf(canvas, canvas.right, markdown)
    else:
        is_wide = scene.picture and scene.kind != PageKind.PERSON
        width = 840 if is_wide else 640
        _likeness(canvas, QRectF(whole.topLeft(), QSizeF(width, whole.height())), scene)
        _leaf(canvas, whole.adjusted(width + 60, -10, 30, 10), markdown)


def _likeness(canvas: Canvas, box: QRectF, scene: PageScene) -> None:
    painter, room = canvas.painter, box.adjusted(0, 0, 0, -_NAME_ROOM)
    side = min(room.width(), room.height()) - 20
    square = QRectF(room.center().x() - side / 2, room.bottom() - side, side, side)
    glow(painter, square.center(), side, side, NIGHT.sea, 0.22)
    image = load_picture(canvas.pictures / scene.picture.file) if scene.picture else QImage()
    if scene.kind != PageKind.PERSON and not image.isNull():
        square = _framed(painter, room, image)
    elif scene.clock:
        paint_clock(painter, square, scene.clock.value, scene.clock.full)
    else:
        glyph = "" if scene.kind == PageKind.PERSON else GLYPHS[PageKind(scene.kind)]
        paint_medallion(painter, square, scene.name, scene.picture, canvas.pictures, glyph)
    y = canvas.proclaim(band(below(box, square.bottom()), 24, 150), scene.name, NIGHT.brass, 104)
    clock = f"{scene.clock.value} of {scene.clock.full}" if scene.clock else ""
    about = " · ".join(filter(None, (scene.about, clock)))
    canvas.paragraph(below(box, y + 4), about, serif(46, italic=True), NIGHT.text, centred=True)


def _framed(painter: QPainter, room: QRectF, image: QImage) -> QRectF:
    box = fitted(image, room)
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.fillRect(box, QColor(NIGHT.paper))
        painter.drawImage(box, image)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in ((NIGHT.timber, 20), (NIGHT.brass, 14), (NIGHT.timber, 2)):
            painter.setPen(pen(colour, width))
            painter.drawRect(box)
    return box


def _leaf(canvas: Canvas, box: QRectF, markdown: str) -> None:
    canvas.panel(box, NIGHT.paper, NIGHT.timber)
    room = box.adjusted(76, 64, -76, -64)
    sizes = tuple(max(SMALLEST, canvas.sized(size)) for size in _TEXT_SIZES)
    document = _typeset(markdown, room.width(), room.height(), sizes)
    top = canvas.turn_to(document.pageCount()) * room.height()
    spare = (
        room.height() - document.documentLayout().blockBoundingRect(document.lastBlock()).bottom()
    )
    with saved(canvas.painter) as painter:
        painter.translate(room.x(), room.y() - top + max(0, spare) * 0.45)
        document.drawContents(painter, QRectF(0, top, room.width(), room.height()))
    canvas.words += document.toPlainText().split("\n")


@lru_cache(maxsize=2)
def _typeset(markdown: str, width: float, height: float, sizes: tuple[int, ...]) -> QTextDocument:
    """Sets it in the largest type that keeps it to one page, or else pages it in the smallest."""
    for size in sizes:
        document = set_in_type(markdown, serif(size))
        document.setPageSize(QSizeF(width, height))
        if document.pageCount() == 1:
            break
    return document


PAINTERS: Painters = {PageScene: _page}
