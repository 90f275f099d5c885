"""For `--self-test`: plays a little of the game, and yields scenes to show the players."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.prizes.screen import sight_a_sail
from quarterdeck_rules.account import scenes
from quarterdeck_rules.account.characters import character_scene
from quarterdeck_rules.account.prize import Step
from quarterdeck_rules.account.steps import flow
from quarterdeck_rules.shared.scene_builder import SceneBuilder


def play_some(desk: Desk) -> Iterator[SceneBuilder]:
    yield partial(scenes.account_ship_scene, ship_id=desk.campaign.flagship.id)
    yield partial(character_scene, person_id=desk.campaign.people[0].id)
    yield scenes.payout_scene
    sight_a_sail(desk)
    key = desk.campaign.account.prizes[-1].id
    for step in (Step.SIGHTING, Step.FIGHT, Step.SEARCH, Step.HAUL):
        desk.store.apply("Skip", flow.skip, key, step)
        yield partial(scenes.prize_scene, prize_id=key)
