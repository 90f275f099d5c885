"""The players' scenes for Freeport Squad."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from quarterdeck_desktop.art.brushes import glow
from quarterdeck_desktop.art.dice import paint_die
from quarterdeck_desktop.games.squad.fight_painter import paint_fight
from quarterdeck_desktop.players.at_sea import paint_at_sea
from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, Painters, band, below, cells
from quarterdeck_desktop.theme import NIGHT, sans, serif
from quarterdeck_desktop.widgets.gauges import paint_bar
from quarterdeck_desktop.widgets.step_die import paint_step_die
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.player_view import Gauge
from quarterdeck_rules.squad.view import (
    FightScene,
    PartyScene,
    SeaScene,
    Sheet,
    SheetScene,
)

SHEETS_A_PAGE = 4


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


def _sea(canvas: Canvas, scene: SeaScene) -> None:
    """One ship to a page: herself at sea, and her dice on a sheet of paper."""
    (vessel,), left = canvas.paged(scene.vessels, 1), canvas.left
    paint_at_sea(canvas, left.adjusted(0, 170, 0, -60), vessel.figure)
    canvas.heading("The ", vessel.name, vessel.about if vessel.hp.value else "Sunk")
    box = QRectF(0, 0, canvas.right.width() + 60, 500)
    box.moveCenter(canvas.right.center())
    with canvas.sheet(box) as inner:
        for cell, (name, sides) in zip(cells(inner, len(vessel.dice)), vessel.dice, strict=True):
            centre = band(cell, 20, 190).center()
            glow(canvas.painter, centre, 150, 150, NIGHT.timber, 0.8)
            paint_die(canvas.painter, band(cell, 20, 190), f"d{sides}")
            canvas.words.append(f"d{sides}")
            canvas.write_centred(cell, cell.y() + 262, name, serif(50, bold=True), NIGHT.ink)
        hp, baseline, font = vessel.hp, inner.bottom() - 40, sans(44, bold=True)
        x = canvas.write(inner.x(), baseline, hp.label, sans(40), NIGHT.ink) + 24
        end = canvas.write_to(inner.right(), baseline, f"{hp.value} / {hp.full}", font, NIGHT.ink)
        bar = QRectF(x, baseline - 26, end - x - 24, 24)
        paint_bar(canvas.painter, bar, hp.value / hp.full, NIGHT.brass)


PAINTERS: Painters = {
    PartyScene: _party,
    SheetScene: _sheet,
    FightScene: paint_fight,
    SeaScene: _sea,
}
