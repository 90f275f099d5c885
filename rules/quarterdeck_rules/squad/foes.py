"""The bestiary, and bringing foes on and off."""

import itertools
from collections.abc import Iterable, Sequence

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError, find, next_id
from quarterdeck_rules.core.people import same
from quarterdeck_rules.core.pictures import Portrait
from quarterdeck_rules.squad.board import seated
from quarterdeck_rules.squad.fighters import name_of, next_number, set_hidden, update
from quarterdeck_rules.squad.state import Band, Foe, Likeness
from quarterdeck_rules.squad.stuff import Kind, Stuff
from quarterdeck_rules.squad.tables import Breed, tables
from quarterdeck_rules.squad.turns import next_turn

TRICK_DIE = 6
MOST_AT_ONCE = 40
USUAL_TRICKS = (Kind.DODGE, Kind.ROAR, Kind.DARING, Kind.SEX_APPEAL)


def bestiary(campaign: Campaign) -> dict[str, Breed]:
    return {breed.name: breed for breed in (*tables().bestiary, *campaign.rules.squad.own_breeds)}


def keep_breed(campaign: Campaign, breed: Breed, instead_of: str = "") -> Campaign:
    if any(same(breed.name, name) for name in bestiary(campaign) if name != instead_of):
        raise RuleError(f"The bestiary already has an entry called {breed.name}.")
    others = forget_breed(campaign, instead_of).rules.squad.own_breeds
    return campaign.with_rules(campaign.rules.squad.changed(own_breeds=(*others, breed)))


def forget_breed(campaign: Campaign, name: str) -> Campaign:
    """Any already in a fight stay there."""
    kept = [breed for breed in campaign.rules.squad.own_breeds if breed.name != name]
    return campaign.with_rules(campaign.rules.squad.changed(own_breeds=kept))


def add_foes(
    campaign: Campaign,
    breed: Breed,
    count: int = 1,
    *,
    name: str = "",
    tricks: Sequence[Kind] | None = None,
    grouped: bool = True,
    hidden: bool = False,
    ally: bool = False,
) -> Campaign:
    if not 1 <= count <= MOST_AT_ONCE:
        raise RuleError(f"Add from 1 to {MOST_AT_ONCE} foes at a time.")
    name, group = name.strip() or breed.called or breed.name, _new_group(campaign)
    tricks = USUAL_TRICKS[: breed.tricks] if tricks is None else tricks
    stuff = (*breed.attacks, *(Stuff(name=kind, kind=kind, die=TRICK_DIE) for kind in tricks))
    for _ in range(count):
        foes = campaign.squad.foes
        key = next_id("foe", foes)
        foe = Foe(
            id=key,
            name=name,
            number=next_number(campaign, name, hidden),
            breed=breed,
            group=group if grouped else _new_group(campaign),
            hp=breed.hp,
            most_hp=breed.hp,
            stuff=stuff,
            hidden=hidden,
            ally=ally,
        )
        campaign = campaign.with_game(foes=(*foes, foe))
    return seated(campaign)


def set_up_fight(
    campaign: Campaign, bands: Iterable[Band], treasure: int | None = None
) -> Campaign:
    """Brings on prepared foes, with the gold that beating them will yield."""
    breeds = bestiary(campaign)
    for band in bands:
        if band.breed not in breeds:
            raise RuleError(f"The bestiary has no entry called {band.breed}.")
        breed = breeds[band.breed]
        campaign = add_foes(campaign, breed, band.count, name=band.name, hidden=band.hidden)
    if treasure is None:
        return campaign
    return campaign.with_game(treasure=(campaign.squad.treasure or 0) + treasure)


def reveal_group(campaign: Campaign, group: str) -> Campaign:
    for foe in campaign.squad.foes:
        if foe.group == group:
            campaign = set_hidden(campaign, foe.id, False)
    return campaign


def remove_foe(campaign: Campaign, *keys: str) -> Campaign:
    """Takes one or more out of the fight. If it was the turn of any, the turn passes."""
    for _ in keys:
        if campaign.squad.fight and campaign.squad.fight.turn in keys:
            campaign = next_turn(campaign)
    if fight := campaign.squad.fight:
        fight = fight.changed(order=tuple(place for place in fight.order if place.id not in keys))
    foes = tuple(foe for foe in campaign.squad.foes if foe.id not in keys)
    return seated(campaign.with_game(foes=foes, fight=fight))


def change_sides(campaign: Campaign, key: str) -> Campaign:
    """Makes an ally of a foe, or the reverse. They leave their group."""
    foe, sea = find(campaign.squad.foes, key), campaign.squad.sea
    if sea and sea.theirs.captain == key:
        raise RuleError("The other ship’s captain cannot change sides during the battle.")
    text = f"{name_of(campaign, foe)} {'turns on' if foe.ally else 'sides with'} the party."
    campaign = update(campaign, key, ally=not foe.ally, group=_new_group(campaign))
    return campaign.logged(text, secret=foe.hidden)


def _new_group(campaign: Campaign) -> str:
    taken = {foe.group for foe in campaign.squad.foes}
    return next(name for n in itertools.count(1) if (name := f"group-{n}") not in taken)


def set_likeness(campaign: Campaign, name: str, portrait: Portrait | None) -> Campaign:
    """Gives a picture to the foes of one name or breed, or with None takes it away."""
    kept = [each for each in campaign.squad.likenesses if each.name != name]
    added = [Likeness(name=name, portrait=portrait)] if portrait else []
    return campaign.with_game(likenesses=(*kept, *added))


def likeness(campaign: Campaign, *names: str) -> Portrait | None:
    """The picture for the first of these names that has one."""
    known = {each.name: each.portrait for each in campaign.squad.likenesses}
    return next((known[name] for name in names if name in known), None)
