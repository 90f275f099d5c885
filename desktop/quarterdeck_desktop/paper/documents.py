"""Each scene as a document: black and a little red, on whatever colour the paper is."""

from collections.abc import Sequence
from functools import partial

from quarterdeck_desktop.art.chart.inks import PRINT
from quarterdeck_desktop.art.chart.vignette import paint_track
from quarterdeck_desktop.paper.characters import write_character
from quarterdeck_desktop.paper.gazetteer import write_gazetteer
from quarterdeck_desktop.paper.kinds import Documents
from quarterdeck_desktop.paper.page_writer import RIGHT, Column, PageWriter, flattened
from quarterdeck_desktop.widgets.ship_drawing import paint_ship
from quarterdeck_rules.player_view import (
    CharacterScene,
    DivisionScene,
    Gauge,
    GazetteerScene,
    RecapScene,
    Row,
    ShipFigure,
    ShipScene,
    TableScene,
)

_LEDGER = (Column(0.42), Column(0.34), Column(0.24, RIGHT))

_TRACK_HEIGHT = 700


def write_rows(
    page: PageWriter, heading: str, rows: Sequence[Row], headings: Sequence[str] = ()
) -> None:
    if rows:
        page.heading(heading)
        page.table(_LEDGER, [(row.label, row.aside, row.value) for row in rows], headings)


def gauge_row(gauge: Gauge) -> Row:
    return Row(gauge.label, f"{gauge.value} of {gauge.full}")


def draw_ship(page: PageWriter, figure: ShipFigure) -> None:
    page.drawing(680, flattened(partial(paint_ship, figure=figure)))


def _ship(page: PageWriter, scene: ShipScene) -> None:
    figure = scene.figure
    page.title(f"The {scene.name}", scene.description)
    draw_ship(page, figure)
    write_rows(
        page, "The ship", [*map(gauge_row, (figure.hull, figure.sails, figure.guns)), *scene.rows]
    )
    write_rows(page, "Her skills", scene.skills)


def _pay_list(page: PageWriter, scene: DivisionScene) -> None:
    page.title(f"The {scene.name}, shared out", f"{scene.a_share} {scene.unit}")
    write_rows(page, "The account", scene.account)
    write_rows(page, "Paid", scene.pay, ("Name", "Office", "Paid"))


def _table(page: PageWriter, scene: TableScene) -> None:
    page.title(scene.title, scene.about)
    page.table(
        (Column(0.07), Column(0.83), Column(0.1, RIGHT)), scene.rows, scene.headings, size=38
    )


def _recap(page: PageWriter, scene: RecapScene) -> None:
    page.title(scene.title)
    if sailed := scene.sailed:
        page.drawing(_TRACK_HEIGHT, lambda painter, box: paint_track(painter, box, sailed, PRINT))
    for day, texts in scene.days:
        page.heading(day)
        paragraphs = [[part] for text in texts for part in text.split("\n") if part.strip()]
        page.table([Column(1)], paragraphs, ruled=False)


DOCUMENTS: Documents = {
    ShipScene: _ship,
    CharacterScene: write_character,
    DivisionScene: _pay_list,
    TableScene: _table,
    RecapScene: _recap,
    GazetteerScene: write_gazetteer,
}
