"""The players' scenes for Freeport Squad."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPen

from quarterdeck_desktop.players.canvas import (
    LEFT_HALF,
    MARGIN,
    RIGHT_HALF,
    SMALLEST,
    WHOLE,
    Canvas,
    Painters,
    below,
)
from quarterdeck_desktop.theme import COLOURS, sans, serif
from quarterdeck_desktop.widgets.gauges import paint_bar
from quarterdeck_desktop.widgets.ship_drawing import paint_ship
from quarterdeck_desktop.widgets.step_die import paint_step_die
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.player_view import Gauge
from quarterdeck_rules.squad.view import (
    FightScene,
    PartyScene,
    SeaScene,
    Sheet,
    SheetScene,
    Turn,
    Vessel,
)

T = TypeVar("T")

SHEETS_A_PAGE, TURNS_A_COLUMN, GUTTER = 4, 7, 28


def _page(canvas: Canvas, items: Sequence[T], fit: int) -> Sequence[T]:
    return items[canvas.turn_to(ceil(len(items) / fit)) * fit :][:fit]


def _columns(count: int, widest: float, gutter: float = GUTTER) -> list[QRectF]:
    width = min(widest, (WHOLE.width() - gutter * (count - 1)) / count)
    left = WHOLE.center().x() - (width * count + gutter * (count - 1)) / 2
    return [
        QRectF(left + n * (width + gutter), WHOLE.y(), width, WHOLE.height()) for n in range(count)
    ]


def _panel(canvas: Canvas, box: QRectF, *, lit: bool = False) -> None:
    canvas.painter.setPen(QPen(QColor(COLOURS.brass if lit else COLOURS.edge), 3 if lit else 1.5))
    canvas.painter.setBrush(QColor(COLOURS.lit if lit else COLOURS.card))
    canvas.painter.drawRoundedRect(box, 14, 14)


def _hit_points(canvas: Canvas, left: float, right: float, baseline: float, hp: Gauge) -> None:
    canvas.write_to(right, baseline, f"{figure(hp.value)} / {hp.full}", sans(38), COLOURS.text)
    bar, filled = QRectF(left, baseline - 22, right - left - 150, 20), max(0, hp.value) / hp.full
    paint_bar(canvas.painter, bar, filled, COLOURS.sea if filled > 1 / 3 else COLOURS.warning)


def _dice(canvas: Canvas, box: QRectF, dice: Sequence[tuple[str, int]], size: int) -> None:
    for n, (name, sides) in enumerate(dice):
        cell = QRectF(box.x() + n * box.width() / 3, box.y(), box.width() / 3, size)
        paint_step_die(canvas.painter, cell, sides)
        canvas.words.append(f"d{sides}")
        canvas.write_centred(cell, cell.bottom() + 36, name, sans(SMALLEST), COLOURS.quiet)


def _party(canvas: Canvas, scene: PartyScene) -> None:
    sheets = _page(canvas, scene.sheets, SHEETS_A_PAGE)
    for box, sheet in zip(_columns(len(sheets), 620), sheets, strict=True):
        _panel(canvas, box)
        _small_sheet(canvas, box.adjusted(24, 0, -24, 0), sheet)


def _small_sheet(canvas: Canvas, box: QRectF, sheet: Sheet) -> None:
    x, room = box.x(), box.width()
    fonts = [serif(size, bold=True) for size in (54, 46, 40)]
    font = next((f for f in fonts if canvas.width_of(sheet.name, f) <= room), fonts[-1])
    canvas.write(x, 222, sheet.name, font, COLOURS.text, room + 2)
    canvas.paragraph(QRectF(x, 236, room, 92), sheet.concept, sans(SMALLEST), COLOURS.quiet)
    _hit_points(canvas, x, box.right(), 378, sheet.hp)
    canvas.write(x, 424, sheet.state, sans(SMALLEST), COLOURS.warning, room)
    _dice(canvas, below(box, 444).adjusted(-8, 0, 8, 0), sheet.aspects, 108)
    canvas.rows(QRectF(x, 620, room, 280), sheet.stuff)
    canvas.write(x, 958, sheet.facts, sans(SMALLEST), COLOURS.brass, room)


def _sheet(canvas: Canvas, scene: SheetScene) -> None:
    sheet, room = scene.sheet, LEFT_HALF.width()
    canvas.heading(sheet.name, "", sheet.concept)
    _dice(canvas, below(LEFT_HALF, 370), sheet.aspects, 220)
    canvas.write(MARGIN, 750, sheet.hp.label, sans(38), COLOURS.text)
    _hit_points(canvas, MARGIN + 190, LEFT_HALF.right(), 750, sheet.hp)
    canvas.write(MARGIN, 812, sheet.state, sans(38), COLOURS.warning, room)
    canvas.write(MARGIN, 930, sheet.facts, serif(64, bold=True), COLOURS.brass, room)
    end = canvas.rows(RIGHT_HALF.adjusted(0, 0, 0, -480), sheet.stuff, large=True)
    canvas.rows(below(RIGHT_HALF, end + 50), scene.gear)


def _fight(canvas: Canvas, scene: FightScene) -> None:
    canvas.title(LEFT_HALF, scene.title)
    canvas.write(560, 222, scene.aside, sans(SMALLEST), COLOURS.quiet, WHOLE.right() - 560)
    # Whoever's turn it is stays on the first page, however long the list.
    fit = 2 * TURNS_A_COLUMN
    first = next((n for n, turn in enumerate(scene.turns) if turn.now), 0) // fit * fit
    turns = _page(canvas, (*scene.turns[first:], *scene.turns[:first]), fit)
    boxes = _columns(1 if len(turns) <= TURNS_A_COLUMN else 2, WHOLE.width())
    down = max(1, ceil(len(turns) / len(boxes)))
    pitch = min(130, 735 / down)
    for n, turn in enumerate(turns):
        box = boxes[n // down]
        _turn(canvas, QRectF(box.x(), 268 + n % down * pitch, box.width(), pitch - 12), turn)


def _turn(canvas: Canvas, box: QRectF, turn: Turn) -> None:
    _panel(canvas, box, lit=turn.now)
    middle, left = box.center().y(), box.x() + 110
    right = box.right() - (box.width() * 0.34 + 20 if turn.hp else 24)
    if turn.now:
        canvas.write(box.x() + 22, middle + 11, "Now", sans(SMALLEST, bold=True), COLOURS.brass)
    colour = COLOURS.quiet if turn.down else COLOURS.text if turn.hp else COLOURS.warning
    name = sans(44, bold=bool(turn.hp))
    canvas.write(left, middle + (-4 if turn.state else 15), turn.name, name, colour, right - left)
    canvas.write(left, middle + 33, turn.state, sans(SMALLEST), COLOURS.quiet, right - left)
    if turn.hp:
        _hit_points(canvas, right + 20, box.right() - 24, middle + 13, turn.hp)


def _sea(canvas: Canvas, scene: SeaScene) -> None:
    vessels, tall = _page(canvas, scene.vessels, 2), 270 if scene.contests else 440
    for box, vessel in zip(_columns(len(vessels), 820, 100), vessels, strict=True):
        _vessel(canvas, box, vessel, tall)
    if scene.contests:
        canvas.rows(QRectF(360, 730, 1200, 285), scene.contests)


def _vessel(canvas: Canvas, box: QRectF, vessel: Vessel, tall: int) -> None:
    canvas.title(box.translated(0, -20), "The ", vessel.name)
    about = "Sunk" if vessel.sunk else vessel.about
    canvas.write(box.x(), 268, about, sans(38), COLOURS.quiet, box.width())
    canvas.painter.setOpacity(0.25 if vessel.sunk else 1)
    paint_ship(canvas.painter, QRectF(box.x(), 284, box.width(), tall), vessel.figure)
    canvas.painter.setOpacity(1)
    _dice(canvas, QRectF(box.x(), 298 + tall, 420, 0), vessel.dice, 92)
    if vessel.hp:
        _hit_points(canvas, box.x() + 450, box.right(), 358 + tall, vessel.hp)


PAINTERS: Painters = {PartyScene: _party, SheetScene: _sheet, FightScene: _fight, SeaScene: _sea}
