"""The Company's own scenes."""

from PySide6.QtCore import QPointF, QRectF

from quarterdeck_desktop.art.parchment import paint_flourish, paint_seal, paint_sheet
from quarterdeck_desktop.games.company.round_robin import others_who_signed, paint_round_robin
from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, Painters, band, below
from quarterdeck_desktop.theme import NIGHT, serif
from quarterdeck_rules.company.view import ArticlesScene, WantedScene
from quarterdeck_rules.core.words import roman

_RING = 470


def _articles(canvas: Canvas, scene: ArticlesScene) -> None:
    sheet, title = canvas.whole.adjusted(0, -20, 0, 20), f"Articles of the {scene.ship}"
    paint_sheet(canvas.painter, sheet.adjusted(-46, -10, 46, 14))
    inner = sheet.adjusted(30, 0, -20, -24)
    canvas.write_centred(
        inner, sheet.y() + 84, title, canvas.fitting(title, inner.width(), 68), NIGHT.wax
    )
    y = canvas.paragraph(
        band(inner, 100, 100), scene.agreed, serif(34, italic=True), NIGHT.ink, centred=True
    )
    text, ring = below(inner, y + 20).adjusted(110, 0, 0, 0), QRectF(0, 0, _RING, _RING)
    if canvas.upright:
        ring.moveTo(inner.center().x() - _RING / 2, inner.bottom() - _RING - 70)
        text.setBottom(ring.top())
    else:
        ring.moveTo(inner.right() - _RING, text.center().y() - _RING / 2 - 50)
        text.setRight(ring.left() - 30)
    paint_round_robin(canvas.painter, ring, scene)
    canvas.write_centred(
        ring,
        ring.bottom() + 44,
        others_who_signed(scene),
        serif(SMALLEST, italic=True),
        NIGHT.ink,
    )
    font, clauses = serif(canvas.sized(34), bold=True), list(enumerate(scene.clauses, 1))
    for number, clause, top in canvas.flow_text(text, clauses, font, 14):
        if number:
            numeral = QRectF(inner.x(), top, 110, 60)
            canvas.paragraph(numeral, f"{roman(number)}.", serif(34, bold=True), NIGHT.wax)
        canvas.paragraph(below(text, top), clause, font, NIGHT.ink)


def _wanted(canvas: Canvas, scene: WantedScene) -> None:
    sheet = QRectF(0, 0, min(canvas.whole.width(), 1160), 880)
    sheet.moveCenter(canvas.whole.center())
    paint_sheet(canvas.painter, sheet.adjusted(-20, 0, 20, 40))
    for down in (152, 600):
        paint_flourish(canvas.painter, band(sheet, down, 24).adjusted(90, 0, -90, 0), NIGHT.wax)
    paint_seal(canvas.painter, sheet.bottomRight() - QPointF(150, 200), 84, "G")
    inner = sheet.adjusted(56, 0, -56, 0)
    canvas.proclaim(band(inner, 34, 130), "WANTED FOR PIRACY", NIGHT.wax, 96)
    canvas.proclaim(band(inner, 168, 160), scene.name, NIGHT.ink, 120)
    y = canvas.paragraph(
        band(inner, 332, 100), scene.description, serif(38, italic=True), NIGHT.ink, centred=True
    )
    for deed in scene.deeds:
        y += 44
        canvas.write_centred(inner, y + 8, deed, serif(34), NIGHT.ink)
    canvas.proclaim(band(inner, 612, 176), scene.reward, NIGHT.wax, 132)
    canvas.paragraph(
        band(inner, 786, 90), scene.terms, serif(SMALLEST, italic=True), NIGHT.ink, centred=True
    )


PAINTERS: Painters = {ArticlesScene: _articles, WantedScene: _wanted}
