"""A prize's goods in our holds."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.steps.flow import edit_prize
from quarterdeck_rules.core.words import sentence_case
from quarterdeck_rules.ship.ship import Lot


def stow_goods(campaign: Campaign, prize_id: str) -> Campaign:
    """House: each kind of goods fills a slot of the flagship, for as long as there are slots."""
    ship, goods = campaign.flagship, campaign.company.prize(prize_id).goods
    lots = [Lot(name=sentence_case(name), origin=prize_id) for name in goods[: ship.free_slots]]
    campaign = campaign.with_ship(ship.changed(hold=(*ship.hold, *lots)))
    return edit_prize(campaign, prize_id, stowed=True)


def unload_goods(campaign: Campaign, prize_id: str, *, for_good: bool = False) -> Campaign:
    """Take her goods out of our holds. Unless it is for good, reopening the sale stows them."""
    for ship in campaign.ships:
        hold = tuple(lot for lot in ship.hold if lot.origin != prize_id)
        campaign = campaign.with_ship(ship.changed(hold=hold))
    return edit_prize(campaign, prize_id, stowed=False) if for_good else campaign
