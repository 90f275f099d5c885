"""The bestiary, and bringing foes on and off."""

from collections.abc import Sequence

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError, find, next_id
from quarterdeck_rules.core.people import same
from quarterdeck_rules.squad.fighters import update
from quarterdeck_rules.squad.state import Foe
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
) -> Campaign:
    if not 1 <= count <= MOST_AT_ONCE:
        raise RuleError(f"Add from 1 to {MOST_AT_ONCE} foes at a time.")
    name, group = name.strip() or breed.called or breed.name, next_id("foe", campaign.squad.foes)
    tricks = USUAL_TRICKS[: breed.tricks] if tricks is None else tricks
    stuff = (*breed.attacks, *(Stuff(name=kind, kind=kind, die=TRICK_DIE) for kind in tricks))
    for _ in range(count):
        foes = campaign.squad.foes
        key = next_id("foe", foes)
        foe = Foe(
            id=key,
            name=name,
            number=_next_number(foes, name, hidden),
            breed=breed,
            group=group if grouped else key,
            hp=breed.hp,
            most_hp=breed.hp,
            stuff=stuff,
            hidden=hidden,
        )
        campaign = campaign.with_game(foes=(*foes, foe))
    return campaign


def set_hidden(campaign: Campaign, key: str, hidden: bool) -> Campaign:
    foe = find(campaign.squad.foes, key)
    if foe.hidden == hidden:
        return campaign
    number = _next_number(campaign.squad.foes, foe.name, hidden)
    return update(campaign, key, hidden=hidden, number=number)


def reveal_group(campaign: Campaign, group: str) -> Campaign:
    for foe in campaign.squad.foes:
        if foe.group == group:
            campaign = set_hidden(campaign, foe.id, False)
    return campaign


def remove_foe(campaign: Campaign, key: str) -> Campaign:
    if campaign.squad.fight and campaign.squad.fight.turn == key:
        campaign = next_turn(campaign)
    if fight := campaign.squad.fight:
        fight = fight.changed(order=tuple(place for place in fight.order if place.id != key))
    foes = tuple(foe for foe in campaign.squad.foes if foe.id != key)
    return campaign.with_game(foes=foes, fight=fight)


def _next_number(foes: Sequence[Foe], name: str, hidden: bool) -> int:
    return max((f.number for f in foes if (f.name, f.hidden) == (name, hidden)), default=0) + 1
