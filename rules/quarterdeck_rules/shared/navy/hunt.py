"""What a game tells the navy about itself, and how its hunters are read from a campaign."""

import datetime
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, cast

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.ports import Port
from quarterdeck_rules.core.explain import Proposal
from quarterdeck_rules.core.model import find, put
from quarterdeck_rules.core.notebook import pages_by_id
from quarterdeck_rules.shared.sea_fight.arena import Arena
from quarterdeck_rules.ship.fight.terms import Ending
from quarterdeck_rules.ship.navy import Duty, Hunter
from quarterdeck_rules.ship.navy_house import NavyRules
from quarterdeck_rules.ship.prize import AnyPrize
from quarterdeck_rules.ship.tables import Location


@dataclass(frozen=True, kw_only=True)
class Hunt:
    """One game's part in being hunted."""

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

    def hunters(self, campaign: Campaign) -> list[Hunter]:
        """Lists those that are after us, each as her latest fight has left her."""
        out = (hunter for hunter in campaign.navy.hunters if hunter.duty is not Duty.GONE)
        return [
            self._scarred(campaign, hunter)
            for hunter in out
            if not any(map(_ends_her_hunt, self.fights(campaign, hunter)))
        ]

    def hunter(self, campaign: Campaign, hunter_id: str) -> Hunter:
        return find(self.hunters(campaign), hunter_id)

    def fights(self, campaign: Campaign, hunter: Hunter) -> list[AnyPrize]:
        return [each for each in self.arena.flow.prizes(campaign) if each.ship.origin == hunter.id]

    def action(self, campaign: Campaign, hunter: Hunter) -> AnyPrize | None:
        """Finds her fight with us, if one is going on."""
        fights = self.fights(campaign, hunter)
        return next((each for each in fights if each.is_open and not each.is_taken), None)

    def actions(self, campaign: Campaign) -> Iterator[AnyPrize]:
        return filter(None, (self.action(campaign, each) for each in self.hunters(campaign)))

    def _scarred(self, campaign: Campaign, hunter: Hunter) -> Hunter:
        """Reading this from the fight, and not writing it, keeps it true if that is reopened."""
        fights = self.fights(campaign, hunter)
        if not fights or fights[-1].id == hunter.last_fight:
            return hunter
        prize, ship = fights[-1], fights[-1].battered
        figures = hunter.figures.changed(
            guns=min(hunter.figures.guns, ship.left(Location.GUNS)),
            hands=max(1, prize.hands - prize.fallen),
        )
        return hunter.changed(
            figures=figures, hull_damage=ship.hull_damage, sails_damage=ship.sails_damage
        )


def _ends_her_hunt(prize: AnyPrize) -> bool:
    ending = prize.fight.ending if prize.lost else None
    return prize.is_taken or bool(ending and (ending is Ending.SUNK or ending.loses_our_ship))


def navy_rules(campaign: Campaign) -> NavyRules:
    return cast(NavyRules, campaign.rules.of(campaign.game.kind))


def with_navy(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.changed(navy=campaign.navy.changed(**changes))


def with_hunter(campaign: Campaign, hunter: Hunter) -> Campaign:
    return with_navy(campaign, hunters=put(campaign.navy.hunters, hunter))


def captain_of(campaign: Campaign, hunter: Hunter) -> str:
    page = pages_by_id(campaign.notebook).get(hunter.commander)
    return page.name if page else hunter.captain
