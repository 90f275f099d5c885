"""Each thing the players can be shown."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor

from quarterdeck_desktop.players.canvas import (
    HEIGHT,
    LEFT_HALF,
    MARGIN,
    RIGHT_HALF,
    SMALLEST,
    WIDTH,
    Canvas,
)
from quarterdeck_desktop.theme import COLOURS, sans, serif
from quarterdeck_desktop.widgets.gauges import paint_bar, paint_pips
from quarterdeck_desktop.widgets.round_robin import others_who_signed, paint_round_robin
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM, paint_ship
from quarterdeck_rules.core.words import roman
from quarterdeck_rules.player_view import (
    ArticlesScene,
    CharacterScene,
    DivisionScene,
    PlayerView,
    PrizeScene,
    ShipScene,
)

_WHOLE = QRectF(MARGIN, 0, WIDTH - 2 * MARGIN, HEIGHT)


def paint_view(canvas: Canvas, view: PlayerView | None) -> None:
    """With no view, the curtain."""
    if view is None:
        canvas.painter.setOpacity(0.3)
        paint_ship(canvas.painter, QRectF(660, 320, 600, 320), EMBLEM)
        canvas.painter.setOpacity(1)
        canvas.write_centred(_WHOLE, 760, "Quarterdeck", serif(84, bold=True), COLOURS.brass)
        return
    _headline(canvas, view)
    match view.scene:
        case ShipScene():
            _ship(canvas, view.scene)
        case CharacterScene():
            _character(canvas, view.scene)
        case ArticlesScene():
            _articles(canvas, view.scene)
        case PrizeScene():
            _prize(canvas, view.scene)
        case DivisionScene():
            _division(canvas, view.scene)
        case None:
            paint_ship(canvas.painter, QRectF(510, 220, 900, 480), view.flagship)
            name = serif(96, bold=True, italic=True)
            canvas.write_centred(_WHOLE, 850, view.campaign, name, COLOURS.text)
    if canvas.pages > 1:
        page = f"Page {min(canvas.page + 1, canvas.pages)} of {canvas.pages}"
        canvas.write_to(WIDTH - MARGIN, HEIGHT - 28, page, sans(SMALLEST), COLOURS.quiet)


def _headline(canvas: Canvas, view: PlayerView) -> None:
    font, y, morale = sans(34), 92, view.morale
    canvas.write(MARGIN, y, view.when_and_where, font, COLOURS.quiet, 1100)
    x = canvas.write_to(WIDTH - MARGIN, y, f"Infamy {view.infamy}", font, COLOURS.text)
    x -= 50 + morale.full * 31
    paint_pips(canvas.painter, QPointF(x + 12, y - 11), 24, morale.value, morale.full)
    canvas.write_to(x - 14, y, f"{morale.label} {morale.value}", font, COLOURS.text)


def _heading(canvas: Canvas, words: str, ship: str, description: str) -> None:
    canvas.title(LEFT_HALF, words, ship)
    canvas.write(MARGIN, 290, description, sans(38), COLOURS.quiet, LEFT_HALF.width())


def _ship(canvas: Canvas, scene: ShipScene) -> None:
    _heading(canvas, "The ", scene.name, scene.description)
    figure, right = scene.figure, LEFT_HALF.right()
    paint_ship(canvas.painter, QRectF(MARGIN, 330, 820, 440), figure)
    for y, track in zip((845, 912, 979), (figure.hull, figure.sails, figure.guns), strict=True):
        canvas.write(MARGIN, y, track.label, sans(38), COLOURS.text)
        paint_bar(canvas.painter, QRectF(220, y - 22, 520, 20), track.value / max(1, track.full))
        canvas.write_to(right, y, f"{track.value} / {track.full}", sans(38), COLOURS.text)
    end = canvas.rows(RIGHT_HALF.adjusted(0, 0, 0, -612), scene.rows)
    canvas.rows(_below(RIGHT_HALF, end + 40), scene.skills, large=True)


def _character(canvas: Canvas, scene: CharacterScene) -> None:
    _heading(canvas, scene.name, "", scene.description)
    y, font = 340, serif(42, italic=True)
    if scene.story:
        height = min(canvas.height_of(scene.story, font, LEFT_HALF.width()), 330)
        canvas.paragraph(
            QRectF(MARGIN, y, LEFT_HALF.width(), height), scene.story, font, COLOURS.text
        )
        y += height + 40
    canvas.rows(_below(LEFT_HALF, y), scene.facts)
    characteristics = RIGHT_HALF.adjusted(0, 0, -RIGHT_HALF.width() + 340, 0)
    canvas.rows(characteristics, scene.characteristics, large=True)
    canvas.rows(RIGHT_HALF.adjusted(390, 0, 0, 0), scene.skills, large=True)


def _prize(canvas: Canvas, scene: PrizeScene) -> None:
    _heading(canvas, "The ", scene.name, scene.description)
    paint_ship(canvas.painter, QRectF(MARGIN, 380, 820, 520), scene.figure)
    canvas.rows(_below(RIGHT_HALF, 380), scene.rows)


def _division(canvas: Canvas, scene: DivisionScene) -> None:
    canvas.title(LEFT_HALF, "The ", scene.name)
    canvas.write(MARGIN, 316, "is shared out", serif(84, bold=True), COLOURS.text)
    size = 170 if len(scene.a_share) < 6 else 116
    x = canvas.write(MARGIN, 490, scene.a_share, serif(size, bold=True), COLOURS.brass) + 18
    room = RIGHT_HALF.x() - x - 20
    canvas.write(x, 490, "pieces a share", serif(54, bold=True), COLOURS.brass, room)
    paint_ship(canvas.painter, QRectF(MARGIN, 560, 820, 430), scene.figure)
    height = max(170, 57 * min(7, len(scene.account)))
    end = canvas.rows(QRectF(RIGHT_HALF.x(), 140, RIGHT_HALF.width(), height), scene.account)
    canvas.rows(_below(RIGHT_HALF, end + 36), scene.pay, large=True)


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
        canvas.paragraph(_below(text, top), scene.clauses[index], font, COLOURS.ink)


def _below(box: QRectF, top: float) -> QRectF:
    return box.adjusted(0, top - box.y(), 0, 0)
