"""Gold: treasure, the shop, and what it buys between adventures."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.typed_numbers import read_figure
from quarterdeck_rules.core.words import figure, listed
from quarterdeck_rules.shared.bookkeeping import Books
from quarterdeck_rules.squad.characters import edit_ship, give, ships_of
from quarterdeck_rules.squad.dice import SIZES, step
from quarterdeck_rules.squad.fighters import character, party, put_stuff, update
from quarterdeck_rules.squad.harm import perils
from quarterdeck_rules.squad.stuff import Gear, Kind, Ship, Stuff, riggings
from quarterdeck_rules.squad.tables import Ware, tables
from quarterdeck_rules.squad.topics import Topic
from quarterdeck_rules.squad.turns import end_scene, rested


def in_gold(amount: int) -> str:
    return f"{figure(amount)} gold"


def _read_gold(text: str) -> int:
    if (amount := read_figure(text)).denominator != 1:
        raise RuleError("Gold comes in whole pieces.")
    return int(amount)


def _account_names(campaign: Campaign) -> dict[str, str]:
    purses = {who.id: campaign.person(who.id).name for who in campaign.squad.characters}
    return {OUTSIDE: "The world", CHEST: "The party’s chest", **purses}


BOOKS = Books("Gold", figure, in_gold, _read_gold, _account_names)


def divide(gold: int, heads: int) -> tuple[Line, ...]:
    each, left = divmod(gold, heads) if heads else (0, gold)
    return (
        Line(
            label=f"To each of {heads}",
            amount=figure(each),
            source=Source.HOUSE,
            topic=Topic.GOLD,
            total=True,
        ),
        Line(
            label="Left for the party’s chest",
            amount=figure(left),
            source=Source.HOUSE,
            topic=Topic.GOLD,
        ),
    )


def share_treasure(campaign: Campaign, gold: int, keys: Sequence[str], memo: str = "") -> Campaign:
    """In equal parts. What will not divide, or has no takers, goes in the party's chest."""
    if gold < 1:
        raise RuleError("Say how much gold was found.")
    memo, each = memo.strip() or "Treasure", gold // len(keys) if keys else 0
    for key in keys:
        campaign = campaign.paid(OUTSIDE, key, each, memo)
    campaign = campaign.paid(OUTSIDE, CHEST, gold - each * len(keys), memo)
    takers = listed([campaign.person(key).name for key in keys]) or "the party’s chest"
    return campaign.logged(f"{memo}: {in_gold(gold)} for {takers}.", divide(gold, len(keys)))


def restock(campaign: Campaign, old: Ware | None, new: Ware | None) -> Campaign:
    rules = campaign.rules.squad
    wares = [ware for ware in rules.shop if ware not in (old, new)] + ([new] if new else [])
    return campaign.with_rules(rules.changed(shop=sorted(wares, key=lambda ware: ware.price)))


def buy(campaign: Campaign, key: str, ware: Ware) -> Campaign:
    thing: Stuff | Ship | Gear
    if ware.kind is None:
        thing = Gear(name=ware.name, helps=ware.helps)
    elif ware.kind is Kind.SHIP:
        thing = Ship.launch(ware.name, riggings(ware.die)[0])
    else:
        thing = Stuff(name=ware.name, kind=ware.kind, die=ware.die, metal=ware.metal)
    return give(_pay(campaign, key, ware.price, ware.name), key, thing)


def end_adventure(campaign: Campaign) -> Campaign:
    if peril := next((peril for peril in perils(campaign) if peril.mortal), None):
        raise RuleError(f"{campaign.person(peril.key).name} is dying. Settle that first.")
    if campaign.squad.fight or campaign.squad.sea:
        campaign = end_scene(campaign)
    for who in party(campaign):
        well = rested(who, "battle", "adventure").changed(hp=who.most_hp, poison=0, days_rested=0)
        campaign = update(campaign, who.id, **dict(well))
    return campaign.with_game(between_adventures=True, lights=()).logged(
        f"Adventure {campaign.squad.adventure} is over.",
        [Line(label="Everyone is back to full hit points", source=Source.HOUSE, topic=Topic.GOLD)],
    )


