"""The players' scene for the miniatures aid: the two forces, the turn and the weather."""

from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from quarterdeck_desktop.players.canvas import (
    LEFT_HALF,
    MARGIN,
    RIGHT_HALF,
    SMALLEST,
    WHOLE,
    Canvas,
    Painters,
)
from quarterdeck_desktop.theme import COLOURS, sans, serif
from quarterdeck_desktop.widgets.gauges import paint_bar
from quarterdeck_desktop.widgets.wind_rose import paint_wind_rose
from quarterdeck_rules.miniatures.view import FightScene, ForceFigure, UnitFigure

_TOP, _BOTTOM, _NEWS_LINES, _LINE = 392, 1010, 2, 44


def _fight(canvas: Canvas, scene: FightScene) -> None:
    canvas.title(QRectF(MARGIN, 124, 1120, 100), scene.name)
    canvas.write(MARGIN, 276, f"Turn {scene.turn}", serif(64, bold=True), COLOURS.brass)
    paint_wind_rose(canvas.painter, QRectF(WHOLE.right() - 150, 136, 150, 150), scene.compass)
    canvas.write_to(WHOLE.right() - 176, 200, scene.wind, sans(38), COLOURS.text)
    canvas.write_to(WHOLE.right() - 176, 250, scene.current, sans(SMALLEST), COLOURS.quiet)
    first = canvas.turn_to(ceil(len(scene.on_the_mat) / _NEWS_LINES)) * _NEWS_LINES
    bottom = _BOTTOM - _LINE * min(_NEWS_LINES, len(scene.on_the_mat))
    for line, text in enumerate(scene.on_the_mat[first : first + _NEWS_LINES], 1):
        canvas.write(MARGIN, bottom + _LINE * line, text, sans(36), COLOURS.brass, WHOLE.width())
    for half, force in zip((LEFT_HALF, RIGHT_HALF), scene.forces, strict=True):
        _force(canvas, QRectF(half.x(), _TOP, half.width(), bottom - _TOP), force)


def _force(canvas: Canvas, box: QRectF, force: ForceFigure) -> None:
    canvas.write(box.x(), box.y() - 22, force.name, serif(52, bold=True), COLOURS.text, box.width())
    canvas.painter.fillRect(QRectF(box.x(), box.y() - 3, box.width(), 3), QColor(COLOURS.brass))
    pages: list[list[tuple[UnitFigure, float]]] = [[]]
    y = box.y()
    for unit in force.units:
        if pages[-1] and y + _height(unit) > box.bottom():
            pages.append([])
            y = box.y()
        pages[-1].append((unit, y))
        y += _height(unit)
    for unit, top in pages[canvas.turn_to(len(pages))]:
        _unit(canvas, QRectF(box.x(), top, box.width(), _height(unit)), unit)


def _height(unit: UnitFigure) -> int:
    return 72 + 58 * bool(unit.gauges) + 42 * bool(unit.troubles or unit.doings)


def _unit(canvas: Canvas, box: QRectF, unit: UnitFigure) -> None:
    font, y = sans(SMALLEST), box.y() + 50
    name, tint = serif(44, bold=True, italic=True), COLOURS.text if unit.in_play else COLOURS.quiet
    x = canvas.write(box.x(), y, unit.name, name, tint, box.width()) + 18
    canvas.write(x, y, unit.type, font, COLOURS.quiet, max(0, box.right() - x))
    if unit.troubles or unit.doings:
        y += 42
        x = canvas.write(box.x(), y, unit.troubles, font, COLOURS.warning, box.width())
        x += 20 * bool(unit.troubles)
        canvas.write(x, y, unit.doings, font, COLOURS.sea, max(0, box.right() - x))
    pitch = (box.width() + 24) / 5
    for index, gauge in enumerate(unit.gauges):
        x = box.x() + index * pitch
        canvas.write(x, y + 44, f"{gauge.label} {gauge.value}", sans(36), COLOURS.text)
        bar = QRectF(x, y + 56, pitch - 24, 9)
        paint_bar(canvas.painter, bar, gauge.value / max(1, gauge.full))
    canvas.painter.fillRect(QRectF(box.x(), box.bottom(), box.width(), 1.5), QColor(COLOURS.edge))


PAINTERS: Painters = {FightScene: _fight}
