"""What Plunder buys in port, and what ships fetch."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from math import ceil

from quarterdeck_rules.account.books import enter_plunder
from quarterdeck_rules.account.plunder import Sum, add_up
from quarterdeck_rules.account.prize import Step
from quarterdeck_rules.account.thirst import free_slots, thirst
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import RuleError, clamp
from quarterdeck_rules.core.people import HAND
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.roster import edit_person, enrol
from quarterdeck_rules.ship import fleet
from quarterdeck_rules.ship.ship import GUNS_A_SLOT, NAVAL_STORES, Lot, Ship
from quarterdeck_rules.ship.tables import TRACKS, Location

POINTS_BOUGHT = {Location.HULL: 10, Location.SAILS: 10, Location.GUNS: 5, Location.CREW: 5}
POINTS_A_PLUNDER = 5
TO_SELL, TO_BUY = 1, 5


class Ware(StrEnum):
    """Something that a port sells for 1 Plunder."""

    HULL = "Repair the hull"
    SAILS = "Repair the sails"
    GUNS = "Repair the guns"
    NEW_GUNS = "Mount new guns"
    CREW = "Sign on sailors"
    STORES = "Take in Naval Stores"
    THIRST = "Slake the crew’s Thirst"


class Offer(Record):
    """What 1 Plunder would do. With no action, the text says why it would do nothing."""

    text: str
    action: Callable[[Campaign], Campaign] | None = None


def offers(campaign: Campaign, ship: Ship) -> dict[Ware, Offer]:
    return {
        Ware.HULL: _repair(ship, Location.HULL),
        Ware.SAILS: _repair(ship, Location.SAILS),
        Ware.GUNS: _repair(ship, Location.GUNS),
        Ware.NEW_GUNS: _new_guns(ship, free_slots(campaign, ship)),
        Ware.CREW: _sailors(campaign, ship),
        Ware.STORES: _stores(ship, free_slots(campaign, ship)),
        Ware.THIRST: _slake(campaign),
    }


def buy(campaign: Campaign, ship_id: str, ware: Ware) -> Campaign:
    offer = offers(campaign, campaign.ship(ship_id))[ware]
    if not offer.action:
        raise RuleError(f"{offer.text}.")
    # Paid for afterwards, since paying may clear a slot of the very ship that is worked on.
    campaign = enter_plunder(offer.action(campaign), -1, ware)
    line = Line(label=ware, amount="1 Plunder", source=Source.BOOK, topic=Topic.PORT)
    return campaign.logged(f"Bought for 1 Plunder. {offer.text}.", [line])


def price(ship: Ship, base: int) -> Sum:
    """Works out a ship's price. `base` is `TO_SELL` or `TO_BUY`."""
    hull, sails, guns = (ship.left(track) for track in TRACKS)
    label = f"Hull {hull}, sails {sails} and guns {guns}, at 1 for {POINTS_A_PLUNDER}"
    points = (label, (hull + sails + guns) // POINTS_A_PLUNDER, Source.BOOK)
    return add_up([("For any ship", base, Source.BOOK), points], "Plunder", Topic.PORT)


def buy_ship(campaign: Campaign, ship: Ship, agreed: int | None = None) -> Campaign:
    paid, lines = _struck(price(ship, TO_BUY), agreed)
    campaign = enter_plunder(campaign, -paid, f"The {ship.name}, bought")
    text = f"The {ship.name} is bought for {paid} Plunder."
    return fleet.gain_ship(campaign.logged(text, lines), ship)


def sell_ship(campaign: Campaign, ship_id: str, agreed: int | None = None) -> Campaign:
    ship = campaign.ship(ship_id)
    if len(campaign.fleet) == 1:
        raise RuleError(f"The {ship.name} is the only ship. Buy the one that replaces her first.")
    _require_come_in(campaign, ship)
    if ship is campaign.flagship:
        campaign = _pass_the_flag(campaign)
    paid, lines = _struck(price(ship, TO_SELL), agreed)
    campaign = fleet.edit_ship(campaign, ship_id, ours=False, prize_crew=0)
    campaign = enter_plunder(campaign, paid, f"The {ship.name}, sold")
    return campaign.logged(f"The {ship.name} is sold for {paid} Plunder.", lines)


def shift_flag(campaign: Campaign, ship_id: str) -> Campaign:
    """Makes another ship the flagship, unless she is a prize still on her passage."""
    _require_come_in(campaign, campaign.ship(ship_id))
    return fleet.shift_flag(campaign, ship_id)


def give_up_ship(campaign: Campaign, ship_id: str) -> Campaign:
    if ship_id == campaign.flagship.id and campaign.fleet[1:]:
        campaign = _pass_the_flag(campaign)
    return fleet.give_up_ship(campaign, ship_id)


def _pass_the_flag(campaign: Campaign) -> Campaign:
    return shift_flag(campaign, min(campaign.fleet[1:], key=partial(_on_passage, campaign)).id)


def _on_passage(campaign: Campaign, ship: Ship) -> bool:
    return any(
        ship.origin == prize.origin(Step.HAUL) and not prize.outcome(Step.PASSAGE)
        for prize in campaign.account.prizes
    )


def _require_come_in(campaign: Campaign, ship: Ship) -> None:
    if _on_passage(campaign, ship):
        raise RuleError(f"The {ship.name} has not come in. Play her Passage step first.")


def _struck(worth: Sum, agreed: int | None) -> tuple[int, tuple[Line, ...]]:
    if agreed is None or agreed == worth.total:
        return worth.total, worth.lines
    return agreed, (
        *worth.lines,
        Line(label="Agreed", amount=str(agreed), source=Source.YOURS, topic=Topic.PORT),
    )


def _repair(ship: Ship, track: Location) -> Offer:
    mended = ship.damaged(track, -POINTS_BOUGHT[track])
    before, after = ship.left(track), mended.left(track)
    if after == before:
        return Offer(f"{track} sound, at {before}")
    return Offer(f"{track} {before} → {after}", partial(Campaign.with_ship, ship=mended))


def _new_guns(ship: Ship, free: int) -> Offer:
    """Offers more guns.

    Empty ports are filled first, and then as many slots are opened as the rest need.
    """
    wanted, before = POINTS_BOUGHT[Location.GUNS], ship.left(Location.GUNS)
    slots = clamp(ceil((before + wanted - ship.guns) / GUNS_A_SLOT), 0, free)
    armed = ship.refitted(gun_slots=slots)
    if (after := min(before + wanted, armed.guns)) == before:
        return Offer("There is no free slot for more guns")
    armed = armed.changed(guns_damage=armed.guns - after)
    taking = f", taking {counted(slots, 'slot')} of the hold" if slots else ""
    return Offer(f"Guns {before} → {after}{taking}", partial(Campaign.with_ship, ship=armed))


def _sailors(campaign: Campaign, ship: Ship) -> Offer:
    aboard = fleet.muster(campaign, ship).souls
    if (count := min(POINTS_BOUGHT[Location.CREW], ship.berths - aboard)) <= 0:
        return Offer("There is no berth free")

    def sign_on(campaign: Campaign) -> Campaign:
        if ship.id != campaign.flagship.id:
            campaign = fleet.edit_ship(campaign, ship.id, prize_crew=ship.prize_crew + count)
        for group in campaign.at_liberty:
            if group.is_group and group.sailor and group.holds(HAND) and not group.origin:
                return edit_person(campaign, group.id, count=group.count + count)
        return enrol(campaign, count=count)

    return Offer(f"{counted(count, 'sailor')}: {aboard} → {aboard + count} aboard", sign_on)


def _stores(ship: Ship, free: int) -> Offer:
    if not free:
        return Offer("There is no free slot for stores")
    stow = partial(fleet.stow, ship_id=ship.id, lot=Lot(name=NAVAL_STORES))
    return Offer(f"One slot, for +1 to {NAVAL_STORES}", stow)


def _slake(campaign: Campaign) -> Offer:
    if not (now := thirst(campaign)):
        return Offer("Nobody is thirsty")
    return Offer(f"Thirst {now} → 0", partial(Campaign.with_game, thirst=0, unrest=0))
