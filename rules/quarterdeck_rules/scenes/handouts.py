"""What can be put on paper. It is made of the same scenes as the players' screen."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.games import in_play
from quarterdeck_rules.scenes.chart import chart_scene
from quarterdeck_rules.scenes.choices import character_sheets, ship_sheets
from quarterdeck_rules.scenes.common import recap_scene
from quarterdeck_rules.scenes.notebook import gazetteer_scene
from quarterdeck_rules.shared.game import Handout


def handouts(campaign: Campaign) -> list[Handout]:
    return [handout for handout in _all(campaign) if handout.builders]


def _all(campaign: Campaign) -> Iterator[Handout]:
    yield Handout("Ship sheets", [sheet.build for sheet in ship_sheets(campaign)])
    yield Handout("Character sheets", [sheet.build for sheet in character_sheets(campaign)])
    for game in in_play(campaign):
        yield from game.handouts(campaign)
    if campaign.game.has_chart:
        yield Handout("The chart", [chart_scene])
    if any(page.known for page in campaign.notebook):
        yield Handout("The gazetteer", [gazetteer_scene])
    for session in range(campaign.session, 0, -1):
        yield Handout(f"Recap of game session {session}", [partial(recap_scene, session=session)])
