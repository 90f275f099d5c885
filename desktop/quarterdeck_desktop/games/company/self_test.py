"""For `--self-test`: plays a little of the game, and yields scenes to show the players."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.prizes.screen import start_a_prize
from quarterdeck_rules.company import scenes
from quarterdeck_rules.company.characters import character_scene
from quarterdeck_rules.company.steps import flow
from quarterdeck_rules.shared.scene_builder import SceneBuilder


def play_some(desk: Desk) -> Iterator[SceneBuilder]:
    campaign = desk.campaign
    yield partial(scenes.company_ship_scene, ship_id=campaign.flagship.id)
    yield partial(character_scene, person_id=campaign.people[0].id)
    yield scenes.articles_scene
    yield partial(scenes.prize_scene, prize_id=campaign.company.prizes[-1].id)
    start_a_prize(desk)
    while step := (prize := desk.campaign.company.prizes[-1]).next_step:
        desk.store.apply("Skip", flow.skip, prize.id, step)
