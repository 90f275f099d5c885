"""The players' scene for the miniatures aid: the two forces, the turn and the weather."""

from PySide6.QtCore import QPointF, QRectF

from quarterdeck_desktop.art.brushes import downward, tint
from quarterdeck_desktop.games.miniatures.board_painter import paint_fight_on_board, paint_news
from quarterdeck_desktop.games.miniatures.force_painter import (
    HEADING,
    paint_heading,
    paint_roll_call,
)
from quarterdeck_desktop.games.miniatures.wind_rose import paint_wind_rose
from quarterdeck_desktop.players.at_sea import paint_sea, paint_veil
from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, Painters, below, cells
from quarterdeck_desktop.theme import NIGHT, sans, serif
from quarterdeck_rules.miniatures.view import FightScene

_NOTES, _LINE, _RIBBON = 2, 44, 96


def _fight(canvas: Canvas, scene: FightScene) -> None:
    if scene.board:
        paint_fight_on_board(canvas, scene, scene.board)
    else:
        _fight_on_a_mat(canvas, scene)


def _fight_on_a_mat(canvas: Canvas, scene: FightScene) -> None:
    whole = canvas.whole
    x, y, right = whole.x(), whole.y(), whole.right()
    paint_sea(canvas, y + 140)
    foot = below(QRectF(QPointF(), canvas.room), whole.center().y())
    canvas.painter.fillRect(foot, downward(foot, (0, tint(NIGHT.sidebar, 0)), (0.8, NIGHT.sidebar)))
    canvas.repaint_headline()
    canvas.title(whole.adjusted(0, -26, 0 if canvas.upright else -620, 0), scene.name)
    canvas.write(x, y + 126, f"Turn {scene.turn}", serif(64, bold=True), NIGHT.brass)
    y += 80 * canvas.upright
    paint_wind_rose(canvas.painter, QRectF(right - 170, y - 24, 180, 180), scene.compass)
    canvas.write_to(right - 176, y + 50, scene.wind, sans(38), NIGHT.text)
    canvas.write_to(right - 176, y + 100, scene.current, sans(SMALLEST), NIGHT.text)
    bottom = whole.bottom() + 10 - _LINE * min(_NOTES, len(scene.on_the_mat))
    for line, text in enumerate(canvas.paged(scene.on_the_mat, _NOTES), 1):
        canvas.write_centred(whole, bottom + _LINE * line, text, sans(36), NIGHT.text)
    if scene.news:
        bottom -= _RIBBON
        paint_news(canvas, QRectF(x, bottom + 10, whole.width(), _RIBBON - 10), scene.news)
    forces = QRectF(x, y + 166, whole.width(), bottom - y - 166)
    halves = cells(forces, *((1, 2) if canvas.upright else (2, 1)), gutter=30)
    for side, (half, force) in enumerate(zip(halves, scene.forces, strict=True)):
        paint_veil(canvas, half)
        paint_heading(canvas, inside := half.adjusted(26, 0, -22, -6), side, force)
        paint_roll_call(canvas, inside.adjusted(0, HEADING, 0, 0), force.units)


PAINTERS: Painters = {FightScene: _fight}
