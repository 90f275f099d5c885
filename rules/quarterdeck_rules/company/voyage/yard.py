"""Repairs, and buying and selling ships."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import ceil

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.ports import PortKind
from quarterdeck_rules.company.fouling import CARPENTER
from quarterdeck_rules.company.money import PIECE, in_pieces, in_the_hundred, pieces
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.steps.fence import fence_rate
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.company.voyage.paying import explain_payers, pay, require_port
from quarterdeck_rules.company.voyage.provisions import rations, with_stores
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted, figure
from quarterdeck_rules.dice.check import Result
from quarterdeck_rules.shared.days.passage import Passage
from quarterdeck_rules.shared.voyage.position import port_here
from quarterdeck_rules.ship import fleet
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import TRACKS, Location

Points = Mapping[Location, int]
_line = partial(Line, topic=Topic.PORTS)


def with_harbour(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.with_game(harbour=campaign.company.harbour.changed(**changes))


def damage_to(ship: Ship) -> dict[Location, int]:
    return {track: ship.full(track) - ship.left(track) for track in TRACKS}


def in_hand(campaign: Campaign, ship: Ship) -> dict[Location, int]:
    """The points that are paid for and still need mending."""
    paid = campaign.company.harbour.repairs.get(ship.id, {})
    return {track: min(lost, paid.get(track, 0)) for track, lost in damage_to(ship).items()}


def to_order(campaign: Campaign, ship: Ship) -> dict[Location, int]:
    ordered = in_hand(campaign, ship)
    return {track: lost - ordered[track] for track, lost in damage_to(ship).items()}


def days_in_the_yard(campaign: Campaign) -> int:
    """How long the work in hand will take. Ships are worked on side by side."""
    most = max(sum(in_hand(campaign, ship).values()) for ship in campaign.fleet)
    return ceil(most / campaign.rules.company.yard.points_a_day)


def _list_price(campaign: Campaign, track: Location, points: int) -> int:
    yard = campaign.rules.company.yard
    return points * PIECE * (yard.a_gun if track is Location.GUNS else yard.a_point)


def _saving(campaign: Campaign, price: int) -> int:
    port = port_here(campaign)
    if port and port.kind is PortKind.CAREENAGE and campaign.on_duty(CARPENTER):
        return price - in_the_hundred(price, campaign.rules.company.yard.careenage)
    return 0


def repair_cost(campaign: Campaign, points: Points) -> int:
    price = sum(_list_price(campaign, track, count) for track, count in points.items())
    return price - _saving(campaign, price)


def explain_repairs(campaign: Campaign, ship: Ship, points: Points) -> list[Line]:
    if not any(points.values()):
        raise RuleError("There is nothing to mend.")
    rules, lines, price = campaign.rules.company, [], 0
    for track, count in points.items():
        if not 0 <= count <= (most := to_order(campaign, ship)[track]):
            raise RuleError(f"{track}: she has {counted(most, 'point')} to be mended.")
        if count:
            cost = _list_price(campaign, track, count)
            source = rules.source("yard", "a_gun" if track is Location.GUNS else "a_point")
            label = f"{track}, {counted(count, 'point')}"
            lines.append(_line(label=label, amount=pieces(cost), source=source))
            price += cost
    if saving := _saving(campaign, price):
        source = rules.source("yard", "careenage")
        lines.append(_line(label="Our own carpenter", amount=pieces(-saving), source=source))
    days = counted(ceil(sum(points.values()) / rules.yard.points_a_day), "day")
    takes = _line(label="It takes", amount=days, source=rules.source("yard", "points_a_day"))
    return [*lines, *explain_payers(campaign, price - saving), takes]


def order_repairs(campaign: Campaign, ship_id: str, points: Points) -> Campaign:
    """Pays for repairs. They are done as days pass in port."""
    require_port(campaign)
    ship, cost = campaign.ship(ship_id), repair_cost(campaign, points)
    lines = explain_repairs(campaign, ship, points)
    work = {track: had + points.get(track, 0) for track, had in in_hand(campaign, ship).items()}
    campaign = with_harbour(campaign, repairs=campaign.company.harbour.repairs | {ship_id: work})
    campaign = pay(campaign, cost, f"Repairs to the {ship.name}")
    return campaign.logged(f"Repairs to the {ship.name} are ordered, for {in_pieces(cost)}.", lines)


def mend(passage: Passage) -> None:
    """Does a day's work on each ship in port: her hull first, then her sails, then her guns."""
    if passage.at_sea or not passage.campaign.company.harbour.repairs:
        return
    rules, repairs = passage.campaign.rules.company, {}
    for ship in passage.campaign.fleet:
        work, hands = in_hand(passage.campaign, ship), rules.yard.points_a_day
        text, source = f"Repairs to the {ship.name} go on", rules.source("yard", "points_a_day")
        if any(work.values()) and passage.allows(
            f"mend {ship.id}", text, source, topic=Topic.PORTS
        ):
            for track in TRACKS:
                done = min(hands, work[track])
                ship, hands = ship.damaged(track, -done), hands - done
                work[track] -= done
            passage.campaign = passage.campaign.with_ship(ship)
            if not any(work.values()):
                passage.campaign = passage.campaign.logged(f"The {ship.name}’s repairs are done.")
        if any(work.values()):
            repairs[ship.id] = work
    passage.campaign = with_harbour(passage.campaign, repairs=repairs)


