"""The games, each with its small campaign in place of its sample."""

from dataclasses import replace

from quarterdeck_desktop.registry import MAIN_GAMES
from tests.support.small.account import small_account
from tests.support.small.company import small_company
from tests.support.small.miniatures import small_miniatures
from tests.support.small.squad import small_squad

_BUILDERS = {
    "company": small_company,
    "account": small_account,
    "squad": small_squad,
    "miniatures": small_miniatures,
}


def with_a_small_sample(title):
    game = next(game for game in MAIN_GAMES if game.title == title)
    return replace(game, sample=_BUILDERS[game.key])
