"""The Table, when Miniatures is the main game."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_desktop.desk import Desk, Due
from quarterdeck_desktop.games.miniatures import places
from quarterdeck_desktop.games.miniatures.plugin import fight_due
from quarterdeck_desktop.screens.table import TableScreen
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.miniatures.summary import troubles


class MiniaturesTable(TableScreen):
    def __init__(self, desk: Desk) -> None:
        fight = Button("To the fight", partial(desk.go, places.MINIATURES), kind="main")
        super().__init__(desk, [fight], nothing_due="No fight is under way.")

    def about(self, campaign: Campaign) -> str:
        return "Miniatures"

    def due(self, campaign: Campaign) -> Iterator[Due]:
        if not (fight := campaign.miniatures.fight):
            return
        yield from fight_due(campaign)
        for unit in fight.in_play:
            if wrong := " · ".join(troubles(fight, unit)):
                yield f"{unit.name}: {wrong}", "See to it", places.MINIATURES
