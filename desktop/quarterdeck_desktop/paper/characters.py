"""A character's sheet on paper, with room for a pencil."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from quarterdeck_desktop.art.frames import paint_pool, paint_track
from quarterdeck_desktop.art.medallion import paint_medallion
from quarterdeck_desktop.paper.page_writer import CENTRE, Column, PageWriter, face, flattened
from quarterdeck_desktop.theme import NIGHT
from quarterdeck_desktop.widgets.text import write_line
from quarterdeck_rules.player_view import Belonging, CharacterScene, Gauge, Skill

_PORTRAIT, _ROW, _GUTTER = 400, 84, 90
_NAMED = (Column(0.38), Column(0.62))


def write_character(page: PageWriter, scene: CharacterScene) -> None:
    def portrait(painter: QPainter, box: QRectF) -> None:
        square = QRectF(box.center().x() - _PORTRAIT / 2, box.y(), _PORTRAIT, _PORTRAIT)
        paint_medallion(painter, square, scene.name, scene.portrait, page.pictures)

    page.drawing(_PORTRAIT, portrait)
    page.title(scene.name, f"{scene.office} of the {scene.ship}" if scene.ship else scene.office)
    page.text(scene.story, face(italic=True), CENTRE)
    figures = (f"{each.value} {each.label}" for each in scene.figures)
    page.text(" · ".join(filter(None, (*figures, scene.state))), face(bold=True), CENTRE)
    if ratings := scene.characteristics:
        page.space(20)
        page.text(
            " · ".join(f"{r.name} {r.rank}" for r in ratings),
            face(56, bold=True),
            CENTRE,
            NIGHT.wax,
        )
    page.space(24)
    for number, gauge in enumerate(scene.tracks):
        page.drawing(_ROW + 16, partial(_track, gauge, not number))
    if scene.skills:
        page.heading(f"{scene.skills_title}, and the dice to pick up")
    for first in range(0, len(scene.skills), 2):
        page.drawing(_ROW, partial(_skills, scene.skills[first : first + 2]))
    _listed(page, "Injuries", [Belonging(hurt.name, hurt.effect) for hurt in scene.hurts])
    _listed(page, "Gear", scene.gear)
    for heading, items in (("Talents", scene.talents), ("Aboard", scene.duties)):
        if items:
            _listed(page, heading, items)


def _listed(page: PageWriter, heading: str, items: Sequence[Belonging]) -> None:
    """Lists them, with a blank line for one more."""
    page.heading(heading)
    page.table(_NAMED, [*((item.name, item.in_full) for item in items), ("", "")])


def _track(gauge: Gauge, drops: bool, painter: QPainter, box: QRectF) -> None:
    words = f"{gauge.label}: {gauge.value} of {gauge.full}"
    write_line(
        painter, box.adjusted(0, 0, 480 - box.width(), 0), words, face(52, bold=True), NIGHT.ink
    )
    paint_track(painter, box.adjusted(490, 12, 0, -12), gauge.value, gauge.full, drops=drops)


def _skills(pair: Sequence[Skill], painter: QPainter, box: QRectF) -> None:
    width = (box.width() - _GUTTER) / 2
    for number, skill in enumerate(pair):
        cell = QRectF(box.x() + number * (width + _GUTTER), box.y(), width, box.height())
        write_line(
            painter,
            cell.adjusted(0, 0, -width * 0.52, 0),
            f"{skill.name} {skill.rank}",
            face(),
            NIGHT.ink,
        )
        pool = flattened(partial(paint_pool, dice=skill.dice))
        pool(painter, cell.adjusted(width * 0.5, 8, 0, -8))
        painter.fillRect(QRectF(cell.x(), cell.bottom(), width, 1.5), QColor(NIGHT.quiet))
