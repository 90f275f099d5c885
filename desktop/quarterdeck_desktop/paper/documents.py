"""Each scene as a document: black and a little red, on whatever colour the paper is."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPagedPaintDevice, QPainter

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.games.company.round_robin import MOST_SPOKES, paint_round_robin
from quarterdeck_desktop.paper.page_writer import CENTRE, RIGHT, Column, PageWriter, face
from quarterdeck_desktop.theme import NIGHT, by_night
from quarterdeck_desktop.widgets.ship_drawing import paint_ship
from quarterdeck_rules.company.view import ArticlesScene, WantedScene
from quarterdeck_rules.core.words import counted, roman
from quarterdeck_rules.player_view import (
    CharacterScene,
    DivisionScene,
    Gauge,
    RecapScene,
    Row,
    Scene,
    ShipFigure,
    ShipScene,
    TableScene,
)
from quarterdeck_rules.squad.view import SeaScene, SheetScene

_LEDGER = (Column(0.42), Column(0.34), Column(0.24, RIGHT))
_BLANK_LINES = 4


@by_night()
def set_down(device: QPagedPaintDevice, scenes: Sequence[Scene]) -> None:
    """Prints the scenes, each from the top of a page."""
    page = PageWriter(device)
    for scene in scenes:
        page.new_page()
        _DOCUMENTS[type(scene)](page, scene)
    painter = QPainter()
    if not painter.begin(device):
        raise StorageError("The printer could not be started.")
    try:
        page.finish(painter)
    finally:
        painter.end()


def _rows(
    page: PageWriter, heading: str, rows: Sequence[Row], headings: Sequence[str] = ()
) -> None:
    if rows:
        page.heading(heading)
        page.table(_LEDGER, [(row.label, row.aside, row.value) for row in rows], headings)


def _gauge(gauge: Gauge) -> Row:
    return Row(gauge.label, f"{gauge.value} of {gauge.full}")


def _dice(dice: Sequence[tuple[str, int]]) -> list[Row]:
    return [Row(name, f"d{sides}") for name, sides in dice]


def _room_to_write(page: PageWriter) -> None:
    page.heading("Notes")
    page.table([Column(1)], [[""]] * _BLANK_LINES)


def _draw_ship(page: PageWriter, figure: ShipFigure) -> None:
    def wash(painter: QPainter, box: QRectF) -> None:
        painter.setOpacity(0.55)
        paint_ship(painter, box, figure)
        painter.setOpacity(1)

    page.drawing(680, wash)


def _ship(page: PageWriter, scene: ShipScene) -> None:
    figure = scene.figure
    page.title(f"The {scene.name}", scene.description)
    _draw_ship(page, figure)
    _rows(page, "The ship", [*map(_gauge, (figure.hull, figure.sails, figure.guns)), *scene.rows])
    _rows(page, "Her skills", scene.skills)


def _character(page: PageWriter, scene: CharacterScene) -> None:
    page.title(scene.name, scene.description)
    page.text(scene.story, face(italic=True))
    _rows(page, "Particulars", (*scene.facts, *scene.characteristics))
    _rows(page, "Skills", scene.skills)
    _room_to_write(page)


def _squad_character(page: PageWriter, scene: SheetScene) -> None:
    who = scene.sheet
    page.title(who.name, who.concept)
    page.text(" · ".join(filter(None, (who.facts, who.state))), face(), CENTRE)
    _rows(page, "Particulars", [_gauge(who.hp), *_dice(who.aspects)])
    _rows(page, "Stuff", who.stuff)
    _rows(page, "Gear", scene.gear)
    _room_to_write(page)


def _squad_ships(page: PageWriter, scene: SeaScene) -> None:
    for vessel in scene.vessels:
        if vessel.hp:
            page.new_page()
            page.title(f"The {vessel.name}", vessel.about)
            _draw_ship(page, vessel.figure)
            _rows(page, "The ship", [_gauge(vessel.hp), *_dice(vessel.dice)])


def _articles(page: PageWriter, scene: ArticlesScene) -> None:
    page.title(f"Articles of the {scene.ship}", scene.agreed)
    clauses = [(f"{roman(number)}.", clause) for number, clause in enumerate(scene.clauses, 1)]
    page.table((Column(0.09), Column(0.91)), clauses, size=52, ruled=False)
    page.space(40)
    page.drawing(900, lambda painter, box: paint_round_robin(painter, box, scene))
    if others := scene.signatures[MOST_SPOKES:]:
        page.heading("Also signed")
        padded = [*others, "", ""]
        threes = [padded[n : n + 3] for n in range(0, len(others), 3)]
        page.table([Column(1 / 3)] * 3, threes, ruled=False)
    if scene.marks:
        page.text(
            f"and {counted(scene.marks, 'hand')} more, by their marks", face(italic=True), CENTRE
        )


def _pay_list(page: PageWriter, scene: DivisionScene) -> None:
    page.title(f"The {scene.name}, shared out", f"{scene.a_share} {scene.unit}")
    _rows(page, "The account", scene.account)
    _rows(page, "Paid", scene.pay, ("Name", "Office", "Paid"))


def _wanted(page: PageWriter, scene: WantedScene) -> None:
    page.space(200)
    page.double_rule()
    page.text("By order of the Crown", face(72, italic=True), CENTRE)
    page.text("WANTED", face(340, bold=True), CENTRE, NIGHT.wax)
    page.text("FOR PIRACY", face(130, bold=True), CENTRE)
    page.double_rule()
    page.space(90)
    page.text(scene.name, face(190 if len(scene.name) < 24 else 110, bold=True), CENTRE)
    page.text(scene.description, face(72, italic=True), CENTRE)
    page.space(70)
    page.text("\n".join(scene.deeds), face(62), CENTRE)
    page.space(110)
    page.double_rule()
    page.text(scene.reward, face(300, bold=True), CENTRE, NIGHT.wax)
    page.text(scene.terms, face(60, italic=True), CENTRE)
    page.double_rule()


def _table(page: PageWriter, scene: TableScene) -> None:
    page.title(scene.title, scene.about)
    page.table(
        (Column(0.07), Column(0.83), Column(0.1, RIGHT)), scene.rows, scene.headings, size=38
    )


def _recap(page: PageWriter, scene: RecapScene) -> None:
    page.title(scene.title)
    for day, texts in scene.days:
        page.heading(day)
        paragraphs = [[part] for text in texts for part in text.split("\n") if part.strip()]
        page.table([Column(1)], paragraphs, ruled=False)


_DOCUMENTS: Mapping[type[Scene], Callable[[PageWriter, Any], None]] = {
    ShipScene: _ship,
    CharacterScene: _character,
    SheetScene: _squad_character,
    SeaScene: _squad_ships,
    ArticlesScene: _articles,
    DivisionScene: _pay_list,
    WantedScene: _wanted,
    TableScene: _table,
    RecapScene: _recap,
}
