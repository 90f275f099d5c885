"""A sea fight: both ships on the sea, their state, the order, and the dice."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from quarterdeck_desktop.art.brushes import downward, glow, layer, pen, saved, tint
from quarterdeck_desktop.art.sea import paint_backdrop, paint_ships
from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, Painters, band
from quarterdeck_desktop.players.throws import paint_strip, paint_throw, strip_of
from quarterdeck_desktop.theme import NIGHT, sans, serif
from quarterdeck_desktop.widgets.seascape import paint_ranges
from quarterdeck_rules.player_view import Gauge, Row
from quarterdeck_rules.ship.view import SeaFightScene, Side

_EDGE, _COLUMN, _MOST_PIPS, _ROUNDS_SHOWN = 60, 300, 20, 3


def _sea_fight(canvas: Canvas, scene: SeaFightScene) -> None:
    painter, screen = canvas.painter, QRectF(QPointF(), canvas.room)
    has_strip = scene.throw or scene.ending or canvas.foot
    foot = strip_of(canvas).top() if has_strip else screen.bottom() - 40
    horizon = strip_of(canvas).top() - 310
    paint_backdrop(painter, screen, horizon)
    stage = QRectF(0, 110, screen.width(), horizon + 60)
    if canvas.upright:
        stage.adjust(-250, 0, 60, 0)
    paint_ships(painter, stage, horizon, scene.seascape)
    shade = QRectF(0, foot - 150, screen.width(), screen.height())
    dark = downward(band(shade, 0, 110), (0, tint(NIGHT.ground, 0)), (1, tint(NIGHT.ground, 0.8)))
    painter.fillRect(shade, dark)
    ranges = QRectF(_EDGE, foot - 100, screen.width() - 2 * _EDGE, 90)
    paint_ranges(painter, ranges, scene.seascape, 28 if canvas.upright else SMALLEST + 2)
    if scene.reply:
        right, font = screen.right() - _EDGE, sans(SMALLEST + 2, bold=True)
        painter.drawImage(round(right - 920), round(foot - 196), _shadow(1240, 140))
        canvas.write_to(right, foot - 114, scene.reply, font, NIGHT.warning)
    canvas.words += scene.seascape.ranges[scene.seascape.gap :][:1]

    title = f"{scene.heading} · {scene.order}"
    font = canvas.fitting(title, screen.width() - 2 * _EDGE, 66, 38)
    x = canvas.write(_EDGE, 88, scene.heading, font, NIGHT.brass)
    if scene.order:
        canvas.write(x + 28, 88, scene.order, font, NIGHT.text, screen.right() - x - _EDGE)
    _ours(canvas, scene.ours)
    y = _hers(canvas, scene.hers)
    _boarding(canvas, y + 20, scene.boarding[-_ROUNDS_SHOWN:])
    if canvas.foot:
        return
    if scene.ending:
        canvas.proclaim(paint_strip(canvas).adjusted(0, 14, 0, 0), scene.ending, NIGHT.brass, 88)
    elif scene.throw:
        paint_throw(canvas, scene.throw)


@cache
def _shadow(width: int, height: int) -> QImage:
    """Paints a soft dark patch, against which words show."""
    image = layer(width, height)
    with QPainter(image) as painter:
        glow(painter, QRectF(image.rect()).center(), width / 2, height / 2, NIGHT.sidebar, 0.88)
    return image


def _ours(canvas: Canvas, side: Side) -> None:
    canvas.painter.drawImage(-360, -100, _shadow(960, 1040))
    name = f"The {side.name}"
    canvas.write(_EDGE, 190, name, canvas.fitting(name, 440, 56, 36), NIGHT.text, 442)
    canvas.write(_EDGE, 236, side.about, sans(SMALLEST), NIGHT.text, 400)
    for n, gauge in enumerate(side.gauges):
        _gauge(canvas, 304 + n * 86, gauge)


def _gauge(canvas: Canvas, y: float, gauge: Gauge) -> None:
    canvas.write(_EDGE, y, gauge.label, sans(34), NIGHT.text)
    figure = f"{gauge.value} / {gauge.full}" if gauge.full else f"{gauge.value:,}"
    canvas.write_to(_EDGE + _COLUMN, y, figure, sans(40, bold=True), NIGHT.text)
    pips = min(gauge.full, _MOST_PIPS)
    with saved(canvas.painter) as painter:
        for pip in range(pips):
            is_left = pip * gauge.full < gauge.value * pips
            painter.setPen(pen(NIGHT.brass if is_left else NIGHT.warning, 1.5))
            painter.setBrush(QColor(NIGHT.brass) if is_left else Qt.BrushStyle.NoBrush)
            box = QRectF(_EDGE + pip * _COLUMN / pips, y + 16, _COLUMN / pips - 4, 18)
            painter.drawRoundedRect(box, 2, 2)


def _hers(canvas: Canvas, side: Side) -> float:
    """Writes what can be seen of her, and gives where that ends."""
    right, name, room = canvas.room.width() - _EDGE, f"The {side.name}", 500.0
    # A tall ship's flag and topsails may lie behind the words.
    canvas.painter.drawImage(round(right - 700), 50, _shadow(860, 280))
    for y, words, font in (
        (190, name, canvas.fitting(name, room, 56, 36)),
        (236, side.about, sans(SMALLEST)),
    ):
        left = right - min(room, canvas.width_of(words, font))
        canvas.write(left, y, words, font, NIGHT.text, room + 2)
    x, top, font = right, 260.0, sans(SMALLEST, bold=True)
    for words in reversed(side.words):
        width = canvas.width_of(words, font) + 40
        if x < right and x - width < right - (room if canvas.upright else 760):
            x, top = right, top + 62
        with saved(canvas.painter) as painter:
            painter.setPen(pen(NIGHT.warning, 1.5))
            painter.setBrush(tint(NIGHT.warning_ground, 0.9))
            painter.drawRoundedRect(QRectF(x - width, top, width, 52), 26, 26)
        canvas.write(x - width + 20, top + 37, words, font, NIGHT.warning)
        x -= width + 12
    return top + 52 if side.words else top


def _boarding(canvas: Canvas, top: float, rounds: Sequence[Row]) -> None:
    if rounds:
        box = QRectF(canvas.room.width() - _EDGE - 600, top, 600, 84 + 56 * len(rounds))
        canvas.panel(box, NIGHT.sidebar, NIGHT.brass)
        canvas.write(box.x() + 24, top + 52, "The boarding", serif(42, bold=True), NIGHT.brass)
        canvas.rows(box.adjusted(24, 66, -24, -10), rounds)


PAINTERS: Painters = {SeaFightScene: _sea_fight}
