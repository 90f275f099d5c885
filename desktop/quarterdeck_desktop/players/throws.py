"""A roll on the players' screen: who rolls, the dice, and what came of it."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF

from quarterdeck_desktop.art.brushes import downward, linear, tint
from quarterdeck_desktop.art.dice import OPPOSING, paint_die
from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, band
from quarterdeck_desktop.theme import NIGHT, sans, serif
from quarterdeck_rules.player_view import Throw

_AGAINST = 150
_MOST_IN_A_ROW = 14


def strip_of(canvas: Canvas) -> QRectF:
    """The room that a throw takes at the foot of the screen."""
    height = 470 if canvas.upright else 180
    return QRectF(0, canvas.room.height() - height, canvas.room.width(), height)


def paint_strip(canvas: Canvas) -> QRectF:
    """Paints the dark band at the foot of the screen, and gives the room inside it."""
    strip, painter = strip_of(canvas), canvas.painter
    painter.fillRect(strip, downward(strip, (0, NIGHT.card), (1, NIGHT.sidebar)))
    faint = tint(NIGHT.brass, 0.25)
    rule = linear(strip.topLeft(), strip.topRight(), (0, faint), (0.5, NIGHT.brass), (1, faint))
    painter.fillRect(band(strip, 0, 3), rule)
    return strip.adjusted(60, 16, -60, -16)


def paint_throw(canvas: Canvas, throw: Throw) -> None:
    """Paints a throw across the foot of the screen."""
    box = paint_strip(canvas)
    if canvas.upright:
        who, dice, result = (band(box, n * 146, 146) for n in range(3))
    else:
        who = QRectF(box.x(), box.y(), 540, box.height())
        result = box.adjusted(box.width() - 560, 0, 0, 0)
        dice = box.adjusted(560, 10, -590 if throw.outcome or throw.consequence else 0, -10)
    title = roller_of(throw)
    font = canvas.fitting(title, who.width(), 54, 34)
    canvas.write(who.x(), who.y() + 52, title, font, NIGHT.text, who.width() + 2)
    canvas.paragraph(band(who, 66, 90), throw.pick_up, sans(SMALLEST), NIGHT.quiet)
    paint_dice(canvas, dice, throw.dice, parted=throw.opposed)
    if throw.outcome:
        font = canvas.fitting(throw.outcome, result.width(), 68, 36)
        canvas.write(result.x(), result.y() + 54, throw.outcome, font, NIGHT.brass, result.width())
    words = band(result, 66, 90) if throw.outcome else band(result, 6, 140)
    canvas.paragraph(words, throw.consequence, sans(SMALLEST), NIGHT.text)


def roller_of(throw: Throw) -> str:
    return f"{throw.who} rolls {throw.skill}".strip() if throw.who else throw.skill


def paint_dice(
    canvas: Canvas, box: QRectF, dice: Sequence[tuple[str, str | None]], *, parted: bool = True
) -> None:
    """Centres dice in a box, as large as they will go, with ours `parted` from those against us."""
    if not dice:
        return
    down = ceil(len(dice) / _MOST_IN_A_ROW)
    across = ceil(len(dice) / down)
    first_against = next((n for n, (kind, _) in enumerate(dice) if kind in OPPOSING), 0)
    gap = _AGAINST if parted and first_against and down == 1 else 0
    size = min(box.height() / down, (box.width() - gap) / across)
    left, top = box.center().x() - (across * size + gap) / 2, box.center().y() - down * size / 2
    for n, (kind, face) in enumerate(dice):
        row, place = divmod(n, across)
        x = left + place * size + (gap if n >= first_against else 0)
        paint_die(canvas.painter, QRectF(x, top + row * size, size, size), kind, face)
    if gap:
        between = QRectF(left + first_against * size, top, gap, size)
        font = serif(38, italic=True)
        canvas.write_centred(between, between.center().y() + 10, "against", font, NIGHT.quiet)
