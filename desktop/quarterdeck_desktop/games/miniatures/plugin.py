"""The miniatures aid for Pieces of Eight sea fights."""

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.lazy import lazy
from quarterdeck_desktop.plugin import Extra, Page

EXTRA = Extra(
    switch="miniatures",
    title="Miniatures: Pieces of Eight sea fights",
    page=Page(
        ScreenId.SEA_FIGHT,
        "hexagon",
        lazy("quarterdeck_desktop.games.miniatures.screen", "SeaFightScreen"),
        ("Set out a fight",),
    ),
    editors={"own_templates": lazy("quarterdeck_desktop.games.miniatures.muster", "Templates")},
)
