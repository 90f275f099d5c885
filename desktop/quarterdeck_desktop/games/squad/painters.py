"""The players' scenes for Freeport Squad."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF

from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, Painters, band, below, cells
from quarterdeck_desktop.theme import NIGHT, sans, serif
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

SHEETS_A_PAGE, TURN_HEIGHT = 4, 105


def _hit_points(canvas: Canvas, left: float, right: float, baseline: float, hp: Gauge) -> None:
    canvas.write_to(right, baseline, f"{figure(hp.value)} / {hp.full}", sans(38), NIGHT.text)
    bar, filled = QRectF(left, baseline - 22, right - left - 150, 20), max(0, hp.value) / hp.full
    paint_bar(canvas.painter, bar, filled, NIGHT.sea if filled > 1 / 3 else NIGHT.warning)


def _dice(canvas: Canvas, box: QRectF, dice: Sequence[tuple[str, int]], size: int) -> None:
    for n, (name, sides) in enumerate(dice):
        cell = QRectF(box.x() + n * box.width() / 3, box.y(), box.width() / 3, size)
        paint_step_die(canvas.painter, cell, sides)
        canvas.words.append(f"d{sides}")
        canvas.write_centred(cell, cell.bottom() + 36, name, sans(SMALLEST), NIGHT.quiet)


def _party(canvas: Canvas, scene: PartyScene) -> None:
    sheets = canvas.paged(scene.sheets, SHEETS_A_PAGE)
    across = min(2, len(sheets)) if canvas.upright else len(sheets)
    inset = max(0, canvas.whole.width() - across * 640) / 2
    boxes = cells(canvas.whole.adjusted(inset, 0, -inset, 0), across, 2 if canvas.upright else 1)
    for box, sheet in zip(boxes, sheets, strict=False):
        canvas.panel(box)
        _small_sheet(canvas, box.adjusted(24, 0, -24, 0), sheet)


def _small_sheet(canvas: Canvas, box: QRectF, sheet: Sheet) -> None:
    x, y, room = box.x(), box.y(), box.width()
    canvas.write(x, y + 72, sheet.name, canvas.fitting(sheet.name, room, 54), NIGHT.text, room + 2)
    canvas.paragraph(band(box, 86, 92), sheet.concept, sans(SMALLEST), NIGHT.quiet)
    _hit_points(canvas, x, box.right(), y + 228, sheet.hp)
    canvas.write(x, y + 274, sheet.state, sans(SMALLEST), NIGHT.warning, room)
    _dice(canvas, below(box, y + 294).adjusted(-8, 0, 8, 0), sheet.aspects, 108)
    canvas.rows(box.adjusted(0, 470, 0, -90), sheet.stuff)
    canvas.write(x, box.bottom() - 32, sheet.facts, sans(SMALLEST), NIGHT.brass, room)


def _sheet(canvas: Canvas, scene: SheetScene) -> None:
    sheet, left, right = scene.sheet, canvas.left, canvas.right
    x, y, room = left.x(), left.y(), left.width()
    canvas.heading(sheet.name, "", sheet.concept)
    _dice(canvas, below(left, y + 220), sheet.aspects, 220)
    canvas.write(x, y + 600, sheet.hp.label, sans(38), NIGHT.text)
    _hit_points(canvas, x + 190, left.right(), y + 600, sheet.hp)
    canvas.write(x, y + 662, sheet.state, sans(38), NIGHT.warning, room)
    canvas.write(x, y + 780, sheet.facts, serif(64, bold=True), NIGHT.brass, room)
    end = canvas.rows(band(right, 0, 360), sheet.stuff, large=True)
    canvas.rows(below(right, end + 50), scene.gear)


def _fight(canvas: Canvas, scene: FightScene) -> None:
    whole = canvas.whole
    canvas.title(whole, scene.title)
    canvas.write(
        whole.x() + 470,
        whole.y() + 72,
        scene.aside,
        sans(SMALLEST),
        NIGHT.quiet,
        whole.width() - 470,
    )
    room = whole.adjusted(0, 118, 0, 14)
    a_column = int(room.height() // TURN_HEIGHT)
    fit = a_column if canvas.upright else 2 * a_column
    # Whoever's turn it is stays on the first page, however long the list.
    first = next((n for n, turn in enumerate(scene.turns) if turn.now), 0) // fit * fit
    turns = canvas.paged((*scene.turns[first:], *scene.turns[:first]), fit)
    boxes = cells(room, 1 if len(turns) <= a_column else 2)
    down = max(1, ceil(len(turns) / len(boxes)))
    pitch = min(130, room.height() / down)
    for n, turn in enumerate(turns):
        _turn(canvas, band(boxes[n // down], n % down * pitch, pitch - 12), turn)


def _turn(canvas: Canvas, box: QRectF, turn: Turn) -> None:
    canvas.panel(box, *((NIGHT.lit, NIGHT.brass) if turn.now else ()))
    middle, left = box.center().y(), box.x() + 110
    right = box.right() - (box.width() * 0.34 + 20 if turn.hp else 24)
    if turn.now:
        canvas.write(box.x() + 22, middle + 11, "Now", sans(SMALLEST, bold=True), NIGHT.brass)
    colour = NIGHT.quiet if turn.down else NIGHT.text if turn.hp else NIGHT.warning
    name = sans(44, bold=bool(turn.hp))
    canvas.write(left, middle + (-4 if turn.state else 15), turn.name, name, colour, right - left)
    canvas.write(left, middle + 33, turn.state, sans(SMALLEST), NIGHT.quiet, right - left)
    if turn.hp:
        _hit_points(canvas, right + 20, box.right() - 24, middle + 13, turn.hp)


def _sea(canvas: Canvas, scene: SeaScene) -> None:
    vessels, whole = canvas.paged(scene.vessels, 2), canvas.whole
    ships = whole.adjusted(0, 0, 0, -280 if scene.contests else 0)
    if len(vessels) == 1:
        inset = max(0, ships.width() - 820) / 2
        boxes = [band(ships.adjusted(inset, 0, -inset, 0), 0, min(ships.height(), 760))]
    else:
        boxes = cells(ships, *((1, 2) if canvas.upright else (2, 1)), gutter=70)
    for box, vessel in zip(boxes, vessels, strict=False):
        _vessel(canvas, box, vessel)
    inset = max(0, whole.width() - 1200) / 2
    canvas.rows(below(whole, ships.bottom() + 20).adjusted(inset, 0, -inset, 25), scene.contests)


def _vessel(canvas: Canvas, box: QRectF, vessel: Vessel) -> None:
    canvas.title(box.translated(0, -20), "The ", vessel.name)
    about, foot = "Sunk" if vessel.sunk else vessel.about, box.bottom() - 142
    canvas.write(box.x(), box.y() + 118, about, sans(38), NIGHT.quiet, box.width())
    canvas.painter.setOpacity(0.25 if vessel.sunk else 1)
    paint_ship(canvas.painter, box.adjusted(0, 134, 0, -156), vessel.figure)
    canvas.painter.setOpacity(1)
    _dice(canvas, QRectF(box.x(), foot, 420, 0), vessel.dice, 92)
    if vessel.hp:
        _hit_points(canvas, box.x() + 450, box.right(), foot + 60, vessel.hp)


PAINTERS: Painters = {PartyScene: _party, SheetScene: _sheet, FightScene: _fight, SeaScene: _sea}
