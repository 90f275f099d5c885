"""The miniatures aid for Pieces of Eight sea fights."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.game import Extra, Page
from quarterdeck_desktop.screens.miniatures.muster import Templates
from quarterdeck_desktop.screens.miniatures.screen import SeaFightScreen
from quarterdeck_rules.allowlist import Showing
from quarterdeck_rules.miniatures import books
from quarterdeck_rules.miniatures.allowlist import fight_scene
from quarterdeck_rules.miniatures.hazards import launch_mine
from quarterdeck_rules.miniatures.sample import sample_fight

PLACE = "Sea fight"


def _trial(desk: Desk) -> Iterator[Showing]:
    desk.store.apply("Set out a sea fight", books.begin, sample_fight())
    junk = next(unit for unit in desk.campaign.miniatures.under_way.units if unit.mines)
    launched = books.reckon(desk.campaign, partial(launch_mine, key=junk.id), {}).settle()
    desk.store.apply("Launch a mine", books.in_the_fight, lambda _: launched)
    desk.go(PLACE, "")
    yield fight_scene


EXTRA = Extra(
    switch="miniatures",
    title="Miniatures: Pieces of Eight sea fights",
    page=Page(PLACE, "hexagon", SeaFightScreen),
    trial=_trial,
    editors={"own_templates": Templates},
)
