"""Damage and healing, and the questions of life and death that are the GM's to answer."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.moves import Asker
from quarterdeck_rules.core.questions import YesOrNo
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted, figure
from quarterdeck_rules.squad.appeal import throw_with_appeal
from quarterdeck_rules.squad.characters import edit_ship
from quarterdeck_rules.squad.fighters import (
    Victim,
    fighter,
    name_of,
    party,
    propose,
    ready,
    spend,
    stuff_die,
    update,
)
from quarterdeck_rules.squad.rolls import Change, Throw
from quarterdeck_rules.squad.state import DYING_AT, LOST_AT, Character, Fighter, Foe
from quarterdeck_rules.squad.stuff import Kind, Ship
from quarterdeck_rules.squad.tables import Quirk
from quarterdeck_rules.squad.topics import Topic


def has_quirk(who: Victim, quirk: Quirk) -> bool:
    return isinstance(who, Foe) and who.breed.quirk is quirk


def set_hp(campaign: Campaign, key: str, hp: int) -> Campaign:
    """A fresh wound undoes any aid. It does not give the dying more time."""
    who, fight = fighter(campaign, key), campaign.squad.fight
    if isinstance(who, Character) and hp < who.hp and not who.dying:
        return update(campaign, key, hp=hp, aided=False, fell_in_round=fight.round if fight else 0)
    return update(campaign, key, hp=hp)


def hit(campaign: Campaign, rolls: Asker, who: Victim, damage: int) -> list[Change]:
    """Lands a hit. Dodge comes off first, and then any Magic Shield.

    Dodge shrinks with use, so against a single point it waits to be ticked.
    """
    if isinstance(who, Ship):
        return [hole(who, damage)] if damage else []
    name, slot = name_of(campaign, who), ready(who, Kind.DODGE)
    dodges = YesOrNo(f"{name} dodges", usual=damage > 1)
    if damage and who.standing and slot is not None and rolls.need(dodges):
        throw = Throw(f"{name}: Dodge", stuff_die(who.stuff[slot], who))
        dodged = throw_with_appeal(rolls, who, throw)
        return [*wound(campaign, who, max(0, damage - dodged)), *spend(campaign, who, slot)]
    return wound(campaign, who, damage)


def hole(ship: Ship, damage: int) -> Change:
    hp = max(0, ship.hp - damage)

    def strike(campaign: Campaign) -> Campaign:
        sea = campaign.squad.sea
        for name, side in (("ours", sea.ours), ("theirs", sea.theirs)) if sea else ():
            if sea and side.ship == ship.id:
                struck = side.changed(times_hit=side.times_hit + 1, just_hit=True)
                campaign = campaign.with_game(sea=sea.changed(**{name: struck}))
        campaign = edit_ship(campaign, ship.id, hp=hp)
        return campaign if hp else campaign.logged(f"The {ship.name} sinks.", notable=True)

    text = f"The {ship.name} takes {damage}: {ship.hp} to {hp}{'' if hp else ', and sinks'}"
    return Change(text, Source.BOOK if hp else Source.HOUSE, strike, topic=Topic.SHIPS)


def wound(campaign: Campaign, who: Fighter, damage: int) -> list[Change]:
    name, changes = name_of(campaign, who), []
    if soaked := min(damage, who.shield):
        text = f"{name}’s Magic Shield soaks up {soaked}, leaving {who.shield - soaked}"
        changes.append(propose(text, who, Topic.SPELLS, shield=who.shield - soaked))
    if lost := damage - soaked:
        hp, fate = who.hp - lost, ""
        if hp <= 0 and isinstance(who, Foe):
            fate = ", and down"
        elif hp <= 0:
            fate = ", and dying" if hp <= DYING_AT else ", and unconscious"
        text = f"{name} takes {lost}: {figure(who.hp)} to {figure(hp)}{fate}"
        changes.append(
            Change(text, Source.BOOK, partial(set_hp, key=who.id, hp=hp), topic=Topic.FIGHTS)
        )
    return changes


def feed(campaign: Campaign, who: Fighter, points: int) -> Change:
    text = f"{name_of(campaign, who)} feeds on the magic: {who.hp} to {who.hp + points}"
    return propose(text, who, Topic.FOES, hp=who.hp + points)


def blast(campaign: Campaign, rolls: Asker, who: Victim, damage: int) -> list[Change]:
    """Damage from a spell."""
    if damage and isinstance(who, Foe) and has_quirk(who, Quirk.SPONGE):
        return [feed(campaign, who, damage)]
    return hit(campaign, rolls, who, damage)


def heal(campaign: Campaign, who: Fighter, points: int, topic: Topic, **changes: object) -> Change:
    hp = max(who.hp, min(who.most_hp, who.hp + points))
    gained = counted(hp - who.hp, "hit point")
    text = f"{name_of(campaign, who)} regains {gained}: {figure(who.hp)} to {figure(hp)}"
    source = Source.BOOK if hp - who.hp == points else Source.HOUSE
    aid = {"aided": True} if isinstance(who, Character) else {}
    return propose(text, who, topic, source, hp=hp, **aid, **changes)


def aid(campaign: Campaign, key: str) -> Campaign:
    name = campaign.person(key).name
    return update(campaign, key, aided=True).logged(f"{name} is helped in time, and will live.")


class Peril(Record):
    """A character who may be about to leave the game."""

    key: str
    text: str
    mortal: bool
    """Of wounds, and not of Insanity."""


def perils(campaign: Campaign) -> Iterator[Peril]:
    fight = campaign.squad.fight
    for who in party(campaign):
        name, last_round = campaign.person(who.id).name, who.fell_in_round + 1
        if who.dying and fight and fight.round <= last_round:
            text = f"{name} is dying, and needs help by the end of round {last_round}."
            yield Peril(who.id, text, True)
        elif who.dying:
            yield Peril(who.id, f"{name} is dying, and time is up. Did help come?", True)
        elif campaign.rules.squad.sanity and who.insanity >= LOST_AT:
            yield Peril(who.id, f"{name} has reached {LOST_AT} Insanity.", False)
