"""For `--self-test`: plays a little of the game, and yields scenes to show the players."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.miniatures import places
from quarterdeck_rules.core.moves import play
from quarterdeck_rules.miniatures import books
from quarterdeck_rules.miniatures.hazards import launch_mine
from quarterdeck_rules.miniatures.sample import sample_fight
from quarterdeck_rules.miniatures.scenes import fight_scene
from quarterdeck_rules.shared.scene_builder import SceneBuilder


def play_some(desk: Desk) -> Iterator[SceneBuilder]:
    if not desk.campaign.miniatures.fight:
        desk.store.apply("Set out a fight", books.begin, sample_fight())
    junk = next(unit for unit in desk.campaign.miniatures.under_way.units if unit.mines)
    launch = books.as_move(partial(launch_mine, key=junk.id))
    desk.store.apply("Launch a mine", lambda now: play(now, launch, {}).accept(now))
    desk.go(places.MINIATURES)
    yield fight_scene
    if not books.BOARD.saved(desk.campaign):
        desk.store.apply("Lay out the board", books.BOARD.lay_out)
        yield fight_scene
