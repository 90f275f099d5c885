"""What a game tells the navy about itself."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY
from typing import Any, cast

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.ports import Port
from quarterdeck_rules.core.explain import Proposal
from quarterdeck_rules.core.model import put
from quarterdeck_rules.core.notebook import pages_by_id
from quarterdeck_rules.shared.navy.hunters import Hunters
from quarterdeck_rules.shared.sea_fight.arena import Arena
from quarterdeck_rules.ship.navy import Hunter
from quarterdeck_rules.ship.navy_house import NavyRules


class Hunt(Hunters):
    """One game's part in being hunted."""

    _: KW_ONLY
    arena: Arena[Any]
    deeds: Callable[[Campaign], Iterable[datetime.date]]
    """The days on which the crew did something that makes news."""
    price: Callable[[Campaign], list[Proposal[Campaign]]] = lambda campaign: []
    """What it costs the GM to send a warship."""
    caution: Callable[[Campaign], str] = lambda campaign: ""
    """Why the game's rules would send none yet."""
    bases: Callable[[Campaign], Iterable[Port]] = lambda campaign: ()
    """Those that are open."""
    close_base: Callable[[Campaign, Port], Campaign] = lambda campaign, port: campaign


def navy_rules(campaign: Campaign) -> NavyRules:
    return cast(NavyRules, campaign.rules.of(campaign.game.kind))


def with_navy(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.changed(navy=campaign.navy.changed(**changes))


def with_hunter(campaign: Campaign, hunter: Hunter) -> Campaign:
    return with_navy(campaign, hunters=put(campaign.navy.hunters, hunter))


def captain_of(campaign: Campaign, hunter: Hunter) -> str:
    page = pages_by_id(campaign.notebook).get(hunter.commander)
    return ("" if page.dead else page.name) if page else hunter.captain
