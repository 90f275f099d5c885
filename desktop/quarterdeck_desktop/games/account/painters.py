"""The players' scenes for On the Account."""

from quarterdeck_desktop.players.at_sea import paint_sea, paint_veil
from quarterdeck_desktop.players.canvas import Canvas, Painters, below, cells
from quarterdeck_desktop.theme import NIGHT, serif
from quarterdeck_rules.account.view import HaulScene


def _haul(canvas: Canvas, scene: HaulScene) -> None:
    paint_sea(canvas, canvas.whole.y() + 160)
    canvas.repaint_headline()
    canvas.heading("The ", scene.name, scene.description)
    across, down = (1, 2) if canvas.upright else (2, 1)
    halves = cells(canvas.whole.adjusted(0, 200, 0, 0), across, down, gutter=100)
    for half, way in zip(halves, scene.ways, strict=True):
        paint_veil(canvas, half.adjusted(-30, -14, 30, 20))
        x, y = half.x(), half.y()
        canvas.write(x, y + 60, way.title, serif(60, bold=True), NIGHT.text)
        x = canvas.write(x, y + 200, str(way.plunder), serif(150, bold=True), NIGHT.brass)
        canvas.write(x + 18, y + 200, "Plunder", serif(54, bold=True), NIGHT.brass)
        canvas.rows(below(half, y + 240), way.rows)


PAINTERS: Painters = {HaulScene: _haul}
