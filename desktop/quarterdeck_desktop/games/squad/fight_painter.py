"""A fight on the players' screen: a side at each edge, and between them the board or the foe."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from quarterdeck_desktop.art.brushes import glow, pen, saved, tint
from quarterdeck_desktop.art.dice import paint_die
from quarterdeck_desktop.art.kraken import paint_kraken
from quarterdeck_desktop.art.medallion import paint_medallion
from quarterdeck_desktop.art.parchment import paint_ribbon
from quarterdeck_desktop.art.sea import paint_backdrop
from quarterdeck_desktop.players.board import paint_board
from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, band, below, cells
from quarterdeck_desktop.players.throws import paint_dice, paint_throw, strip_of
from quarterdeck_desktop.theme import NIGHT, sans, serif
from quarterdeck_desktop.widgets.gauges import paint_bar
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.player_view import Gauge, Throw
from quarterdeck_rules.squad.view import Combatant, Face, FightScene

_EDGE, _COLUMN, _ROW, _LOOSE_ROW = 36, 440, 90, 140
_FEW_DICE = 3
_KRAKEN = "foe-kraken"


def paint_fight(canvas: Canvas, scene: FightScene) -> None:
    screen, foot = QRectF(QPointF(), canvas.room), strip_of(canvas).top()
    room = QRectF(_EDGE, 124, screen.width() - 2 * _EDGE, foot - 136)
    # The headline is painted over, so it is not read out either.
    canvas.words.clear()
    paint_backdrop(canvas.painter, screen, 440)
    canvas.painter.fillRect(screen, tint(NIGHT.sidebar, 0.5 if scene.board else 0.25))
    _title(canvas, scene)
    room.adjust(0, 0, 0, -_choices(canvas, room, scene.can_do))
    if canvas.upright:
        stage, (left, right) = band(room, 0, 760), cells(below(room, room.y() + 780), 2)
    else:
        stage = room.adjusted(_COLUMN + 20, 0, -_COLUMN - 20, 0)
        left = QRectF(room.x(), room.y(), _COLUMN, room.height())
        right = left.translated(room.width() - _COLUMN, 0)
    if scene.fallen:
        right.adjust(0, 0, 0, -_footnote(canvas, right, f"Fallen: {scene.fallen}"))
    _side(canvas, left, scene.ours)
    _side(canvas, right, scene.theirs)
    if scene.last_blow and canvas.foot:
        # The dice that are to be rolled have taken its place.
        _blow_in_brief(canvas, below(stage, stage.bottom() - 100), scene.last_blow)
        stage.adjust(0, 0, 0, -108)
    if scene.board:
        paint_board(canvas, stage, scene.board)
    else:
        _face_to_face(canvas, stage, scene)
    if scene.last_blow and not canvas.foot:
        paint_throw(canvas, scene.last_blow)


def _title(canvas: Canvas, scene: FightScene) -> None:
    right = canvas.room.width() - _EDGE
    x = canvas.write(_EDGE, 86, scene.title, serif(66, bold=True), NIGHT.brass) + 28
    if acting := next((each for each in (*scene.ours, *scene.theirs) if each.now), None):
        words, room = f"{acting.name} to act", (right - x) * (1 if canvas.upright else 0.58)
        font = canvas.fitting(words, room, 66)
        x = canvas.write(x, 86, words, font, NIGHT.text, room + 2) + 50
    coming = f"Next: {', '.join(scene.to_come[:2])}" if scene.to_come else ""
    for baseline, words in ((56 if scene.aside else 82, coming), (98, scene.aside)):
        if (room := min(right - x, canvas.width_of(words, sans(34)))) > 100:
            canvas.write(right - room, baseline, words, sans(34), NIGHT.text, room + 2)


def _footnote(canvas: Canvas, box: QRectF, words: str) -> float:
    """Writes them at the foot of the box, and gives the height taken."""
    font = sans(SMALLEST)
    height = min(_ROW - 4, canvas.height_of(words, font, _COLUMN - 32)) + 8
    plate = below(box, box.bottom() - height)
    canvas.panel(plate, NIGHT.sidebar)
    canvas.paragraph(plate.adjusted(16, 4, -16, -4), words, font, NIGHT.quiet)
    return height + 4


def _side(canvas: Canvas, box: QRectF, side: Sequence[Combatant]) -> None:
    """Paints one side's fighters.

    Whoever is acting stays on the first page, however long the list.
    """
    fit = max(1, int(box.height() // _ROW))
    if len(side) > fit:
        box = box.adjusted(0, 0, 0, -_footnote(canvas, box, "More on the next page"))
        fit = max(1, int(box.height() // _ROW))
    first = next((n for n, each in enumerate(side) if each.now), 0) // fit * fit
    shown = canvas.paged((*side[first:], *side[:first]), fit)
    pitch = min(_LOOSE_ROW, box.height() / max(1, len(shown)))
    for n, each in enumerate(shown):
        _combatant(canvas, band(box, n * pitch, pitch - 8), each)


def _combatant(canvas: Canvas, box: QRectF, who: Combatant) -> None:
    down, middle = bool(who.hp and who.hp.value <= 0), box.center().y()
    with saved(canvas.painter) as painter:
        painter.setPen(pen(NIGHT.brass, 4) if who.now else pen(NIGHT.edge, 1.5))
        painter.setBrush(tint(NIGHT.lit if who.now else NIGHT.sidebar, 0.88))
        painter.drawRoundedRect(box, 14, 14)
        painter.setOpacity(0.4 if down else 1)
        size = min(112, box.height() - 8)
        _face(canvas, QRectF(box.x() + 8, middle - size / 2, size, size), who.face)
    words = box.adjusted(size + 20, 0, -14, 0)
    tall = bool(who.hp and who.state and box.height() > 120)
    top, font = middle - (26 if tall else 6), canvas.fitting(who.name, words.width(), 44, SMALLEST)
    canvas.write(words.x(), top, who.name, font, NIGHT.text, words.width() + 2)
    if who.hp:
        _wounds(canvas, words, top + 38, who.hp, bar=tall or not who.state)
    room = words.width() - (118 if who.hp and not tall else 0)
    colour = NIGHT.quiet if who.unhurt else NIGHT.warning
    canvas.write(words.x(), top + (74 if tall else 38), who.state, sans(SMALLEST), colour, room)


def _wounds(canvas: Canvas, box: QRectF, baseline: float, hp: Gauge, *, bar: bool) -> None:
    left = max(0, hp.value) / hp.full
    colour = NIGHT.brass if left > 1 / 3 else NIGHT.warning
    words = f"{figure(hp.value)} / {hp.full}"
    end = canvas.write_to(box.right(), baseline, words, sans(34, bold=True), NIGHT.text)
    if bar:
        width = min(box.width() - 130, end - box.x() - 12)
        paint_bar(canvas.painter, QRectF(box.x(), baseline - 21, width, 18), left, colour)


def _face(canvas: Canvas, box: QRectF, face: Face) -> None:
    paint_medallion(canvas.painter, box, face.name, face.portrait, canvas.pictures, face.emblem)


def _choices(canvas: Canvas, box: QRectF, can_do: Sequence[tuple[str, int | None]]) -> float:
    """Paints what the acting character can do, at the foot of the box. Gives the height taken."""
    lines: list[list[tuple[str, int | None, float]]] = []
    for words, sides in can_do:
        width: float = min(420, canvas.width_of(words, sans(SMALLEST)) + 2) + (92 if sides else 44)
        if not lines or sum(each[2] + 10 for each in lines[-1]) + width > box.width():
            lines.append([])
        lines[-1].append((words, sides, width))
    for n, line in enumerate(lines):
        x = box.center().x() - (sum(each[2] + 10 for each in line) - 10) / 2
        y = box.bottom() - 66 * (len(lines) - n) + 8
        for words, sides, width in line:
            with saved(canvas.painter) as painter:
                painter.setPen(pen(NIGHT.brass, 1.5))
                painter.setBrush(tint(NIGHT.sidebar, 0.9))
                painter.drawRoundedRect(QRectF(x, y, width, 58), 14, 14)
            if sides:
                paint_die(canvas.painter, QRectF(x + 6, y - 1, 60, 60), f"d{sides}")
            canvas.write(x + (72 if sides else 22), y + 40, words, sans(SMALLEST), NIGHT.text, 420)
            x += width + 10
    # A line is kept for them on a foe's turn too, so that nothing jumps.
    return 66 * max(1, len(lines))


def _blow_in_brief(canvas: Canvas, box: QRectF, blow: Throw) -> None:
    canvas.panel(box, NIGHT.sidebar)
    inner = box.adjusted(20, 6, -10, -6)
    # A handful of dice is drawn small, and leaves the second line its whole width.
    size = 50 if len(blow.dice) > _FEW_DICE else inner.height()
    dice = min(inner.width() * 0.6, size * len(blow.dice))
    paint_dice(canvas, QRectF(inner.right() - dice, inner.y(), dice, size), blow.dice, parted=False)
    x, room = inner.x(), inner.width() - dice - 10
    title = f"{blow.skill}: {blow.pick_up}"
    canvas.write(x, box.y() + 41, title, serif(38, bold=True), NIGHT.brass, room)
    told = ". ".join(filter(None, (blow.outcome, blow.consequence)))
    room = inner.width() if len(blow.dice) > _FEW_DICE else room
    canvas.write(x, box.y() + 86, told, sans(SMALLEST), NIGHT.text, room)


def _face_to_face(canvas: Canvas, box: QRectF, scene: FightScene) -> None:
    """With no board, shows whoever acts against the chief of the enemy. A kraken fills the sea."""
    foe = max(scene.theirs, key=lambda each: (each.large, each.now), default=None)
    if foe and foe.face == Face(foe.face.name, emblem=_KRAKEN):
        paint_kraken(canvas.painter, box.adjusted(0, 0, 0, -40))
        return
    pair = [each for each in (*(ours for ours in scene.ours if ours.now), foe) if each]
    for cell, who in zip(cells(box, max(1, len(pair)), gutter=10), pair, strict=False):
        size = min(460, cell.width() - 50, cell.height() - 70)
        frame = QRectF(0, 0, size, size)
        frame.moveCenter(cell.center() - QPointF(0, 26))
        glow(canvas.painter, frame.center(), size * 0.8, size * 0.8, NIGHT.sidebar, 0.9)
        _face(canvas, frame, who.face)
        ribbon = QRectF(frame.x() - 24, frame.bottom() - 34, size + 48, 86)
        paint_ribbon(canvas.painter, ribbon)
        words = ribbon.adjusted(60, 0, -60, 0)
        font = canvas.fitting(who.name, words.width(), 48, SMALLEST)
        canvas.write_centred(words, ribbon.y() + 48, who.name, font, NIGHT.ink)
