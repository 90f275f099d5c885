"""This game's scenes on paper."""

from collections.abc import Sequence

from quarterdeck_desktop.paper.documents import draw_ship, gauge_row, write_rows
from quarterdeck_desktop.paper.kinds import Documents
from quarterdeck_desktop.paper.page_writer import PageWriter
from quarterdeck_rules.player_view import (
    Row,
)
from quarterdeck_rules.squad.view import SeaScene


def _dice(dice: Sequence[tuple[str, int]]) -> list[Row]:
    return [Row(name, f"d{sides}") for name, sides in dice]


def _squad_ships(page: PageWriter, scene: SeaScene) -> None:
    for vessel in scene.vessels:
        if vessel.hp:
            page.new_page()
            page.title(f"The {vessel.name}", vessel.about)
            draw_ship(page, vessel.figure)
            write_rows(page, "The ship", [gauge_row(vessel.hp), *_dice(vessel.dice)])


DOCUMENTS: Documents = {SeaScene: _squad_ships}