def _worth_whole(campaign: Campaign, ship: Ship) -> int:
    return int(campaign.rules.company.yard.a_scale * PIECE * ship.scale)


def worth(campaign: Campaign, ship: Ship) -> int:
    """What she is worth whole, less what it would cost to mend her."""
    whole = _worth_whole(campaign, ship)
    return max(0, whole - sum(_list_price(campaign, *lost) for lost in damage_to(ship).items()))


def explain_worth(campaign: Campaign, ship: Ship) -> Iterator[Line]:
    rules = campaign.rules.company
    whole = _worth_whole(campaign, ship)
    label = f"A ship of Scale {figure(ship.scale)}"
    yield _line(label=label, amount=pieces(whole), source=rules.source("yard", "a_scale"))
    if damage := whole - worth(campaign, ship):
        yield _line(label="Her damage", amount=pieces(-damage), source=rules.source("yard"))


def explain_buying(campaign: Campaign, ship: Ship, reales: int) -> list[Line]:
    lines = list(explain_worth(campaign, ship))
    if reales != worth(campaign, ship):
        lines.append(_line(label="Agreed", amount=pieces(reales), source=Source.YOURS))
    return [*lines, *explain_payers(campaign, reales)]


def buy_ship(campaign: Campaign, ship: Ship, reales: int, as_flagship: bool = False) -> Campaign:
    require_port(campaign)
    lines = explain_buying(campaign, ship, reales)
    campaign = pay(campaign, reales, f"The {ship.name}, bought")
    campaign = campaign.logged(f"The {ship.name} is bought for {in_pieces(reales)}.", lines)
    # Counted first, so that her empty casks are not taken for full ones.
    campaign = fleet.add_ship(with_stores(campaign, rations=rations(campaign)), ship)
    return fleet.shift_flag(campaign, campaign.ships[-1].id) if as_flagship else campaign


def judge_sale(campaign: Campaign, ship_id: str, result_or_price: Result | int) -> Ruling:
    """Fences a ship, or sells her at the GM's own price. The money goes into the chest."""
    require_port(campaign)
    ship = campaign.ship(ship_id)
    if len(campaign.fleet) == 1:
        raise RuleError(f"The {ship.name} is the only ship. Buy the one that replaces her first.")
    if goods := [lot.name for lot in ship.hold if lot.origin]:
        raise RuleError(
            f"The {ship.name} has a prize’s {goods[0].lower()} aboard. Sell that first."
        )
    if isinstance(result_or_price, Result):
        rate = fence_rate(campaign, result_or_price.tally.successes)
        price, roll = in_the_hundred(worth(campaign, ship), rate), result_or_price.lines
        label, source = f"Fenced at {rate} in 100", campaign.rules.company.source("fence")
    else:
        price, roll, label, source = result_or_price, (), "Your price", Source.YOURS
    sold = Line(label=label, amount=pieces(price), source=source, topic=Topic.FENCE, total=True)
    lines = (*explain_worth(campaign, ship), sold)
    if ship is campaign.flagship:
        campaign = fleet.shift_flag(campaign, campaign.fleet[1].id)
    campaign = fleet.edit_ship(campaign, ship_id, ours=False, prize_crew=0)
    campaign = campaign.paid(OUTSIDE, CHEST, price, f"The {ship.name}, sold")
    campaign = campaign.logged(f"The {ship.name} is sold for {in_pieces(price)}.", (*roll, *lines))
    return Ruling(f"{in_pieces(price)} for the chest", campaign, lines=lines)
