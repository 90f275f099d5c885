"""The party: a card for each, with what a player needs to take a turn."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF

from quarterdeck_desktop.art.frames import paint_track
from quarterdeck_desktop.art.medallion import paint_medallion
from quarterdeck_desktop.art.parchment import grain
from quarterdeck_desktop.players import sheet_parts as parts
from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, below, cells
from quarterdeck_desktop.players.characters import paint_characteristics
from quarterdeck_desktop.players.sheet_parts import Block, Section
from quarterdeck_desktop.theme import NIGHT, serif
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.player_view import CharacterScene, Gauge, PartyScene

MEMBERS_A_PAGE = 8
_TALL = 640


def paint_party(canvas: Canvas, scene: PartyScene) -> None:
    members = canvas.paged(scene.members, MEMBERS_A_PAGE)
    down = ceil(len(members) / (2 if canvas.upright else 4))
    across, room = ceil(len(members) / down), canvas.whole.adjusted(-50, -24, 50, 20)
    inset = max(0, room.width() - across * 620) / 2
    boxes = cells(room.adjusted(inset, 0, -inset, 0), across, down, gutter=18)
    for box, member in zip(boxes, members, strict=False):
        canvas.panel(box, NIGHT.paper, NIGHT.spar)
        canvas.painter.fillRect(box.adjusted(4, 4, -4, -4), grain())
        _card(canvas, box.adjusted(18, 12, -16, -8), member)


def _card(canvas: Canvas, box: QRectF, member: CharacterScene) -> None:
    """Has room for the best of someone's skills. Their own sheet has the rest."""
    is_tall, bold, italic = (
        box.height() > _TALL,
        serif(SMALLEST, bold=True),
        serif(SMALLEST, italic=True),
    )
    body, lines = below(box, _head(canvas, box, member, is_tall=is_tall)), 2 if is_tall else 1
    above = [
        Block(38, partial(_short_track, canvas, g, not n)) for n, g in enumerate(member.tracks)
    ]
    hurts = [hurt for hurt in member.hurts if hurt.effect][:lines]
    above += [parts.line(canvas, hurt.name, bold, NIGHT.wax) for hurt in hurts]
    if is_tall and member.characteristics:
        above.append(Block(112, partial(paint_characteristics, canvas, member.characteristics)))
    arms = [gear for gear in member.gear if gear.weapon][:lines]
    under = [parts.line(canvas, f"{g.name}: {g.damage.lower()}", italic) for g in arms]
    if is_tall:
        under += [parts.line(canvas, f"{r.value} {r.label}", bold) for r in member.figures[:1]]
    pitch, room = 48 if is_tall else 40, body.height() - sum(b.height for b in (*above, *under))
    skills = [] if is_tall else [each for each in member.characteristics if each.dice]
    skills += sorted(member.skills, key=lambda skill: -skill.strength)
    rows = parts.skill_rows(canvas, skills[: max(0, int(room // pitch))], pitch)
    story = parts.prose(canvas, member.story, body.width()) if member.story else []
    if sum(block.height for block in (*rows, *story)) + 16 <= room:
        under += [Block(16, lambda _: None), *story]
    for block, place in parts.pour(canvas, body, [Section("", [*above, *rows, *under])])[0]:
        block.paint(place)


def _head(canvas: Canvas, box: QRectF, member: CharacterScene, *, is_tall: bool) -> float:
    """Paints the portrait over the name, or on a short card beside it. Returns where they end."""
    side = 170 if is_tall else 88
    face = QRectF(box.center().x() - side / 2 if is_tall else box.x() - 4, box.y(), side, side)
    paint_medallion(canvas.painter, face, member.name, member.portrait, canvas.pictures)
    room = below(box, face.bottom()) if is_tall else box.adjusted(side + 6, -4, 0, 0)
    about, ink = (member.state, NIGHT.wax) if member.state else (member.office, NIGHT.faint_ink)
    for down, text, font, colour in (
        (44, member.name, canvas.fitting(member.name, room.width(), 48, SMALLEST), NIGHT.ink),
        (80, about, serif(SMALLEST, italic=True), ink),
    ):
        if is_tall:
            canvas.write_centred(room, room.y() + down, text, font, colour)
        else:
            canvas.write(room.x(), room.y() + down, text, font, colour, room.width() + 2)
    return room.y() + 94


def _short_track(canvas: Canvas, gauge: Gauge, drops: bool, box: QRectF) -> None:
    y, font = box.bottom() - 9, serif(SMALLEST, bold=True)
    end = canvas.write(box.x(), y, f"{gauge.label} {figure(gauge.value)}", font, NIGHT.ink)
    marks = box.adjusted(max(156, end + 8 - box.x()), 5, 0, -5)
    paint_track(canvas.painter, marks, gauge.value, gauge.full, drops=drops)
