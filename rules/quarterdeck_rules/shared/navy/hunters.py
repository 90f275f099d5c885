"""How the warships that hunt us are read from a campaign."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import find
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.ship.fight.terms import Ending
from quarterdeck_rules.ship.navy import Duty, Hunter
from quarterdeck_rules.ship.prize import AnyPrize
from quarterdeck_rules.ship.tables import Location


class Hunters(Record):
    _: KW_ONLY
    prizes: Callable[[Campaign], Sequence[AnyPrize]]
    """Each fight with a hunter is one of them."""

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
        return [each for each in self.prizes(campaign) if each.ship.origin == hunter.id]

    def action(self, campaign: Campaign, hunter: Hunter) -> AnyPrize | None:
        """Finds her fight with us, if one is going on."""
        fights = self.fights(campaign, hunter)
        return next((each for each in fights if each.is_open and not each.is_taken), None)

    def actions(self, campaign: Campaign) -> Iterator[AnyPrize]:
        return filter(None, (self.action(campaign, each) for each in self.hunters(campaign)))

    def _scarred(self, campaign: Campaign, hunter: Hunter) -> Hunter:
        """Adds the damage of her latest fight. It is read, not saved, so that can be reopened."""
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
