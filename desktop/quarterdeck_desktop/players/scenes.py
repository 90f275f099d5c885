"""The sheets and prizes that more than one game has."""

from PySide6.QtCore import QPointF, QRectF

from quarterdeck_desktop.art.parchment import paint_coin
from quarterdeck_desktop.players.at_sea import paint_at_sea
from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, Painters, band, below
from quarterdeck_desktop.players.characters import paint_character
from quarterdeck_desktop.players.party import paint_party
from quarterdeck_desktop.theme import NIGHT, sans, serif
from quarterdeck_desktop.widgets.gauges import paint_bar
from quarterdeck_rules.player_view import (
    CharacterScene,
    DivisionScene,
    PartyScene,
    PrizeScene,
    ShipScene,
)


def _ship(canvas: Canvas, scene: ShipScene) -> None:
    left, figure = canvas.left, scene.figure
    paint_at_sea(canvas, left.adjusted(0, 160, 0, -230), figure)
    canvas.heading("The ", scene.name, scene.description)
    for up, track in zip((125, 63, 1), (figure.hull, figure.sails, figure.guns), strict=True):
        y = left.bottom() - up
        canvas.write(left.x(), y, track.label, sans(38), NIGHT.text)
        bar = QRectF(left.x() + 130, y - 22, left.width() - 300, 20)
        paint_bar(canvas.painter, bar, track.value / max(1, track.full), NIGHT.brass)
        canvas.write_to(left.right(), y, f"{track.value} / {track.full}", sans(38), NIGHT.text)
    with canvas.sheet(_beside(canvas)) as inner:
        canvas.rows(inner, (*scene.rows, *scene.skills))


def _beside(canvas: Canvas) -> QRectF:
    """The room for a sheet of paper beside a picture."""
    return canvas.right.adjusted(-60, -20, 50, 26)


def _prize(canvas: Canvas, scene: PrizeScene) -> None:
    room = canvas.left if scene.rows or canvas.upright else canvas.whole
    paint_at_sea(canvas, room.adjusted(0, 170, 0, -60), scene.figure)
    canvas.heading("The ", scene.name, scene.description)
    if scene.rows:
        box = _beside(canvas)
        spare = max(0, box.height() - 110 - canvas.sized(76) * len(scene.rows)) / 2
        with canvas.sheet(box.adjusted(0, spare, 0, -spare)) as inner:
            canvas.rows(inner, scene.rows)


def _division(canvas: Canvas, scene: DivisionScene) -> None:
    left = canvas.left
    paint_at_sea(canvas, left.adjusted(0, 390, 0, -10), scene.figure)
    canvas.title(left, "The ", scene.name)
    canvas.write(left.x(), left.y() + 166, "is shared out", serif(84, bold=True), NIGHT.text)
    with canvas.sheet(_beside(canvas)) as inner:
        height = canvas.sized(57) * min(5, len(scene.account))
        end = canvas.rows(band(inner, 0, height), scene.account, reveal=True)
        with canvas.line():
            y, font = left.y() + 340, canvas.fitting(scene.a_share, left.width() * 0.45, 170)
            paint_coin(canvas.painter, QPointF(left.x() + 52, y - 48), 52)
            x = canvas.write(left.x() + 126, y, scene.a_share, font, NIGHT.bright_brass) + 18
            unit = canvas.fitting(scene.unit, left.right() - x + 40, 54, SMALLEST)
            canvas.write(x, y, scene.unit, unit, NIGHT.bright_brass, left.right() - x + 44)
        canvas.rows(below(inner, end + 20), scene.pay, large=True, reveal=True)


PAINTERS: Painters = {
    ShipScene: _ship,
    CharacterScene: paint_character,
    PartyScene: paint_party,
    PrizeScene: _prize,
    DivisionScene: _division,
}
