"""The drawing of a ship follows all that it is told, and the sea fight's picture follows her."""

from dataclasses import replace

import pytest

from quarterdeck_desktop.art.ships.ship import picture_of
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM
from quarterdeck_rules.player_view import Gauge
from quarterdeck_rules.ship.tables import ship_tables

NATIONS = ("British", "Spanish", "French", "Dutch", "Portuguese", "Danish", "Atlantean")


def pixels(figure):
    picture = picture_of(figure, 8)
    return bytes(picture.constBits())


@pytest.mark.parametrize("masts", range(4))
def test_no_ship_is_cut_off_by_the_edge_of_her_picture(qapp, masts):
    for kind in ship_tables().types:
        picture = picture_of(replace(EMBLEM, masts=masts, type=kind), 4)
        right, bottom = picture.width() - 1, picture.height() - 1
        rim = [(x, y) for x in (0, right) for y in range(bottom)] + [(x, 0) for x in range(right)]
        assert max(picture.pixelColor(*spot).alpha() for spot in rim) < 40, kind


def test_each_rig_flag_and_kind_of_damage_looks_different(qapp):
    figures = [
        *(replace(EMBLEM, type=kind) for kind in ("Brig", "Schooner", "Galley", "Junk")),
        *(replace(EMBLEM, black_flag=False, nation=nation) for nation in NATIONS),
        *(
            replace(EMBLEM, **{track: Gauge("", left, 20)})
            for track in ("hull", "sails", "guns")
            for left in (19, 10, 0)
        ),
    ]
    assert len(set(map(pixels, figures))) == len(figures)
