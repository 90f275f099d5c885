"""For `--self-test`: plays a little of the game, and yields scenes to show the players."""

from collections.abc import Iterator

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.duels import places
from quarterdeck_rules.duel import bout, running
from quarterdeck_rules.duel.known import stranger
from quarterdeck_rules.duel.scenes import duel_scene
from quarterdeck_rules.duel.state import Duel
from quarterdeck_rules.shared.scene_builder import SceneBuilder


def play_some(desk: Desk) -> Iterator[SceneBuilder]:
    nancy, polly = (stranger(desk.campaign, name) for name in ("Nancy", "Polly"))
    desk.store.apply("Start a duel", running.begin, Duel(duellists=(nancy.changed(rank=5), polly)))
    desk.go(places.DUELS)
    yield duel_scene
    desk.store.apply("A killing blow", running.play, bout.play_row, desk.dice, 165)
    while not running.under_way(desk.campaign).finished:
        yield duel_scene
        desk.store.apply("Mercy", running.play, bout.answer, desk.dice, True)
    yield duel_scene
