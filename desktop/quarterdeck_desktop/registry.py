"""Every game there is."""

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.games.account import plugin as account
from quarterdeck_desktop.games.company import plugin as company
from quarterdeck_desktop.games.duels import plugin as duels
from quarterdeck_desktop.games.miniatures import plugin as miniatures
from quarterdeck_desktop.games.squad import plugin as squad
from quarterdeck_desktop.lazy import lazy
from quarterdeck_desktop.plugin import Extra, MainGame, Page
from quarterdeck_desktop.screens.log import LogScreen
from quarterdeck_rules.campaign import Campaign

MAIN_GAMES = (company.GAME, account.GAME, squad.GAME)
EXTRAS = (duels.EXTRA, miniatures.EXTRA)
_LOG = Page(ScreenId.LOG, "book-open", LogScreen)
_EVERY_GAME: tuple[MainGame | Extra, ...] = (*MAIN_GAMES, *EXTRAS)
EDITORS = {field: editor for game in _EVERY_GAME for field, editor in game.editors.items()}
_RULES = Page(
    ScreenId.RULES, "library", lazy("quarterdeck_desktop.screens.rules.screen", "RulesScreen")
)


def main_game(campaign: Campaign) -> MainGame:
    return next(game for game in MAIN_GAMES if game.kind == campaign.game.kind)


def pages_of(campaign: Campaign) -> list[Page]:
    extras = (extra.page for extra in EXTRAS if extra.is_on(campaign))
    return [*main_game(campaign).pages, *extras, _LOG, _RULES]
