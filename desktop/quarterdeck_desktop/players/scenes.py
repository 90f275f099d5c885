"""The sheets and prizes that more than one game has."""

from math import ceil

from PySide6.QtCore import QRectF

from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, Painters, band, below, cells
from quarterdeck_desktop.theme import NIGHT, sans, serif
from quarterdeck_desktop.widgets.gauges import paint_bar
from quarterdeck_desktop.widgets.ship_drawing import paint_ship
from quarterdeck_rules.player_view import (
    CharacterScene,
    DivisionScene,
    PartyScene,
    PrizeScene,
    ShipScene,
)

MEMBERS_A_PAGE = 8


def _ship(canvas: Canvas, scene: ShipScene) -> None:
    left, right, figure = canvas.left, canvas.right, scene.figure
    canvas.heading("The ", scene.name, scene.description)
    paint_ship(canvas.painter, left.adjusted(0, 180, 0, -220), figure)
    for up, track in zip((145, 78, 11), (figure.hull, figure.sails, figure.guns), strict=True):
        y = left.bottom() - up
        canvas.write(left.x(), y, track.label, sans(38), NIGHT.text)
        bar = QRectF(left.x() + 130, y - 22, left.width() - 300, 20)
        paint_bar(canvas.painter, bar, track.value / max(1, track.full))
        canvas.write_to(left.right(), y, f"{track.value} / {track.full}", sans(38), NIGHT.text)
    end = canvas.rows(band(right, 0, max(228, canvas.sized(57) * 3)), scene.rows)
    canvas.rows(below(right, end + 40), scene.skills, large=True)


def _character(canvas: Canvas, scene: CharacterScene) -> None:
    left, right = canvas.left, canvas.right
    canvas.heading(scene.name, "", scene.description)
    y, font = left.y() + 180, serif(canvas.sized(42), italic=True)
    if scene.story:
        story = band(left, 190, 330)
        for _, words, _ in canvas.flow_text(story, [("", scene.story)], font, 0):
            y = canvas.paragraph(story, words, font, NIGHT.text) + 30
        # The facts stay where they are as the story's pages turn.
        y = story.bottom() + 30 if canvas.pages > 1 else y
    canvas.rows(below(left, y), scene.facts)
    narrow = right.width() * 0.42
    canvas.rows(right.adjusted(0, 0, narrow - right.width(), 0), scene.characteristics, large=True)
    canvas.rows(right.adjusted(narrow + 50, 0, 0, 0), scene.skills, large=True)


def _party(canvas: Canvas, scene: PartyScene) -> None:
    members = canvas.paged(scene.members, MEMBERS_A_PAGE)
    most = 2 if canvas.upright or len(members) == 4 else 4
    down = ceil(len(members) / most)
    across = ceil(len(members) / down)
    for box, member in zip(cells(canvas.whole, across, down), members, strict=False):
        canvas.panel(box)
        inner = box.adjusted(26, 14, -26, -14)
        canvas.write(
            inner.x(),
            inner.y() + 56,
            member.name,
            canvas.fitting(member.name, inner.width(), 60),
            NIGHT.text,
            inner.width() + 2,
        )
        canvas.write(
            inner.x(), inner.y() + 104, member.office, sans(SMALLEST), NIGHT.quiet, inner.width()
        )
        # The card has room for the first few. A character's own sheet has the rest.
        rows, box = (*member.facts, *member.characteristics), below(inner, inner.y() + 124)
        canvas.rows(box, rows[: max(1, int(box.height() // canvas.sized(56)))])


def _prize(canvas: Canvas, scene: PrizeScene) -> None:
    canvas.heading("The ", scene.name, scene.description)
    paint_ship(canvas.painter, canvas.left.adjusted(0, 230, 0, -90), scene.figure)
    canvas.rows(canvas.right.adjusted(0, 0 if canvas.upright else 230, 0, 0), scene.rows)


def _division(canvas: Canvas, scene: DivisionScene) -> None:
    left, right = canvas.left, canvas.right
    canvas.title(left, "The ", scene.name)
    canvas.write(left.x(), left.y() + 166, "is shared out", serif(84, bold=True), NIGHT.text)
    paint_ship(canvas.painter, left.adjusted(0, 410, 0, 0), scene.figure)
    height = max(170, canvas.sized(57) * min(6, len(scene.account)))
    end = canvas.rows(band(right, -10, height), scene.account, reveal=True)
    with canvas.line():
        y, font = left.y() + 340, canvas.fitting(scene.a_share, left.width() * 0.55, 170)
        x = canvas.write(left.x(), y, scene.a_share, font, NIGHT.brass) + 18
        canvas.write(x, y, scene.unit, serif(54, bold=True), NIGHT.brass, left.right() - x + 80)
    canvas.rows(below(right, end + 36), scene.pay, large=True, reveal=True)


PAINTERS: Painters = {
    ShipScene: _ship,
    CharacterScene: _character,
    PartyScene: _party,
    PrizeScene: _prize,
    DivisionScene: _division,
}
