"""For `--self-test`: plays a little of the game, and yields scenes to show the players."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad import places
from quarterdeck_rules.core.moves import play
from quarterdeck_rules.shared.scene_builder import SceneBuilder
from quarterdeck_rules.squad import scenes
from quarterdeck_rules.squad.fighters import party
from quarterdeck_rules.squad.turns import roll_initiative


def play_some(desk: Desk) -> Iterator[SceneBuilder]:
    yield scenes.party_scene
    yield partial(scenes.sheet_scene, key=party(desk.campaign)[0].id)
    yield scenes.sea_scene
    desk.store.apply(
        "Initiative", lambda now: play(now, roll_initiative, {}, desk.dice).accept(now)
    )
    desk.go(places.FIGHT)
    yield scenes.battle_scene
