"""Builds the player view from the allowlist of whichever game is being played."""

from collections.abc import Callable

from quarterdeck_rules.account import allowlist as account
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company import allowlist as company
from quarterdeck_rules.core.words import long_date
from quarterdeck_rules.player_view import PlayerView, Scene
from quarterdeck_rules.squad import allowlist as squad

Showing = Callable[[Campaign], Scene | None]
"""One of an allowlist's scenes. It is asked again at every change, so what is shown stays live."""

_MASTHEADS = {"company": company.masthead, "account": account.masthead, "squad": squad.masthead}


def player_view(campaign: Campaign, showing: Showing | None) -> PlayerView:
    return PlayerView(
        when_and_where=f"{long_date(campaign.date)} · {campaign.place}",
        masthead=_MASTHEADS[campaign.game.kind](campaign),
        scene=showing(campaign) if showing else None,
    )
