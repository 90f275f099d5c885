"""The whole picture: a scene under its headline."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, Painters
from quarterdeck_desktop.players.throws import paint_throw, strip_of
from quarterdeck_desktop.theme import NIGHT, sans, serif
from quarterdeck_desktop.widgets.gauges import paint_pips
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM
from quarterdeck_rules.player_view import Gauge, PlayerView

MOST_PIPS, MOST_TOKENS = 10, 4


def paint_view(canvas: Canvas, view: PlayerView, painters: Painters) -> None:
    """Paints a scene under its headline."""
    if view.throw:
        canvas.foot = strip_of(canvas).height()
    whole = canvas.whole
    x, y = whole.center().x(), whole.center().y()
    canvas.headline = partial(_headline, canvas, view)
    canvas.headline()
    if view.scene:
        painters[type(view.scene)](canvas, view.scene)
    else:
        from quarterdeck_desktop.players.at_sea import paint_at_sea

        paint_at_sea(canvas, QRectF(x - 450, y - 440, 900, 660), view.masthead.ship or EMBLEM)
        name = serif(96, bold=True, italic=True)
        canvas.write_centred(whole, y + 380, view.masthead.name, name, NIGHT.text)
    if view.throw:
        paint_throw(canvas, view.throw)
    elif canvas.pages > 1:
        page = f"Page {min(canvas.page + 1, canvas.pages)} of {canvas.pages}"
        canvas.write_to(whole.right(), whole.bottom() + 62, page, sans(SMALLEST), NIGHT.quiet)


def _headline(canvas: Canvas, view: PlayerView) -> None:
    """Upright, the figures have a line of their own."""
    whole, font = canvas.whole, sans(34)
    x, y = whole.right(), whole.y() - 58
    points_begin = _points(canvas, view.masthead.points)
    if not canvas.upright:
        x = points_begin
    for figure in reversed(view.masthead.figures):
        if pips := min(figure.full, MOST_PIPS):
            x -= pips * 31 + 8
            paint_pips(canvas.painter, QPointF(x + 26, y - 11), 24, figure.value, pips)
        x = canvas.write_to(x, y, f"{figure.label} {figure.value:,}", font, NIGHT.text) - 50
    room = (points_begin if canvas.upright else x) - whole.x()
    canvas.write(whole.x(), 92, view.when_and_where, font, NIGHT.text, room)


def _points(canvas: Canvas, points: Sequence[Gauge]) -> float:
    """Writes each side's points beside a heap of its tokens. Returns where they begin."""
    x = canvas.whole.right()
    if not points:
        return x
    from quarterdeck_desktop.art.frames import paint_skull_token
    from quarterdeck_desktop.art.parchment import paint_coin

    sides = zip(
        points, (paint_coin, paint_skull_token), (NIGHT.bright_brass, NIGHT.warning), strict=True
    )
    for side, paint_token, colour in reversed(list(sides)):
        if tokens := 0 if canvas.upright else min(side.value, MOST_TOKENS):
            x -= tokens * 40 + 24
            for number in range(tokens):
                paint_token(canvas.painter, QPointF(x + 38 + number * 40, 80), 26)
        font = serif(40, bold=True)
        x = canvas.write_to(x, 92, f"{side.label} {side.value}", font, colour) - 36
    return x - 8
