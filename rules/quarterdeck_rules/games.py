"""Every game there is."""

from collections.abc import Iterator

from quarterdeck_rules.account.game import ACCOUNT
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.game import COMPANY
from quarterdeck_rules.core.explain import Proposal
from quarterdeck_rules.duel.game import DUELS
from quarterdeck_rules.miniatures.game import MINIATURES
from quarterdeck_rules.shared.days.reminders import Coming, coming_in_every_game
from quarterdeck_rules.shared.game import Game, MainGame
from quarterdeck_rules.squad.game import SQUAD

_MAIN = {game.key: game for game in (COMPANY, ACCOUNT, SQUAD, MINIATURES)}
_ALL: dict[str, Game] = _MAIN | {DUELS.key: DUELS}


def main_game(campaign: Campaign) -> MainGame:
    return _MAIN[campaign.game.kind]


def in_play(campaign: Campaign) -> list[Game]:
    return [_ALL[key] for key in campaign.games_in_play]


def overnight(campaign: Campaign) -> Iterator[Proposal[Campaign]]:
    """What days passing would do in each game, whether or not it is switched on just now."""
    for game in _ALL.values():
        yield from game.overnight(campaign)


def coming(campaign: Campaign) -> list[Coming]:
    """Lists what lies ahead, soonest first."""
    ahead = (*main_game(campaign).coming(campaign), *coming_in_every_game(campaign))
    return sorted(ahead, key=lambda each: each.date)
