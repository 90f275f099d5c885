"""A character's sheet: a portrait in its frame, beside a paper."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath

from quarterdeck_desktop.art.brushes import pen, saved, tint
from quarterdeck_desktop.art.frames import paint_frame, paint_pool, paint_rosette
from quarterdeck_desktop.art.medallion import paint_medallion
from quarterdeck_desktop.art.parchment import paint_flourish, paint_ribbon, paint_sheet
from quarterdeck_desktop.players import sheet_parts as parts
from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, band, below, cells
from quarterdeck_desktop.players.sheet_parts import HEADING, Section
from quarterdeck_desktop.players.wrapping import lines_of
from quarterdeck_desktop.theme import NIGHT, sans, serif
from quarterdeck_rules.core.model import clamp
from quarterdeck_rules.player_view import CharacterScene, Skill

_TIGHTEST, _LOOSEST, _ROSETTES, _STORY_LINES = 42, 65, 140, 2
_BESIDE_THE_PAPER, _ABOVE_THE_PAPER = 600, 660


def paint_character(canvas: Canvas, scene: CharacterScene) -> None:
    room = canvas.whole.adjusted(-60, -34, 50, 20 if canvas.foot else 34)
    if canvas.upright:
        side = QRectF(room.center().x() - 350, room.y(), 700, _ABOVE_THE_PAPER)
        paper = below(room, side.bottom() + 16)
    else:
        side = QRectF(room.x(), room.y() - 10, _BESIDE_THE_PAPER, room.height() + 20)
        paper = room.adjusted(_BESIDE_THE_PAPER + 22, 0, 0, 0)
    _likeness(canvas, side, scene)
    paint_sheet(canvas.painter, paper)
    _particulars(canvas, paper.adjusted(58, 36, -56, -36), scene)


def _likeness(canvas: Canvas, box: QRectF, scene: CharacterScene) -> None:
    """The portrait over its ribbon, and under that the office and the purse."""
    painter, foot = canvas.painter, box.bottom() - (170 if scene.figures else 20)
    ribbon = QRectF(box.x(), foot - 204, box.width(), 136)
    oval = paint_frame(painter, QRectF(box.topLeft(), ribbon.topRight() + QPointF(0, 24)))
    window, reach = QPainterPath(), oval.height() * 0.69
    window.addEllipse(oval)
    with saved(painter):
        # The medallion's own rim falls outside the oval.
        painter.setClipPath(window)
        square = QRectF(
            oval.center() - QPointF(reach, reach), oval.center() + QPointF(reach, reach)
        )
        paint_medallion(painter, square, scene.name, scene.portrait, canvas.pictures)
        for width in (34, 20, 8):
            painter.strokePath(window, pen(tint(NIGHT.pitch, 0.16), width))
    paint_ribbon(painter, ribbon)
    _name(canvas, ribbon.adjusted(92, 0, -92, -27), scene.name)
    _office(canvas, band(box, foot - 62 - box.y(), 50), scene)
    if scene.figures:
        paint_flourish(painter, QRectF(box.x(), foot, box.width(), 24), NIGHT.spar)
    widths = [max(130, canvas.width_of(each.label, sans(34)) + 30) for each in scene.figures]
    x = box.x()
    for each, width in zip(scene.figures, widths, strict=True):
        cell = QRectF(x, foot, box.width() * width / sum(widths), 0)
        font = canvas.fitting(each.value, cell.width() - 12, 88, SMALLEST)
        canvas.write_centred(cell, foot + 104, each.value, font, NIGHT.bright_brass)
        canvas.write_centred(cell, foot + 152, each.label, sans(34), NIGHT.text)
        if x > box.x():
            painter.fillRect(QRectF(x, foot + 42, 1.5, 116), QColor(NIGHT.edge))
        x = cell.right()


def _name(canvas: Canvas, box: QRectF, name: str) -> None:
    """Writes it on one line as large as will go, or else small on two."""
    font = canvas.fitting(name, box.width(), 96, 48)
    if canvas.width_of(name, font) <= box.width():
        y = box.center().y() + font.pixelSize() * 0.29
        canvas.write_centred(box, y, name, font, NIGHT.ink)
        return
    for pixels in range(44, SMALLEST - 1, -4):
        if len(lines := lines_of(name, font := serif(pixels, bold=True), int(box.width()))) <= 2:
            break
    lines = [lines[0], "".join(lines[1:])] if lines[1:] else lines
    for number, text in enumerate(lines):
        y = box.center().y() + 13 + 44 * (number - (len(lines) - 1) / 2)
        canvas.write_centred(box, y, text.strip(), font, NIGHT.ink)


def _office(canvas: Canvas, box: QRectF, scene: CharacterScene) -> None:
    words = f"{scene.office} of the " if scene.ship else scene.office
    size = canvas.fitting(words + scene.ship, box.width(), 44, SMALLEST).pixelSize()
    plain, italic = serif(size), serif(size, bold=True, italic=True)
    width = canvas.width_of(words, plain) + canvas.width_of(scene.ship, italic)
    x, y = max(box.x(), box.center().x() - width / 2), box.bottom() - 8
    written = len(canvas.words)
    x = canvas.write(x, y, words, plain, NIGHT.text, box.width())
    canvas.write(x, y, scene.ship, italic, NIGHT.bright_brass, box.right() - x + 2)
    canvas.words[written:] = ["".join(canvas.words[written:])]


def _particulars(canvas: Canvas, box: QRectF, scene: CharacterScene) -> None:
    """Lays the paper out. What a turn needs comes first, and the rest goes overleaf."""
    font = serif(canvas.sized(40), italic=True)
    story = lines_of(scene.story, font, int(box.width()) - 60) if scene.story else []
    leading, rosettes = font.pixelSize() + 6, _ROSETTES if scene.characteristics else 0
    spare = box.height() - rosettes - HEADING - _TIGHTEST * len(scene.skills)
    at_the_head = story if len(story) <= _STORY_LINES and leading * len(story) <= spare else []
    top = box.y() + leading * len(at_the_head) + 8
    pages = _pages(canvas, box, top + rosettes, scene, "" if at_the_head else scene.story)
    if not (page := canvas.turn_to(len(pages))):
        for number, text in enumerate(at_the_head, 1):
            canvas.write_centred(box, box.y() + leading * number - 4, text.strip(), font, NIGHT.ink)
        paint_characteristics(canvas, scene.characteristics, band(box, top - box.y(), _ROSETTES))
    for block, place in pages[page]:
        block.paint(place)


def paint_characteristics(canvas: Canvas, ratings: Sequence[Skill], box: QRectF) -> None:
    """Paints them abreast, each as its die or on a rosette. Names with no room are shortened."""
    radius = (box.height() - 48) / 2
    label = parts.small_capitals(36 if radius > 40 and not canvas.upright else SMALLEST)
    widest = max((canvas.width_of(each.name, label) for each in ratings), default=0)
    for cell, each in zip(
        cells(box, len(ratings), gutter=4) if ratings else (), ratings, strict=True
    ):
        centre = QPointF(cell.center().x(), cell.y() + radius + 6)
        if each.dice:
            die = QRectF(0, 0, 2 * radius + 12, 2 * radius + 12)
            die.moveCenter(centre)
            paint_pool(canvas.painter, die, each.dice)
            canvas.words.append(each.rank)
        else:
            paint_rosette(canvas.painter, centre, radius)
            font = serif(round(radius * 1.22), bold=True)
            canvas.write_centred(cell, centre.y() + radius * 0.36, each.rank, font, NIGHT.paper)
        name = each.name if widest <= cell.width() else each.name[:3]
        canvas.write_centred(cell, cell.bottom() - 8, name, label, NIGHT.ink)


def _pages(
    canvas: Canvas, box: QRectF, top: float, scene: CharacterScene, story: str
) -> list[parts.Placed]:
    wide, narrow = box.width() * 0.52, box.width() * 0.44

    def columns(top: float) -> tuple[QRectF, QRectF]:
        room = below(box, top)
        return room.adjusted(0, 0, wide - box.width(), 0), room.adjusted(
            box.width() - narrow, 0, 0, 0
        )

    left, right = columns(top)
    gear = Section("Gear", parts.gear_rows(canvas, scene.gear, wide))
    under = gear.height if gear.blocks else 0
    room = left.height() - HEADING
    has_gear_under = room - under >= _TIGHTEST * len(scene.skills)
    room -= under if has_gear_under else 0
    pitch = clamp(int(room / max(1, len(scene.skills))), _TIGHTEST, _LOOSEST)
    skills = Section(
        scene.skills_title, parts.skill_rows(canvas, scene.skills, pitch), hint="dice to pick up"
    )
    first, over = parts.pour(canvas, left, [skills, gear] if has_gear_under else [skills])
    state = (
        [parts.line(canvas, scene.state, serif(40, bold=True), NIGHT.wax)] if scene.state else []
    )
    hurts = [parts.hurt_box(canvas, hurt, narrow) for hurt in scene.hurts]
    waiting = [
        Section("", state),
        *(parts.track(canvas, gauge, drops=not n) for n, gauge in enumerate(scene.tracks)),
        Section("Injuries" if hurts[1:] else "Injury", hurts),
        *over,
        *([] if has_gear_under else [Section("Gear", parts.gear_rows(canvas, scene.gear, narrow))]),
        Section("Talents", parts.described(canvas, scene.talents, narrow)),
        Section("Aboard", parts.described(canvas, scene.duties, narrow)),
        Section("Story", parts.prose(canvas, story, narrow) if story else []),
    ]
    second, waiting = parts.pour(canvas, right, waiting)
    pages = [first + second]
    while waiting:
        pages.append([])
        for column in columns(box.y()):
            placed, waiting = parts.pour(canvas, column, waiting)
            pages[-1] += placed
    return pages