def begin_adventure(campaign: Campaign) -> Campaign:
    number = campaign.squad.adventure + 1
    campaign = campaign.with_game(between_adventures=False, adventure=number)
    return campaign.logged(f"Adventure {number} begins.")


class Improvement(Record):
    what: str
    change: str
    price: int
    action: Callable[[Campaign], Campaign]


def improvements(campaign: Campaign, key: str) -> Iterator[Improvement]:
    who, prices = character(campaign, key), tables().prices

    def grow(what: str, sides: int, put: Callable[[Campaign, int], Campaign]) -> list[Improvement]:
        bigger = step(sides)
        change = f"d{sides} to d{bigger}"
        made = Improvement(what, change, prices.bigger_die, lambda before: put(before, bigger))
        return [made] if sides < SIZES[-1] else []

    for aspect, sides in who.aspects.items():
        yield from grow(aspect, sides, partial(_set_aspect, key, aspect))
    for slot, stuff in enumerate(who.stuff):
        # A magic d10 is thrown as a d12 already, so gold would buy it nothing.
        if stuff.kind is not Kind.RUM and step(stuff.die, stuff.magic) < SIZES[-1]:
            yield from grow(stuff.name, stuff.die, partial(_set_stuff_die, key, slot))
    for ship in ships_of(campaign, key):
        for trait, sides in ship.dice.items():
            yield from grow(f"{ship.name}’s {trait}", sides, partial(_set_trait, ship.id, trait))
    yield Improvement(
        "Hit points",
        f"{who.most_hp} to {who.most_hp + 1}",
        prices.hit_point,
        lambda before: update(before, key, most_hp=who.most_hp + 1, hp=who.hp + 1),
    )
    if campaign.rules.squad.sanity and who.insanity:
        change = f"{who.insanity} to {who.insanity - 1}, in a day"
        yield Improvement("Insanity", change, prices.ease_insanity, partial(_ease, key))


def improve(campaign: Campaign, key: str, improvement: Improvement) -> Campaign:
    if not campaign.squad.between_adventures:
        raise RuleError("That is bought between adventures. End this one first.")
    memo = f"{improvement.what} {improvement.change}"
    campaign = improvement.action(_pay(campaign, key, improvement.price, memo))
    price = Line(
        label="Price", amount=in_gold(improvement.price), source=Source.BOOK, topic=Topic.GOLD
    )
    return campaign.logged(f"{campaign.person(key).name}: {memo}.", [price])


def _set_aspect(key: str, aspect: str, campaign: Campaign, sides: int) -> Campaign:
    return update(campaign, key, **{aspect.lower(): sides})


def _set_stuff_die(key: str, slot: int, campaign: Campaign, sides: int) -> Campaign:
    return put_stuff(campaign, key, slot, character(campaign, key).stuff[slot].changed(die=sides))


def _set_trait(ship_id: str, trait: str, campaign: Campaign, sides: int) -> Campaign:
    return edit_ship(campaign, ship_id, **{trait.lower(): sides})


def _ease(key: str, campaign: Campaign) -> Campaign:
    """Eases 1 Insanity in a day. The party rests together, so only the longest rest takes time."""
    who = character(campaign, key)
    if who.days_rested >= max(each.days_rested for each in party(campaign)):
        if campaign.date == datetime.date.max:
            raise RuleError("The calendar has no later day.")
        campaign = campaign.changed(date=campaign.date + datetime.timedelta(days=1))
    return update(campaign, key, insanity=who.insanity - 1, days_rested=who.days_rested + 1)


def _pay(campaign: Campaign, key: str, price: int, memo: str) -> Campaign:
    if (held := campaign.balance(key)) < price:
        name = campaign.person(key).name
        raise RuleError(f"That costs {in_gold(price)}, and {name} has {figure(held)}.")
    return campaign.paid(key, OUTSIDE, price, memo)
