"""A force on the players' screen: its pennant, and each unit with her model and her figures."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from quarterdeck_desktop.art.board.inks import draw, placed, slab
from quarterdeck_desktop.art.board.tokens import paint_model, paint_pennant
from quarterdeck_desktop.art.brushes import pen, tint
from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, band, cells
from quarterdeck_desktop.theme import NIGHT, sans, serif
from quarterdeck_rules.miniatures.view import ForceFigure, TrackFigure, UnitFigure

HEADING = 78
_LINE, _MOST_PIPS = 42, 12
_WIDE, _MODEL = 700, 160
"""A box this wide has figures two abreast, and this much room at the left for each model."""

Entry = tuple[int, ForceFigure] | UnitFigure | str
"""A side's heading, a unit, or a line about the fight."""


def paint_roll_call(canvas: Canvas, box: QRectF, entries: Sequence[Entry], pager: int = 0) -> None:
    """Shows figures as pips if there is room for them all, and otherwise in words.

    Words may run to several pages, so they keep clear of the `pager` at the foot of the box.
    """
    pips = sum(_height(canvas, box, entry, pips=True) for entry in entries) <= box.height()
    room = box if pips else box.adjusted(0, 0, 0, -pager)
    for entry, top in canvas.flow(room, entries, lambda each: _height(canvas, box, each, pips)):
        place = QRectF(box.x(), top, box.width(), _height(canvas, box, entry, pips))
        if isinstance(entry, UnitFigure):
            _unit(canvas, place, entry, pips)
        elif isinstance(entry, str):
            canvas.paragraph(place.adjusted(0, 10, 0, 0), entry, sans(SMALLEST), NIGHT.brass)
        else:
            paint_heading(canvas, place, *entry)


def _beside_the_model(box: QRectF) -> tuple[QRectF, int]:
    """Gives the room for a unit's words, and how many figures go across it."""
    return (box.adjusted(_MODEL, 0, 0, 0), 2) if box.width() >= _WIDE else (box, 1)


def _notes(unit: UnitFigure, pips: bool) -> list[tuple[str, str]]:
    """What is written under a unit's name and pips, each with its colour."""
    figures = "" if pips else ", ".join(f"{g.label}\u00a0{g.value}" for g in unit.gauges)
    notes = ((figures, NIGHT.text), (unit.troubles, NIGHT.warning), (unit.doings, NIGHT.sea))
    return [note for note in notes if note[0]]


def _height(canvas: Canvas, box: QRectF, entry: Entry, pips: bool) -> float:
    if isinstance(entry, str):
        return 10 + canvas.height_of(entry, sans(SMALLEST), box.width())
    if not isinstance(entry, UnitFigure):
        return HEADING
    words, across = _beside_the_model(box)
    notes = (
        canvas.height_of(text, sans(SMALLEST), words.width()) for text, _ in _notes(entry, pips)
    )
    height = 68 + (_LINE * ceil(len(entry.gauges) / across) if pips else 0) + sum(notes)
    return height if across == 1 else max(100, height)


def paint_heading(canvas: Canvas, box: QRectF, side: int, force: ForceFigure) -> None:
    with placed(canvas.painter, box.x() + 3, box.y() + 42):
        paint_pennant(canvas.painter, side, NIGHT.text)
    font = canvas.fitting(force.name, box.width() - 70, 40, SMALLEST)
    canvas.write(box.x() + 70, box.y() + 54, force.name, font, NIGHT.brass, box.width() - 68)
    canvas.painter.fillRect(band(box, 72, 2), QColor(NIGHT.brass))


def _unit(canvas: Canvas, box: QRectF, unit: UnitFigure, pips: bool) -> None:
    words, across = _beside_the_model(box)
    name, colour = serif(40, bold=True, italic=True), NIGHT.text if unit.in_play else NIGHT.quiet
    end = canvas.write(words.x(), box.y() + 46, unit.name, name, colour, words.width())
    if across > 1:
        room = max(0, box.right() - end - 18)
        canvas.write(end + 18, box.y() + 46, unit.type, sans(SMALLEST), NIGHT.quiet, room)
        with placed(canvas.painter, box.x() + _MODEL / 2 - 17, box.center().y(), scale=0.66):
            paint_model(canvas.painter, unit.piece)
    elif end < box.right() - 84:
        with placed(canvas.painter, box.right() - 40, box.y() + 33, scale=0.36):
            paint_model(canvas.painter, unit.piece)
    y = box.y() + 56
    for first in range(0, len(unit.gauges) if pips else 0, across):
        line = cells(QRectF(words.x(), y, words.width(), _LINE), across, gutter=20)
        for cell, track in zip(line, unit.gauges[first:], strict=False):
            _track(canvas, cell, track)
        y += _LINE
    for text, colour in _notes(unit, pips):
        below = QRectF(words.x(), y, words.width(), box.height())
        y = canvas.paragraph(below, text, sans(SMALLEST), colour)
    canvas.painter.fillRect(band(box, box.height() - 2, 1.2), QColor(NIGHT.edge))


def _track(canvas: Canvas, box: QRectF, track: TrackFigure) -> None:
    """A pip for each point, or one bar if there are too many.

    Those just lost are crossed out, and those lost before are hollow.
    """
    painter, baseline, most = canvas.painter, box.y() + 32, max(track.full, track.value, 1)
    canvas.write(box.x(), baseline, track.label, sans(SMALLEST), NIGHT.quiet)
    colour = NIGHT.warning if track.just_lost or track.value * 2 <= track.full else NIGHT.text
    canvas.write_to(box.x() + 116, baseline, str(track.value), sans(36, bold=True), colour)
    canvas.words[-2:] = [f"{track.label} {track.value}"]
    left, top, width = box.x() + 128, baseline - 22, box.width() - 128
    if most > _MOST_PIPS:
        pitch = width / most
        draw(painter, slab(left, top, width, 22, 3), None, 1.5, NIGHT.faint)
        draw(painter, slab(left, top, pitch * track.value, 22, 3), NIGHT.brass, 0)
        if track.just_lost:
            _cross_out(canvas, QRectF(left + pitch * track.value, top, pitch * track.just_lost, 22))
        return
    pitch = min(23, width / most)
    for index in range(most):
        x = left + index * pitch
        if index < track.value:
            draw(painter, slab(x, top, pitch - 5, 22, 3), NIGHT.brass, 0)
        elif index < track.value + track.just_lost:
            _cross_out(canvas, QRectF(x, top, pitch - 5, 22))
        else:
            draw(painter, slab(x, top, pitch - 5, 22, 3), None, 1.5, NIGHT.faint)


def _cross_out(canvas: Canvas, box: QRectF) -> None:
    painter, inset = canvas.painter, min(4, box.width() / 4)
    painter.setPen(pen(NIGHT.warning, 1.8))
    painter.setBrush(tint(NIGHT.wax, 0.6))
    painter.drawRoundedRect(box, 3, 3)
    cross = box.adjusted(inset, 5, -inset, -5)
    painter.drawLine(cross.topLeft(), cross.bottomRight())
    painter.drawLine(cross.topRight(), cross.bottomLeft())
