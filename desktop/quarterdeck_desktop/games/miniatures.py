"""The miniatures aid for Pieces of Eight sea fights."""

from quarterdeck_desktop.desk import Place
from quarterdeck_desktop.games.game import Extra, Page
from quarterdeck_desktop.lazy import lazy

EXTRA = Extra(
    switch="miniatures",
    title="Miniatures: Pieces of Eight sea fights",
    page=Page(
        Place.SEA_FIGHT,
        "hexagon",
        lazy(".screens.miniatures.screen", "SeaFightScreen"),
        ("Set out a fight",),
    ),
    editors={"own_templates": lazy(".screens.miniatures.muster", "Templates")},
)
