"""Freeport Squad, as shared code sees it."""

from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.shared.game import Fates, MainGame, SceneChoice
from quarterdeck_rules.squad import scenes
from quarterdeck_rules.squad.pages import PAGES
from quarterdeck_rules.squad.port import BOOKS


def _ships(campaign: Campaign) -> Iterator[SceneChoice]:
    if scenes.sea_scene(campaign):
        yield SceneChoice("The ships", scenes.sea_scene)


def _events(campaign: Campaign) -> Iterator[SceneChoice]:
    if campaign.squad.fight or campaign.squad.sea:
        yield SceneChoice("The battle", scenes.battle_scene)


SQUAD = MainGame(
    key="squad",
    pages=PAGES,
    masthead=scenes.masthead,
    character_scene=scenes.sheet_scene,
    party_scene=scenes.party_scene,
    ship_sheets=_ships,
    events=_events,
    books=BOOKS,
    # A party of equals, who pick a captain for each sea battle.
    fates=Fates(has_offices=False),
)
