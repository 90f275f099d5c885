"""Food and water: how much there is, how much there is room for, and what it costs."""

from math import ceil

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.money import PIECE
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.company.voyage.records import Load
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.core.words import counted, figure
from quarterdeck_rules.ship.ship import Lot

PROVISIONS = Lot(name="Provisions")


def are_counted(campaign: Campaign) -> bool:
    """A ship that is not on the chart has no port to buy in, so she eats nothing."""
    return campaign.rules.company_everyday.count_provisions and campaign.chart.at is not None


def mouths(campaign: Campaign) -> int:
    passengers = sum(p.count for p in campaign.people if p.standing is Standing.PASSENGER)
    # With all in prison nothing is eaten, and the days are told as they would be on release.
    return max(1, (campaign.hands_at_liberty or campaign.size) + passengers)


def casks(campaign: Campaign) -> int:
    """The rations that the fleet holds with no slot given over to them."""
    berths = sum(ship.berths for ship in campaign.fleet)
    return campaign.rules.company_everyday.provisions.ship_holds * berths


def most_rations(campaign: Campaign) -> int:
    free = _a_slot(campaign) * max(0, campaign.flagship.free_slots)
    return casks(campaign) + _in_slots(campaign) + free


def rations(campaign: Campaign) -> int:
    """Counts what is aboard. Whatever was in a ship or a slot that has gone has gone with it."""
    if (last_counted := campaign.company.stores.rations) is None:
        return casks(campaign)
    return min(last_counted, casks(campaign) + _in_slots(campaign))


def days_left(campaign: Campaign) -> int:
    return rations(campaign) // mouths(campaign)


def are_low(campaign: Campaign) -> bool:
    low = campaign.rules.company_everyday.provisions.low
    return are_counted(campaign) and days_left(campaign) <= low


def room_in_casks(campaign: Campaign) -> int:
    return max(0, casks(campaign) - rations(campaign))


def cost_of(campaign: Campaign, amount: int) -> int:
    """What so many rations cost, in reales, rounded up."""
    return -(-amount * PIECE // campaign.rules.company_everyday.provisions.a_piece_buys)


def bought_by(campaign: Campaign, reales: int) -> int:
    return reales * campaign.rules.company_everyday.provisions.a_piece_buys // PIECE


def slots_for(campaign: Campaign, amount: int) -> int:
    return ceil(max(0, amount - casks(campaign)) / _a_slot(campaign))


def with_stores(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.with_game(stores=campaign.company.stores.changed(**changes))


def take_in(campaign: Campaign, amount: int, origin: str = "") -> Campaign:
    """Loads as many of these rations as there is room for, in the hold if need be."""
    before = rations(campaign)
    after = max(before, min(before + amount, most_rations(campaign)))
    ship, loads = campaign.flagship, campaign.company.stores.loads
    lots = min(slots_for(campaign, after) - ship.hold.count(PROVISIONS), ship.free_slots)
    if after > before and lots > 0:
        campaign = campaign.with_ship(ship.changed(hold=(*ship.hold, *[PROVISIONS] * lots)))
    if origin:
        loads = (*loads, Load(rations=after - before, origin=origin))
    return with_stores(campaign, rations=after, loads=loads)


def use_up(campaign: Campaign, amount: int) -> Campaign:
    """Takes rations away. Those in the hold go first, which frees their slots."""
    left = max(0, rations(campaign) - amount)
    hold = list(campaign.flagship.hold)
    while hold.count(PROVISIONS) > slots_for(campaign, left):
        hold.remove(PROVISIONS)
        campaign = campaign.with_ship(campaign.flagship.changed(hold=hold))
    return with_stores(campaign, rations=left)


def take_back_loads(campaign: Campaign, origin: str) -> Campaign:
    loads = campaign.company.stores.loads
    if not (struck := [load for load in loads if load.origin == origin]):
        return campaign
    campaign = use_up(campaign, sum(load.rations for load in struck))
    return with_stores(campaign, loads=[load for load in loads if load.origin != origin])


def wanted_for(campaign: Campaign, days: int) -> int:
    """The rations that would bring the provisions to so many days. Below zero, there are more."""
    if days * mouths(campaign) > most_rations(campaign):
        most = counted(most_rations(campaign) // mouths(campaign), "day")
        raise RuleError(f"She has room for {most}, with every free slot of her hold filled.")
    return days * mouths(campaign) - rations(campaign)


def set_days(campaign: Campaign, days: int) -> Campaign:
    """Takes the GM's word for how long the provisions will last."""
    if days == days_left(campaign):
        return campaign
    wanted = wanted_for(campaign, days)
    campaign = take_in(campaign, wanted) if wanted > 0 else use_up(campaign, -wanted)
    return campaign.logged(f"There are provisions for {counted(days, 'day')}.")


def explain(campaign: Campaign) -> list[Line]:
    source = campaign.rules.company_everyday.source("provisions", "ship_holds")
    return [
        Line(label="Rations aboard, a day’s for one", amount=figure(rations(campaign))),
        Line(label="Mouths to feed", amount=figure(mouths(campaign))),
        Line(
            label="Rations that the casks hold",
            amount=figure(casks(campaign)),
            source=source,
            topic=Topic.PROVISIONS,
        ),
    ]


def _in_slots(campaign: Campaign) -> int:
    return _a_slot(campaign) * campaign.flagship.hold.count(PROVISIONS)


def _a_slot(campaign: Campaign) -> int:
    return campaign.rules.company_everyday.provisions.slot_holds * max(1, campaign.flagship.berths)
