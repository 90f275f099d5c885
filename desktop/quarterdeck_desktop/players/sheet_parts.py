"""The parts of a character's sheet, in ink, and how they are poured into its columns."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont

from quarterdeck_desktop.art.brushes import pen, tint
from quarterdeck_desktop.art.frames import paint_gear, paint_pool, paint_track
from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, band
from quarterdeck_desktop.players.wrapping import lines_of
from quarterdeck_desktop.theme import NIGHT, serif
from quarterdeck_rules.core.model import clamp
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.player_view import Belonging, Gauge, Hurt, Skill

HEADING = 50
_LINE, _GEAR_ACROSS = 39, 3


class Block(Record):
    height: float
    paint: Callable[[QRectF], object]


class Section(Record):
    title: str
    blocks: Sequence[Block]
    figure: str = ""
    hint: str = ""

    @property
    def height(self) -> float:
        return (HEADING if self.title else 0) + sum(block.height for block in self.blocks)


Placed = list[tuple[Block, QRectF]]


def pour(canvas: Canvas, box: QRectF, sections: Iterable[Section]) -> tuple[Placed, list[Section]]:
    """Fills a column from the top. Gives what was placed, and what is left over."""
    placed: Placed = []
    waiting, y = [section for section in sections if section.blocks], 0.0
    while waiting:
        section, fit = waiting[0], 0
        while fit < len(section.blocks):
            height = replace(section, blocks=section.blocks[: fit + 1]).height
            # An empty column takes one block however tall, or the pages would never end.
            if y + height > box.height() + 1 and (placed or fit):
                break
            fit += 1
        heading = [Block(HEADING, partial(_heading, canvas, section))] if section.title else []
        for block in (*heading, *section.blocks[:fit]) if fit else ():
            placed.append((block, band(box, y, block.height)))
            y += block.height
        if rest := section.blocks[fit:]:
            return placed, [replace(section, blocks=rest), *waiting[1:]]
        waiting.pop(0)
    return placed, []


def small_capitals(pixels: int) -> QFont:
    font = serif(pixels, bold=True)
    font.setCapitalization(QFont.Capitalization.SmallCaps)
    return font


def _heading(canvas: Canvas, section: Section, box: QRectF) -> None:
    y = box.bottom() - 11
    font = serif(SMALLEST, italic=True) if section.hint else serif(36, bold=True)
    start = canvas.write(box.x(), y, section.title, small_capitals(38), NIGHT.wax) + 12
    end = canvas.write_to(box.right(), y, section.hint or section.figure, font, NIGHT.ink) - 12
    for up, weight in ((11, 1.6), (6, 0.8)):
        rule = QRectF(start, y - up, max(0, end - start), weight)
        canvas.painter.fillRect(rule, QColor(NIGHT.wax))


def skill_rows(canvas: Canvas, skills: Sequence[Skill], pitch: float) -> list[Block]:
    font = serif(clamp(round(pitch * 0.6), SMALLEST, 38), bold=True)
    names = max((canvas.width_of(skill.name, font) for skill in skills), default=0)
    plain, most_dice = serif(font.pixelSize()), max((len(s.dice) for s in skills), default=0)
    ranks = max((canvas.width_of(s.rank, plain) for s in skills if s.dice), default=0)

    def paint(number: int, skill: Skill, box: QRectF) -> None:
        if number % 2 == 0:
            canvas.painter.fillRect(box.adjusted(-8, 0, 6, 0), tint(NIGHT.spar, 0.14))
        y, room = box.center().y() + font.pixelSize() * 0.3, min(names, box.width() * 0.6)
        canvas.write(box.x(), y, skill.name, font, NIGHT.ink, room + 2)
        x = box.x() + room + 12
        # On a narrow card a handful of dice say enough.
        if box.width() > 440 or most_dice < 3:
            canvas.write(x, y, skill.rank, plain, NIGHT.faint_ink)
            x += ranks
        paint_pool(canvas.painter, box.adjusted(x + 8 - box.x(), 2, 0, -2), skill.dice)
        canvas.words += [skill.pick_up] if skill.pick_up else []

    return [Block(pitch, partial(paint, number, skill)) for number, skill in enumerate(skills)]


def track(canvas: Canvas, gauge: Gauge, *, drops: bool) -> Section:
    def paint(box: QRectF) -> None:
        marks = box.adjusted(0, 6, 0, -8)
        paint_track(canvas.painter, marks, gauge.value, gauge.full, drops=drops)

    return Section(gauge.label, [Block(58, paint)], f"{figure(gauge.value)} of {gauge.full}")


def hurt_box(canvas: Canvas, hurt: Hurt, width: float) -> Block:
    """An injury in a red box. An old scar is only a line."""
    if not hurt.effect:
        return line(canvas, hurt.name, serif(34, italic=True))
    room, indent = width - 26, min(96, 48 * len(hurt.dice)) + (6 if hurt.dice else 0)
    large, small = canvas.fitting(hurt.name, room, 40, SMALLEST), serif(SMALLEST)
    name = lines_of(hurt.name, large, int(room))[:2]
    effect = lines_of(hurt.effect, small, int(room - indent))

    def paint(box: QRectF) -> None:
        canvas.painter.setPen(pen(NIGHT.wax, 1.2))
        canvas.painter.setBrush(tint(NIGHT.challenge, 0.22))
        canvas.painter.drawRoundedRect(box.adjusted(0, 5, 0, -5), 4, 4)
        x, y = box.x() + 16, box.y() + 46
        for text in name:
            canvas.write(x, y, text.strip(), large, NIGHT.wax)
            y += _LINE
        paint_pool(canvas.painter, QRectF(x, y - 28, max(0, indent - 6), 48), hurt.dice)
        for number, text in enumerate(effect):
            canvas.write(x + indent, y + 7 + number * _LINE, text.strip(), small, NIGHT.ink)

    return Block(40 + _LINE * (len(name) + len(effect)), paint)


def line(canvas: Canvas, text: str, font: QFont, colour: str = NIGHT.ink) -> Block:
    def paint(box: QRectF) -> None:
        canvas.write(box.x(), box.bottom() - 9, text, font, colour, box.width() + 2)

    return Block(max(_LINE, font.pixelSize() + 5), paint)


def prose(canvas: Canvas, text: str, width: float) -> list[Block]:
    font = serif(canvas.sized(SMALLEST), italic=True)
    return [line(canvas, each.rstrip(), font) for each in lines_of(text, font, int(width) - 8)]


def described(canvas: Canvas, items: Iterable[Belonging], width: float) -> list[Block]:
    blocks = []
    for item in items:
        blocks.append(line(canvas, item.name, serif(36, bold=True)))
        blocks += prose(canvas, item.about, width) if item.about else []
    return blocks


def gear_rows(canvas: Canvas, gear: Sequence[Belonging], width: float) -> list[Block]:
    """Draws gear a few abreast, over its name, and under each row says what it helps with."""
    font, blocks = serif(SMALLEST), []
    while gear:
        fitting = (n for n in range(_GEAR_ACROSS, 1, -1) if _fit(canvas, gear[:n], font, width))
        abreast = next(fitting, 1)
        row, gear = gear[:abreast], gear[abreast:]
        height = 136 if any(item.damage for item in row) else 106
        blocks.append(Block(height, partial(_pictured, canvas, row, font)))
        for item in row:
            blocks += prose(canvas, f"{item.name}: {item.about}", width) if item.about else []
    return blocks


def _fit(canvas: Canvas, gear: Sequence[Belonging], font: QFont, width: float) -> bool:
    return sum(max(160, canvas.width_of(item.name, font)) + 16 for item in gear) <= width


def _pictured(canvas: Canvas, gear: Sequence[Belonging], font: QFont, box: QRectF) -> None:
    widths = [max(160, canvas.width_of(item.name, font)) for item in gear]
    x = box.x()
    for item, width in zip(gear, widths, strict=True):
        cell = QRectF(x, box.y(), box.width() * width / sum(widths), box.height())
        paint_gear(canvas.painter, band(cell, 2, 68), item.weapon or item.name)
        canvas.write_centred(cell, box.y() + 96, item.name, font, NIGHT.ink)
        damage = item.damage.lower()
        canvas.write_centred(cell, box.y() + 127, damage, serif(SMALLEST, italic=True), NIGHT.wax)
        x = cell.right()
