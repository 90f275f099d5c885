"""Each scene as a document: black and a little red, on whatever colour the paper is."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPagedPaintDevice, QPainter

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.paper.sheet import CENTRE, RIGHT, Column, Sheet, face
from quarterdeck_desktop.theme import NIGHT, by_night
from quarterdeck_desktop.widgets.round_robin import MOST_SPOKES, paint_round_robin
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
def set_down(device: QPagedPaintDevice, scenes: Sequence[Scene]) -> list[list[str]]:
    """Returns the words on each page."""
    painter = QPainter()
    if not painter.begin(device):
        raise StorageError("The printer could not be started.")
    try:
        sheet = Sheet(device, painter)
        for scene in scenes:
            sheet.new_page()
            _DOCUMENTS[type(scene)](sheet, scene)
        sheet.finish()
    finally:
        painter.end()
    return sheet.pages


def _rows(sheet: Sheet, heading: str, rows: Sequence[Row], headings: Sequence[str] = ()) -> None:
    if rows:
        sheet.heading(heading)
        sheet.table(_LEDGER, [(row.label, row.aside, row.value) for row in rows], headings)


def _gauge(gauge: Gauge) -> Row:
    return Row(gauge.label, f"{gauge.value} of {gauge.full}")


def _dice(dice: Sequence[tuple[str, int]]) -> list[Row]:
    return [Row(name, f"d{sides}") for name, sides in dice]


def _room_to_write(sheet: Sheet) -> None:
    sheet.heading("Notes")
    sheet.table([Column(1)], [[""]] * _BLANK_LINES)


def _draw_ship(sheet: Sheet, figure: ShipFigure) -> None:
    def wash(painter: QPainter, box: QRectF) -> None:
        painter.setOpacity(0.55)
        paint_ship(painter, box, figure)
        painter.setOpacity(1)

    sheet.drawing(680, wash)


def _ship(sheet: Sheet, scene: ShipScene) -> None:
    figure = scene.figure
    sheet.title(f"The {scene.name}", scene.description)
    _draw_ship(sheet, figure)
    _rows(sheet, "The ship", [*map(_gauge, (figure.hull, figure.sails, figure.guns)), *scene.rows])
    _rows(sheet, "Her skills", scene.skills)


def _character(sheet: Sheet, scene: CharacterScene) -> None:
    sheet.title(scene.name, scene.description)
    sheet.text(scene.story, face(italic=True))
    _rows(sheet, "Particulars", (*scene.facts, *scene.characteristics))
    _rows(sheet, "Skills", scene.skills)
    _room_to_write(sheet)


def _squad_character(sheet: Sheet, scene: SheetScene) -> None:
    who = scene.sheet
    sheet.title(who.name, who.concept)
    sheet.text(" · ".join(filter(None, (who.facts, who.state))), face(), CENTRE)
    _rows(sheet, "Particulars", [_gauge(who.hp), *_dice(who.aspects)])
    _rows(sheet, "Stuff", who.stuff)
    _rows(sheet, "Gear", scene.gear)
    _room_to_write(sheet)


def _squad_ships(sheet: Sheet, scene: SeaScene) -> None:
    for vessel in scene.vessels:
        if vessel.hp:
            sheet.new_page()
            sheet.title(f"The {vessel.name}", vessel.about)
            _draw_ship(sheet, vessel.figure)
            _rows(sheet, "The ship", [_gauge(vessel.hp), *_dice(vessel.dice)])


def _articles(sheet: Sheet, scene: ArticlesScene) -> None:
    sheet.title(f"Articles of the {scene.ship}", scene.agreed)
    clauses = [(f"{roman(number)}.", clause) for number, clause in enumerate(scene.clauses, 1)]
    sheet.table((Column(0.09), Column(0.91)), clauses, size=52, ruled=False)
    sheet.space(40)
    sheet.drawing(900, lambda painter, box: paint_round_robin(painter, box, scene))
    if others := scene.signatures[MOST_SPOKES:]:
        sheet.heading("Also signed")
        padded = [*others, "", ""]
        threes = [padded[n : n + 3] for n in range(0, len(others), 3)]
        sheet.table([Column(1 / 3)] * 3, threes, ruled=False)
    if scene.marks:
        sheet.text(
            f"and {counted(scene.marks, 'hand')} more, by their marks", face(italic=True), CENTRE
        )


def _pay_list(sheet: Sheet, scene: DivisionScene) -> None:
    sheet.title(f"The {scene.name}, shared out", f"{scene.a_share} {scene.unit}")
    _rows(sheet, "The account", scene.account)
    _rows(sheet, "Paid", scene.pay, ("Name", "Office", "Paid"))


def _wanted(sheet: Sheet, scene: WantedScene) -> None:
    sheet.space(200)
    sheet.double_rule()
    sheet.text("By order of the Crown", face(72, italic=True), CENTRE)
    sheet.text("WANTED", face(340, bold=True), CENTRE, NIGHT.wax)
    sheet.text("FOR PIRACY", face(130, bold=True), CENTRE)
    sheet.double_rule()
    sheet.space(90)
    sheet.text(scene.name, face(190 if len(scene.name) < 24 else 110, bold=True), CENTRE)
    sheet.text(scene.description, face(72, italic=True), CENTRE)
    sheet.space(70)
    sheet.text("\n".join(scene.deeds), face(62), CENTRE)
    sheet.space(110)
    sheet.double_rule()
    sheet.text(scene.reward, face(300, bold=True), CENTRE, NIGHT.wax)
    sheet.text(scene.terms, face(60, italic=True), CENTRE)
    sheet.double_rule()


def _table(sheet: Sheet, scene: TableScene) -> None:
    sheet.title(scene.title, scene.about)
    sheet.table(
        (Column(0.07), Column(0.83), Column(0.1, RIGHT)), scene.rows, scene.headings, size=38
    )


def _recap(sheet: Sheet, scene: RecapScene) -> None:
    sheet.title(scene.title)
    for day, texts in scene.days:
        sheet.heading(day)
        paragraphs = [[part] for text in texts for part in text.split("\n") if part.strip()]
        sheet.table([Column(1)], paragraphs, ruled=False)


_DOCUMENTS: Mapping[type[Scene], Callable[[Sheet, Any], None]] = {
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
