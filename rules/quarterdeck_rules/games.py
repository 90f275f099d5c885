"""Every game there is. Each is imported when it is first asked for."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Proposal
from quarterdeck_rules.shared.days.reminders import Coming, all_coming

if TYPE_CHECKING:
    from quarterdeck_rules.shared.game import Game, MainGame


def _company() -> "MainGame":
    from quarterdeck_rules.company.game import COMPANY

    return COMPANY


def _account() -> "MainGame":
    from quarterdeck_rules.account.game import ACCOUNT

    return ACCOUNT


def _squad() -> "MainGame":
    from quarterdeck_rules.squad.game import SQUAD

    return SQUAD


def _miniatures() -> "MainGame":
    from quarterdeck_rules.miniatures.game import MINIATURES

    return MINIATURES


def _duels() -> "Game":
    from quarterdeck_rules.duel.game import DUELS

    return DUELS


_MAIN = {"company": _company, "account": _account, "squad": _squad, "miniatures": _miniatures}
_ALL: dict[str, Callable[[], "Game"]] = {**_MAIN, "duels": _duels}


def main_game(campaign: Campaign) -> "MainGame":
    return _MAIN[campaign.game.kind]()


def in_play(campaign: Campaign) -> list["Game"]:
    return [_ALL[key]() for key in campaign.games_in_play]


def overnight(campaign: Campaign) -> Iterator[Proposal[Campaign]]:
    """What days passing would do in each game in play, and to duellists even with duels off."""
    for key in dict.fromkeys((*campaign.games_in_play, "duels")):
        yield from _ALL[key]().overnight(campaign)


def coming(campaign: Campaign) -> list[Coming]:
    """Lists what lies ahead, soonest first."""
    return all_coming(campaign, main_game(campaign).coming(campaign))
