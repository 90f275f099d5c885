"""The players' scenes for On the Account."""

from quarterdeck_desktop.players.canvas import LEFT_HALF, RIGHT_HALF, Canvas, Painters, below
from quarterdeck_desktop.theme import COLOURS, serif
from quarterdeck_rules.account.view import HaulScene


def _haul(canvas: Canvas, scene: HaulScene) -> None:
    canvas.heading("The ", scene.name, scene.description)
    for half, way in zip((LEFT_HALF, RIGHT_HALF), scene.ways, strict=True):
        canvas.write(half.x(), 410, way.title, serif(60, bold=True), COLOURS.text)
        x = canvas.write(half.x(), 550, str(way.plunder), serif(150, bold=True), COLOURS.brass)
        canvas.write(x + 18, 550, "Plunder", serif(54, bold=True), COLOURS.brass)
        canvas.rows(below(half, 590), way.rows)


PAINTERS: Painters = {HaulScene: _haul}
