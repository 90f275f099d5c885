"""What a won fight yields, and what things fetch when they are sold."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.ledger import OUTSIDE
from quarterdeck_rules.core.model import RuleError, find
from quarterdeck_rules.core.people import same
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted, figure, listed
from quarterdeck_rules.squad.characters import drop_gear, edit_ship, remove_ship, ships_of
from quarterdeck_rules.squad.fighters import allies, character, enemies, party, put_stuff, titles_of
from quarterdeck_rules.squad.port import in_gold, share_treasure
from quarterdeck_rules.squad.stuff import WEAPONS, Gear, Kind, Ship, Stuff
from quarterdeck_rules.squad.tables import Tier
from quarterdeck_rules.squad.topics import Topic
from quarterdeck_rules.squad.turns import end_scene

SELL_HER = "sell"
"""In place of a new owner."""


class Valuation(Record):
    gold: int
    lines: tuple[Line, ...]


def is_won(campaign: Campaign) -> bool:
    """Whether no enemy is left standing, in a fight or on the other ship's deck."""
    squad = campaign.squad
    return bool(squad.fight or squad.sea) and not any(foe.standing for foe in enemies(campaign))


def is_lost(campaign: Campaign) -> bool:
    """Whether nobody of the party's side is left standing in a fight."""
    ours = (*party(campaign), *allies(campaign))
    return bool(campaign.squad.fight) and not any(each.standing for each in ours)


def treasure_of(campaign: Campaign) -> Valuation:
    """What was prepared, or else gold by the beaten foes' full hit points. Vermin have none."""
    if (gold := campaign.squad.treasure) is not None:
        prepared = Line(label="Prepared for this fight", amount=figure(gold), source=Source.YOURS)
        return Valuation(gold, (prepared,))
    rules = campaign.rules.squad
    beaten = [f for f in enemies(campaign) if not f.standing and f.breed.tier is not Tier.VERMIN]
    points, source = sum(foe.most_hp for foe in beaten), rules.source("gold_a_hit_point")
    gold = points * rules.gold_a_hit_point
    label = f"{counted(points, 'hit point')} of beaten foes, at {rules.gold_a_hit_point} gold"
    return Valuation(
        gold, (Line(label=label, amount=figure(gold), source=source, topic=Topic.SPOILS),)
    )


def prize_of(campaign: Campaign) -> Ship | None:
    """The ship that has been boarded, if she still floats."""
    sea = campaign.squad.sea
    ship = find(campaign.squad.ships, sea.theirs.ship) if sea else None
    return ship if ship and ship.hp else None


def take_spoils(campaign: Campaign, gold: int, keys: Sequence[str], her_fate: str = "") -> Campaign:
    """Ends the battle and shares the gold. The prize goes to a character, is sold, or is left."""
    ship = prize_of(campaign)
    beaten = listed(titles_of(campaign, (foe for foe in enemies(campaign) if not foe.hidden)))
    won = f"The party beats {beaten}." if beaten else "The party wins the fight."
    campaign = end_scene(campaign).logged(won, notable=True)
    if gold:
        campaign = share_treasure(campaign, gold, keys, "The spoils")
    if not ship or not her_fate:
        return campaign
    if her_fate != SELL_HER:
        text = f"{campaign.person(her_fate).name} takes the {ship.name}."
        return edit_ship(campaign, ship.id, owner=her_fate).logged(text, notable=True)
    price, campaign = price_of(campaign, ship).gold, remove_ship(campaign, ship.id)
    return share_treasure(campaign, price, keys, f"The {ship.name}, sold") if price else campaign


def price_of(campaign: Campaign, thing: Stuff | Ship | Gear) -> Valuation:
    """What a buyer offers: a part of the shop's price, or else of a worth by the die."""
    rules = campaign.rules.squad
    label, worth, field = _worth(campaign, thing)
    gold = worth * rules.resale_percent // 100
    line = partial(Line, topic=Topic.SPOILS)
    offer = f"A buyer pays {rules.resale_percent}%"
    return Valuation(
        gold,
        (
            line(label=label, amount=figure(worth), source=rules.source(field)),
            line(
                label=offer, amount=figure(gold), source=rules.source("resale_percent"), total=True
            ),
        ),
    )


def _worth(campaign: Campaign, thing: Stuff | Ship | Gear) -> tuple[str, int, str]:
    """Why it is worth what it is, how much, and the house rule that says so."""
    rules = campaign.rules.squad
    if isinstance(thing, Ship):
        sides = max(thing.dice.values())
        if not thing.hp:
            return "Sunk", 0, "ship_gold_a_side"
        return f"A d{sides} ship", sides * rules.ship_gold_a_side, "ship_gold_a_side"
    wares = [ware for ware in rules.shop if same(ware.name, thing.name)]
    if isinstance(thing, Gear):
        wares = wares or [
            ware for ware in rules.shop if ware.helps and same(ware.helps, thing.helps)
        ]
        return ("In the shop", wares[0].price, "shop") if wares else ("Not in the shop", 0, "shop")
    if thing.ruined:
        return "Ruined", 0, "gold_a_side"
    times, magic = (2, ", doubled for magic") if thing.magic or thing.scroll else (1, "")
    if ware := next(
        (ware for ware in wares if (ware.kind, ware.die) == (thing.kind, thing.die)), None
    ):
        return f"In the shop{magic}", ware.price * times, "shop"
    return f"A d{thing.die}{magic}", thing.die * rules.gold_a_side * times, "gold_a_side"


class Belonging(Record):
    name: str
    price: Valuation
    part_with: Callable[[Campaign], Campaign]


def for_sale(campaign: Campaign, key: str) -> Iterator[Belonging]:
    """What a character could sell. A trick or a spell is known, and is no thing to hand over."""
    who = character(campaign, key)
    for slot, stuff in enumerate(who.stuff):
        if stuff.kind in (*WEAPONS, Kind.RUM) or stuff.scroll:
            drop = partial(put_stuff, key=key, slot=slot, stuff=None)
            yield Belonging(f"{stuff.title} ({stuff.rating})", price_of(campaign, stuff), drop)
    for index, gear in enumerate(who.gear):
        yield Belonging(
            gear.name, price_of(campaign, gear), partial(drop_gear, key=key, index=index)
        )
    for ship in ships_of(campaign, key):
        strike_off = partial(remove_ship, ship_id=ship.id)
        yield Belonging(f"The {ship.name}", price_of(campaign, ship), strike_off)


def sell(campaign: Campaign, key: str, index: int, gold: int) -> Campaign:
    """Sells one of what `for_sale` lists, for whatever was agreed."""
    if gold < 0:
        raise RuleError("A price cannot be less than nothing.")
    thing, name = list(for_sale(campaign, key))[index], campaign.person(key).name
    campaign = thing.part_with(campaign).paid(OUTSIDE, key, gold, f"{thing.name}, sold")
    return campaign.logged(f"{name} sells, for {in_gold(gold)}: {thing.name}.", thing.price.lines)
