"""The whole picture: the curtain, or a scene under its headline."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, Painters
from quarterdeck_desktop.players.throws import paint_throw, strip_of
from quarterdeck_desktop.theme import NIGHT, icon, sans, serif
from quarterdeck_desktop.widgets.gauges import paint_pips
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM
from quarterdeck_rules.player_view import PlayerView

MOST_PIPS = 10


def paint_view(canvas: Canvas, view: PlayerView | None, painters: Painters) -> None:
    """Paints a scene under its headline, or with no view, the curtain."""
    if view and view.throw:
        canvas.foot = strip_of(canvas).height()
    whole = canvas.whole
    x, y = whole.center().x(), whole.center().y()
    if view is None:
        # Not a ship, which would have to be painted at every launch.
        icon("compass", NIGHT.edge).paint(
            canvas.painter, QRectF(x - 130, y - 220, 260, 260).toRect()
        )
        canvas.write_centred(whole, y + 190, "Quarterdeck", serif(84, bold=True), NIGHT.brass)
        return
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
    for figure in reversed(view.masthead.figures):
        if pips := min(figure.full, MOST_PIPS):
            x -= pips * 31 + 8
            paint_pips(canvas.painter, QPointF(x + 26, y - 11), 24, figure.value, pips)
        x = canvas.write_to(x, y, f"{figure.label} {figure.value:,}", font, NIGHT.text) - 50
    room = whole.width() if canvas.upright else x - whole.x()
    canvas.write(whole.x(), 92, view.when_and_where, font, NIGHT.text, room)
