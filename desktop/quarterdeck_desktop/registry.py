"""Every game's plug-in."""

from functools import cache

from quarterdeck_desktop.games.account.plugin import ACCOUNT
from quarterdeck_desktop.games.company.plugin import COMPANY
from quarterdeck_desktop.games.duels.plugin import DUELS
from quarterdeck_desktop.games.miniatures.plugin import MINIATURES, MINIATURES_AS_AN_EXTRA
from quarterdeck_desktop.games.squad.plugin import SQUAD
from quarterdeck_desktop.paper.kinds import Documents
from quarterdeck_desktop.players.canvas import Painters
from quarterdeck_desktop.plugin import ExtraPlugin, MainPlugin, Plugin
from quarterdeck_rules.campaign import Campaign

MAIN_GAMES = (COMPANY, ACCOUNT, SQUAD, MINIATURES)
EXTRAS = (DUELS, MINIATURES_AS_AN_EXTRA)
_ALL: dict[str, Plugin] = {game.key: game for game in (*EXTRAS, *MAIN_GAMES)}


def plugin_of(key: str) -> Plugin:
    return _ALL[key]


def main_plugin(campaign: Campaign) -> MainPlugin:
    return next(game for game in MAIN_GAMES if game.key == campaign.game.kind)


def extras_of(campaign: Campaign) -> list[ExtraPlugin]:
    return [extra for extra in EXTRAS if extra.key in campaign.games_in_play[1:]]


@cache
def all_painters() -> Painters:
    from quarterdeck_desktop.players import board, chart, news, pages, scenes, sea_fight

    found = [
        scenes.PAINTERS,
        news.PAINTERS,
        pages.PAINTERS,
        board.PAINTERS,
        chart.PAINTERS,
        sea_fight.PAINTERS,
        *(game.painters() for game in _ALL.values()),
    ]
    return {kind: paint for painters in found for kind, paint in painters.items()}


@cache
def all_documents() -> Documents:
    from quarterdeck_desktop.paper import chart, documents

    found = [documents.DOCUMENTS, chart.DOCUMENTS, *(game.documents() for game in _ALL.values())]
    return {kind: write for table in found for kind, write in table.items()}
