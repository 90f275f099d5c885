"""The players' scene for the miniatures aid: the two forces, the turn and the weather."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from quarterdeck_desktop.games.miniatures.board_painter import paint_fight_on_board
from quarterdeck_desktop.games.miniatures.wind_rose import paint_wind_rose
from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, Painters, cells
from quarterdeck_desktop.theme import NIGHT, sans, serif
from quarterdeck_desktop.widgets.gauges import paint_bar
from quarterdeck_rules.miniatures.view import FightScene, ForceFigure, UnitFigure

_NEWS_LINES, _LINE = 3, 44


def _fight(canvas: Canvas, scene: FightScene) -> None:
    if scene.board:
        paint_fight_on_board(canvas, scene, scene.board)
    else:
        _fight_on_a_mat(canvas, scene)


def _fight_on_a_mat(canvas: Canvas, scene: FightScene) -> None:
    whole = canvas.whole
    x, y, right = whole.x(), whole.y(), whole.right()
    canvas.title(whole.adjusted(0, -26, 0 if canvas.upright else -620, 0), scene.name)
    canvas.write(x, y + 126, f"Turn {scene.turn}", serif(64, bold=True), NIGHT.brass)
    y += 80 * canvas.upright
    paint_wind_rose(canvas.painter, QRectF(right - 170, y - 24, 180, 180), scene.compass)
    canvas.write_to(right - 176, y + 50, scene.wind, sans(38), NIGHT.text)
    canvas.write_to(right - 176, y + 100, scene.current, sans(SMALLEST), NIGHT.quiet)
    news = [scene.news, *scene.on_the_mat] if scene.news else scene.on_the_mat
    bottom = whole.bottom() + 20 - _LINE * min(_NEWS_LINES, len(news))
    for line, text in enumerate(canvas.paged(news, _NEWS_LINES), 1):
        canvas.write(x, bottom + _LINE * line, text, sans(36), NIGHT.brass, whole.width())
    forces = QRectF(x, y + 242, whole.width(), bottom - y - 242)
    halves = cells(forces, *((1, 2) if canvas.upright else (2, 1)), gutter=110)
    for half, force in zip(halves, scene.forces, strict=True):
        _force(canvas, half, force)


def _force(canvas: Canvas, box: QRectF, force: ForceFigure) -> None:
    canvas.write(box.x(), box.y() - 22, force.name, serif(52, bold=True), NIGHT.text, box.width())
    canvas.painter.fillRect(QRectF(box.x(), box.y() - 3, box.width(), 3), QColor(NIGHT.brass))
    for unit, top in canvas.flow(box, force.units, _height):
        _unit(canvas, QRectF(box.x(), top, box.width(), _height(unit)), unit)


def _height(unit: UnitFigure) -> int:
    return 72 + (58 if unit.gauges else 0) + (42 if unit.troubles or unit.doings else 0)


def _unit(canvas: Canvas, box: QRectF, unit: UnitFigure) -> None:
    font, y = sans(SMALLEST), box.y() + 50
    name, tint = serif(44, bold=True, italic=True), NIGHT.text if unit.in_play else NIGHT.quiet
    x = canvas.write(box.x(), y, unit.name, name, tint, box.width()) + 18
    canvas.write(x, y, unit.type, font, NIGHT.quiet, max(0, box.right() - x))
    if unit.troubles or unit.doings:
        y += 42
        x = canvas.write(box.x(), y, unit.troubles, font, NIGHT.warning, box.width())
        if unit.troubles:
            x += 20
        canvas.write(x, y, unit.doings, font, NIGHT.sea, max(0, box.right() - x))
    pitch = (box.width() + 24) / 5
    for index, gauge in enumerate(unit.gauges):
        x = box.x() + index * pitch
        canvas.write(x, y + 44, f"{gauge.label} {gauge.value}", sans(36), NIGHT.text)
        bar = QRectF(x, y + 56, pitch - 24, 9)
        paint_bar(canvas.painter, bar, gauge.value / max(1, gauge.full))
    canvas.painter.fillRect(QRectF(box.x(), box.bottom(), box.width(), 1.5), QColor(NIGHT.edge))


PAINTERS: Painters = {FightScene: _fight}
