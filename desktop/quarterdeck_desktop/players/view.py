"""The whole picture: the curtain, or a scene under its headline."""

from PySide6.QtCore import QPointF, QRectF

from quarterdeck_desktop.players import account, company, duel, miniatures, scenes, squad
from quarterdeck_desktop.players.canvas import (
    HEIGHT,
    MARGIN,
    SMALLEST,
    WHOLE,
    WIDTH,
    Canvas,
)
from quarterdeck_desktop.theme import COLOURS, sans, serif
from quarterdeck_desktop.widgets.gauges import paint_pips
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM, paint_ship
from quarterdeck_rules.player_view import (
    PlayerView,
)

MOST_PIPS = 10
_PAINTERS = {
    kind: paint
    for module in (scenes, company, account, squad, duel, miniatures)
    for kind, paint in module.PAINTERS.items()
}


def paint_view(canvas: Canvas, view: PlayerView | None) -> None:
    """With no view, the curtain."""
    if view is None:
        canvas.painter.setOpacity(0.3)
        paint_ship(canvas.painter, QRectF(660, 320, 600, 320), EMBLEM)
        canvas.painter.setOpacity(1)
        canvas.write_centred(WHOLE, 760, "Quarterdeck", serif(84, bold=True), COLOURS.brass)
        return
    _headline(canvas, view)
    if view.scene:
        _PAINTERS[type(view.scene)](canvas, view.scene)
    else:
        paint_ship(canvas.painter, QRectF(510, 220, 900, 480), view.masthead.ship or EMBLEM)
        name = serif(96, bold=True, italic=True)
        canvas.write_centred(WHOLE, 850, view.masthead.name, name, COLOURS.text)
    if canvas.pages > 1:
        page = f"Page {min(canvas.page + 1, canvas.pages)} of {canvas.pages}"
        canvas.write_to(WIDTH - MARGIN, HEIGHT - 28, page, sans(SMALLEST), COLOURS.quiet)


def _headline(canvas: Canvas, view: PlayerView) -> None:
    font, x, y = sans(34), WHOLE.right(), 92
    for figure in reversed(view.masthead.figures):
        if pips := min(figure.full, MOST_PIPS):
            x -= pips * 31 + 8
            paint_pips(canvas.painter, QPointF(x + 26, y - 11), 24, figure.value, pips)
        x = canvas.write_to(x, y, f"{figure.label} {figure.value:,}", font, COLOURS.text) - 50
    canvas.write(MARGIN, y, view.when_and_where, font, COLOURS.quiet, x - MARGIN)
