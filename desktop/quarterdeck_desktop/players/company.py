"""The Company's own scenes."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor

from quarterdeck_desktop.players.canvas import (
    MARGIN,
    SMALLEST,
    WIDTH,
    Canvas,
    Painters,
    below,
)
from quarterdeck_desktop.theme import COLOURS, serif
from quarterdeck_desktop.widgets.round_robin import others_who_signed, paint_round_robin
from quarterdeck_rules.company.view import ArticlesScene
from quarterdeck_rules.core.words import roman


def _articles(canvas: Canvas, scene: ArticlesScene) -> None:
    sheet = QRectF(MARGIN, 130, WIDTH - 2 * MARGIN, 880)
    canvas.painter.setPen(Qt.PenStyle.NoPen)
    canvas.painter.setBrush(QColor(COLOURS.paper))
    canvas.painter.drawRoundedRect(sheet, 8, 8)
    inner = sheet.adjusted(50, 0, -50, 0)
    canvas.write_centred(
        inner, 214, f"Articles of the {scene.ship}", serif(64, bold=True), COLOURS.ink
    )
    canvas.write_centred(inner, 264, scene.agreed, serif(34, italic=True), COLOURS.ink)
    ring = QRectF(1330, 360, 470, 470)
    paint_round_robin(canvas.painter, ring, scene)
    canvas.write_centred(
        ring, 890, others_who_signed(scene), serif(SMALLEST, italic=True), COLOURS.ink
    )

    text, font = QRectF(250, 296, 1050, 700), serif(34)
    pages: list[list[tuple[int, float]]] = [[]]
    y = text.y()
    for index, clause in enumerate(scene.clauses):
        height = canvas.height_of(clause, font, text.width())
        if pages[-1] and y + height > text.bottom():
            pages.append([])
            y = text.y()
        pages[-1].append((index, y))
        y += height + 14
    for index, top in pages[canvas.turn_to(len(pages))]:
        numeral = QRectF(inner.x(), top, 110, 60)
        canvas.paragraph(numeral, f"{roman(index + 1)}.", serif(34, bold=True), COLOURS.wax)
        canvas.paragraph(below(text, top), scene.clauses[index], font, COLOURS.ink)


PAINTERS: Painters = {ArticlesScene: _articles}
