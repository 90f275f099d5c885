"""Making characters, and what they carry."""

import datetime
from collections.abc import Mapping, Sequence

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError, find, next_id, put
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.shared.notebook.directory import A_SHIP, Subject
from quarterdeck_rules.shared.notebook.pages import unlink
from quarterdeck_rules.shared.roster import enrol
from quarterdeck_rules.squad.fighters import character, update
from quarterdeck_rules.squad.state import Character, Squad
from quarterdeck_rules.squad.stuff import SLOTS, Gear, Ship, Stuff
from quarterdeck_rules.squad.tables import Aspect

ASPECT_DICE = (12, 8, 4)
STUFF_DICE = (10, 6)
_PARTINGS = {
    Standing.CREW: "is with the party again",
    Standing.GONE: "leaves the party",
    Standing.DEAD: "is dead",
}


def begin_campaign(
    campaign_id: str, name: str, date: datetime.date, place: str, sanity: bool
) -> Campaign:
    campaign = Campaign(id=campaign_id, name=name, date=date, place=place, game=Squad())
    campaign = campaign.with_rules(campaign.rules.squad.changed(sanity=sanity))
    return campaign.logged(f"The first adventure begins in {campaign.place}.")


def make_character(
    campaign: Campaign,
    name: str,
    age: int,
    concept: str,
    aspects: Mapping[Aspect, int],
    things: Sequence[Stuff | Ship],
) -> Campaign:
    """The newcomer is the last of the characters."""
    if not (name := name.strip()):
        raise RuleError("A character needs a name.")
    if sorted(aspects.values(), reverse=True) != list(ASPECT_DICE):
        raise RuleError("Give one aspect the d12, one the d8 and one the d4.")
    dice = [max(each.dice.values()) if isinstance(each, Ship) else each.die for each in things]
    if sorted(dice, reverse=True) != list(STUFF_DICE):
        raise RuleError("A new character has two pieces of stuff: a d10 and a d6.")
    campaign = enrol(campaign, name=name, office="Adventurer", player=True)
    sheet = Character(
        id=campaign.people[-1].id,
        age=age,
        concept=concept.strip(),
        warrior=aspects[Aspect.WARRIOR],
        wizard=aspects[Aspect.WIZARD],
        pirate=aspects[Aspect.PIRATE],
    )
    campaign = campaign.with_game(characters=(*campaign.squad.characters, sheet))
    for thing in things:
        campaign = _take(campaign, sheet.id, thing)
    return campaign.logged(f"{name} joins the party.")


def ships_of(campaign: Campaign, key: str) -> list[Ship]:
    return [ship for ship in campaign.squad.ships if ship.owner == key]


def slots_used(campaign: Campaign, key: str) -> int:
    return len(character(campaign, key).stuff) + len(ships_of(campaign, key))


def give(campaign: Campaign, key: str, thing: Stuff | Ship | Gear) -> Campaign:
    return _take(campaign, key, thing).logged(f"{campaign.person(key).name} gains: {thing.name}.")


def drop_gear(campaign: Campaign, key: str, index: int) -> Campaign:
    gear = character(campaign, key).gear
    return update(campaign, key, gear=(*gear[:index], *gear[index + 1 :]))


def hand_over(campaign: Campaign, key: str, slot: int, to: str) -> Campaign:
    stuff = character(campaign, key).stuff
    return give(update(campaign, key, stuff=(*stuff[:slot], *stuff[slot + 1 :])), to, stuff[slot])


def part_ways(campaign: Campaign, key: str, standing: Standing, why: str = "") -> Campaign:
    person = campaign.person(key).changed(standing=standing)
    return campaign.with_person(person).logged(f"{person.name} {why or _PARTINGS[standing]}.")


def add_ship(campaign: Campaign, ship: Ship) -> Campaign:
    """She is the last of the ships."""
    if ship.owner:
        _make_room(campaign, ship.owner)
    ships = campaign.squad.ships
    return campaign.with_game(ships=(*ships, ship.changed(id=next_id("ship", ships))))


def edit_ship(campaign: Campaign, ship_id: str, /, **changes: object) -> Campaign:
    before = find(campaign.squad.ships, ship_id)
    ship = before.changed(**changes)
    if ship.owner and ship.owner != before.owner:
        _make_room(campaign, ship.owner)
    return campaign.with_game(ships=put(campaign.squad.ships, ship))


def remove_ship(campaign: Campaign, ship_id: str) -> Campaign:
    squad = campaign.squad
    if squad.sea and ship_id in (squad.sea.ours.ship, squad.sea.theirs.ship):
        raise RuleError("She is in a sea battle. End that first.")
    gone = find(squad.ships, ship_id)
    subject = Subject(Ref(RefKind.SHIP, ship_id), gone.name, "ship", bool(gone.owner), A_SHIP)
    return unlink(campaign, subject).with_game(
        ships=tuple(ship for ship in squad.ships if ship.id != ship_id),
        alongside=tuple(key for key in squad.alongside if key != ship_id),
    )


def _take(campaign: Campaign, key: str, thing: Stuff | Ship | Gear) -> Campaign:
    who = character(campaign, key)
    if isinstance(thing, Gear):
        return update(campaign, key, gear=(*who.gear, thing))
    if isinstance(thing, Ship):
        return add_ship(campaign, thing.changed(owner=key))
    _make_room(campaign, key)
    return update(campaign, key, stuff=(*who.stuff, thing))


def _make_room(campaign: Campaign, key: str) -> None:
    if slots_used(campaign, key) >= SLOTS:
        name = campaign.person(key).name
        raise RuleError(f"{name} already has four things with dice, and must give one up first.")
