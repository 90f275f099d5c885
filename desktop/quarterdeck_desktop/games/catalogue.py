"""Every game there is."""

from quarterdeck_desktop.desk import Place
from quarterdeck_desktop.games import account, company, duels, miniatures, squad
from quarterdeck_desktop.games.game import Extra, MainGame, Page
from quarterdeck_desktop.lazy import lazy
from quarterdeck_desktop.screens.log import LogScreen
from quarterdeck_rules.campaign import Campaign

MAIN_GAMES = (company.GAME, account.GAME, squad.GAME)
EXTRAS = (duels.EXTRA, miniatures.EXTRA)
_LOG = Page(Place.LOG, "book-open", LogScreen)
_EVERY_GAME: tuple[MainGame | Extra, ...] = (*MAIN_GAMES, *EXTRAS)
EDITORS = {field: editor for game in _EVERY_GAME for field, editor in game.editors.items()}
_RULES = Page(Place.RULES, "library", lazy(".screens.rules.screen", "RulesScreen"))


def main_game(campaign: Campaign) -> MainGame:
    return next(game for game in MAIN_GAMES if game.kind == campaign.game.kind)


def pages_of(campaign: Campaign) -> list[Page]:
    extras = (extra.page for extra in EXTRAS if extra.is_on(campaign))
    return [*main_game(campaign).pages, *extras, _LOG, _RULES]
