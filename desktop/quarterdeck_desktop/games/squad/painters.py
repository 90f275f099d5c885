"""The players' scenes for Freeport Squad."""

from PySide6.QtCore import QRectF

from quarterdeck_desktop.art.brushes import glow
from quarterdeck_desktop.art.dice import paint_die
from quarterdeck_desktop.games.squad.fight_painter import paint_fight
from quarterdeck_desktop.players.at_sea import paint_at_sea
from quarterdeck_desktop.players.canvas import Canvas, Painters, band, cells
from quarterdeck_desktop.theme import NIGHT, sans, serif
from quarterdeck_desktop.widgets.gauges import paint_bar
from quarterdeck_rules.squad.view import (
    FightScene,
    SeaScene,
)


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
    FightScene: paint_fight,
    SeaScene: _sea,
}
