"""The scenes that more than one game has."""

from PySide6.QtCore import QRectF

from quarterdeck_desktop.players.canvas import (
    LEFT_HALF,
    MARGIN,
    RIGHT_HALF,
    Canvas,
    Painters,
    below,
)
from quarterdeck_desktop.theme import COLOURS, sans, serif
from quarterdeck_desktop.widgets.gauges import paint_bar
from quarterdeck_desktop.widgets.ship_drawing import paint_ship
from quarterdeck_rules.player_view import (
    CharacterScene,
    DivisionScene,
    PrizeScene,
    ShipScene,
)


def _ship(canvas: Canvas, scene: ShipScene) -> None:
    canvas.heading("The ", scene.name, scene.description)
    figure, right = scene.figure, LEFT_HALF.right()
    paint_ship(canvas.painter, QRectF(MARGIN, 330, 820, 440), figure)
    for y, track in zip((845, 912, 979), (figure.hull, figure.sails, figure.guns), strict=True):
        canvas.write(MARGIN, y, track.label, sans(38), COLOURS.text)
        paint_bar(canvas.painter, QRectF(220, y - 22, 520, 20), track.value / max(1, track.full))
        canvas.write_to(right, y, f"{track.value} / {track.full}", sans(38), COLOURS.text)
    end = canvas.rows(RIGHT_HALF.adjusted(0, 0, 0, -612), scene.rows)
    canvas.rows(below(RIGHT_HALF, end + 40), scene.skills, large=True)


def _character(canvas: Canvas, scene: CharacterScene) -> None:
    canvas.heading(scene.name, "", scene.description)
    y, font = 340, serif(42, italic=True)
    if scene.story:
        height = min(canvas.height_of(scene.story, font, LEFT_HALF.width()), 330)
        canvas.paragraph(
            QRectF(MARGIN, y, LEFT_HALF.width(), height), scene.story, font, COLOURS.text
        )
        y += height + 40
    canvas.rows(below(LEFT_HALF, y), scene.facts)
    characteristics = RIGHT_HALF.adjusted(0, 0, -RIGHT_HALF.width() + 340, 0)
    canvas.rows(characteristics, scene.characteristics, large=True)
    canvas.rows(RIGHT_HALF.adjusted(390, 0, 0, 0), scene.skills, large=True)


def _prize(canvas: Canvas, scene: PrizeScene) -> None:
    canvas.heading("The ", scene.name, scene.description)
    paint_ship(canvas.painter, QRectF(MARGIN, 380, 820, 520), scene.figure)
    canvas.rows(below(RIGHT_HALF, 380), scene.rows)


def _division(canvas: Canvas, scene: DivisionScene) -> None:
    canvas.title(LEFT_HALF, "The ", scene.name)
    canvas.write(MARGIN, 316, "is shared out", serif(84, bold=True), COLOURS.text)
    size = 170 if len(scene.a_share) < 6 else 116
    x = canvas.write(MARGIN, 490, scene.a_share, serif(size, bold=True), COLOURS.brass) + 18
    room = RIGHT_HALF.x() - x - 20
    canvas.write(x, 490, scene.unit, serif(54, bold=True), COLOURS.brass, room)
    paint_ship(canvas.painter, QRectF(MARGIN, 560, 820, 430), scene.figure)
    height = max(170, 57 * min(7, len(scene.account)))
    end = canvas.rows(QRectF(RIGHT_HALF.x(), 140, RIGHT_HALF.width(), height), scene.account)
    canvas.rows(below(RIGHT_HALF, end + 36), scene.pay, large=True)


PAINTERS: Painters = {
    ShipScene: _ship,
    CharacterScene: _character,
    PrizeScene: _prize,
    DivisionScene: _division,
}
