"""Which orders can be given, and which she gives."""

from typing import NamedTuple

from quarterdeck_rules.ship.fight.battle import Battle
from quarterdeck_rules.ship.fight.terms import (
    ALONGSIDE,
    CANNON_SHOT,
    ESCAPES,
    MUSKET_SHOT,
    HerOrder,
    Mark,
    Order,
    Quality,
    Temperament,
)
from quarterdeck_rules.ship.tables import Location

_ODDS_THAT_COW = 2
_WHEN_GRAPPLED = (Order.BOARD, Order.SUMMON, Order.STRIKE, Order.LEAD, Order.RALLY)


class Command(NamedTuple):
    order: Order
    aim: Location | None = None


def hindrance(battle: Battle, command: Command) -> str:
    """Says in a few words why an order cannot be given now, or nothing if it can."""
    order, marks = command.order, battle.marks
    if Mark.GRAPPLED in marks and order not in _WHEN_GRAPPLED:
        return Mark.GRAPPLED
    if (order is Order.CLOSE or order in ESCAPES) and not battle.our_speed:
        moored = [mark for mark in (Mark.HOVE_DOWN, Mark.AT_ANCHOR) if mark in marks]
        return moored[0] if moored else "We have no sails"
    return next((why for applies, why in _conditions(battle, command) if applies), "")


def _conditions(battle: Battle, command: Command) -> list[tuple[bool, str]]:
    """Lists what may stand in the way of one order, each with whether it does."""
    us, gap, marks, aim = battle.us, battle.gap, battle.marks, command.aim
    match command.order:
        case Order.CLOSE:
            return [(gap == ALONGSIDE, "We are alongside")]
        case Order.BOARD:
            return [(gap > ALONGSIDE, "We are not alongside")]
        case Order.BROADSIDE:
            return [
                (gap > CANNON_SHOT, "She is out of range"),
                (not battle.our_guns, "No gun is manned"),
                (aim is Location.CREW and gap > MUSKET_SHOT, "Her deck is out of range"),
            ]
        case Order.SUMMON:
            beaten = battle.her.is_beaten
            return [
                (gap > MUSKET_SHOT, "She is out of hail"),
                ((Mark.SUMMONED_BEATEN if beaten else Mark.SUMMONED) in marks, "She has refused"),
                (not beaten and not _is_cowed(battle), "She is not beaten"),
            ]
        case Order.FALSE_COLOURS:
            return [
                (battle.round > 0, "Only in the first round"),
                (gap <= MUSKET_SHOT or Mark.QUARRY in marks, "She knows us"),
            ]
        case Order.SMALL_ARMS:
            return [(gap > MUSKET_SHOT, "She is out of range")]
        case Order.REPAIR:
            return [
                (battle.repairs > 0 and not us.stores, "No stores are left"),
                ((us.hull if aim is Location.HULL else us.sails) == us.size, "Nothing to mend"),
            ]
        case Order.LIGHTEN:
            return [
                (Mark.LIGHTENED in marks, "It has been done"),
                (not (us.lots if aim is Location.CARGO else us.guns), "There is none aboard"),
            ]
        case Order.SHOALS:
            return [
                (battle.her.size <= us.size, "She can follow us"),
                (Mark.SHOAL_WATER not in marks, "No bank or coast is near"),
                (Mark.GROUNDED in marks, Mark.GROUNDED),
            ]
        case Order.LOOK:
            return [(battle.round > 0 or Mark.LOOKED in marks, "Only at first sight")]
        case Order.LEAD:
            return [(gap > ALONGSIDE, "We are not alongside"), (Mark.LEADER in marks, Mark.LEADER)]
        case Order.RALLY:
            return [(Mark.SHAKEN not in marks, "Only after a lost round")]
    return []


def _is_cowed(battle: Battle) -> bool:
    weak = battle.her.quality is Quality.GREEN or battle.odds >= _ODDS_THAT_COW
    return weak and battle.temperament is Temperament.MERCHANT


def is_masked(battle: Battle) -> bool:
    """Whether she is a warship that still passes for a merchant."""
    return battle.temperament is Temperament.DISGUISED and Mark.KNOWN not in battle.marks


def her_order(battle: Battle) -> HerOrder:
    """Proposes her order, by her temperament."""
    her, in_range = battle.her, battle.gap <= CANNON_SHOT
    can_fire = in_range and her.manned_guns > 0
    if not her.speed or (is_masked(battle) and not in_range):
        return HerOrder.FIRE if can_fire else HerOrder.WAIT
    if not battle.temperament.is_warship:
        stands = battle.temperament is Temperament.STUBBORN and not her.is_beaten
        return HerOrder.FIRE if stands and can_fire else HerOrder.RUN
    cannot_close = battle.gap > ALONGSIDE and her.speed <= battle.our_speed
    return HerOrder.FIRE if can_fire and (cannot_close or battle.odds > 0) else HerOrder.CLOSE
