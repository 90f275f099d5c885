"""What someone does with their stuff: attacks, spells, tricks and rum."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.moves import Asker
from quarterdeck_rules.core.questions import YesOrNo
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted, listed
from quarterdeck_rules.squad.appeal import throw_with_appeal
from quarterdeck_rules.squad.blows import close_turn
from quarterdeck_rules.squad.board import caught_with, hexes_between, range_at
from quarterdeck_rules.squad.checks import check, dare
from quarterdeck_rules.squad.dice import Target
from quarterdeck_rules.squad.fighters import (
    Victim,
    aspect_die,
    fighter,
    is_hidden,
    is_ours,
    name_of,
    propose,
    put_stuff,
    spend,
    stuff_die,
    unusable,
    victim,
)
from quarterdeck_rules.squad.harm import blast, feed, has_quirk, heal, hit
from quarterdeck_rules.squad.rolls import Change, Outcome, Throw, amount
from quarterdeck_rules.squad.state import Character, Fighter, Foe, Light
from quarterdeck_rules.squad.stuff import FISTS, SPELLS, WEAPONS, Activity, Kind, Ship, Stuff
from quarterdeck_rules.squad.tables import Aspect, Quirk, Size, tables
from quarterdeck_rules.squad.topics import Topic
from quarterdeck_rules.squad.turns import POISON_TURNS, lineup, present

HIT, MISS = "Hit", "Miss"
BARE_HANDED = -1
"""The slot for fists or a dagger, which everyone has."""
ROAR_POINTS, FIREBALL_TIMES, FEET_A_POINT = 2, 3, 10
KINDLY = (Kind.HEALING, Kind.SHIELD, Kind.RUM)
MANY_TARGETS = (Kind.ROAR, Kind.DAZZLE, Kind.FIREBALL, Kind.LIGHTNING)
NO_TARGET = (Kind.DARING, Kind.LIGHT)


class _Act(Record):
    campaign: Campaign
    rolls: Asker
    who: Fighter
    slot: int
    victims: Sequence[Victim]

    @property
    def targets(self) -> list[Fighter]:
        """The victims, for what works only on the living."""
        if not (living := [each for each in self.victims if isinstance(each, Fighter)]):
            raise RuleError(f"{self.stuff.name} does nothing to a ship.")
        return living

    @property
    def stuff(self) -> Stuff:
        return stuff_in(self.who, self.slot)

    def name(self, who: Victim) -> str:
        return name_of(self.campaign, who)

    def throw(self, label: str = "") -> int:
        throw = Throw(label or self.stuff.kind, stuff_die(self.stuff, self.who))
        return throw_with_appeal(self.rolls, self.who, throw)


def stuff_in(who: Fighter, slot: int) -> Stuff:
    return FISTS if slot == BARE_HANDED else who.stuff[slot]


def actions(who: Fighter) -> list[int]:
    """The slots of what takes a turn to use. The other tricks are offered when they can help."""
    kinds = (*WEAPONS, Kind.DARING, *_EFFECTS)
    slots = [slot for slot, stuff in enumerate(who.stuff) if stuff.kind in kinds]
    return [*slots, BARE_HANDED] if isinstance(who, Character) else slots


def suits(who: Fighter, kind: Kind, target: Fighter) -> bool:
    """Help is for friends, and harm for the other side."""
    return (is_ours(target) == is_ours(who)) == (kind in KINDLY)


def usual_targets(campaign: Campaign, who: Fighter, kind: Kind, last: Sequence[str]) -> list[str]:
    """Suggests the worst hurt friend, or the enemy last fought or nearest."""
    here = [each for each in lineup(campaign) or present(campaign) if suits(who, kind, each)]
    if kind in KINDLY:
        friends = [friend for friend in here if not (kind is Kind.HEALING and friend.healed)]
        return [min(friends or [who], key=lambda friend: friend.hp - friend.most_hp).id]
    here.sort(key=lambda enemy: hexes_between(campaign, who, enemy) or 0)
    keys = [enemy.id for enemy in here if enemy.standing and not is_hidden(enemy)]
    if kind in (Kind.ROAR, Kind.DAZZLE):
        # Points spent on someone who is hesitating already would be wasted.
        return [key for key in keys if not fighter(campaign, key).hesitating] or keys
    return [key for key in last if key in keys] or keys[:1]


def use(campaign: Campaign, rolls: Asker, key: str, slot: int, targets: Sequence[str]) -> Outcome:
    """Uses a piece of stuff. The first target is the chief, and the rest are taken in order."""
    who = fighter(campaign, key)
    act = _Act(campaign, rolls, who, slot, [victim(campaign, target) for target in targets])
    kind = act.stuff.kind
    if why := unusable(act.stuff, who):
        raise RuleError(f"{act.stuff.name} is {why}.")
    if not targets and kind not in NO_TARGET:
        raise RuleError("Choose a target.")
    if kind in WEAPONS:
        outcome = _attack(act)
    else:
        outcome = dare(campaign, rolls, who, slot) if kind is Kind.DARING else _work(act)
    return close_turn(campaign, rolls, outcome, [who], act.stuff.name, act.victims)


def _attack(act: _Act) -> Outcome:
    who, weapon, struck = act.who, act.stuff, act.victims[0]
    target = to_hit(act.campaign, act.rolls, who, weapon, struck)
    die = aspect_die(who, Aspect.WARRIOR)
    activity = Activity.SHOOTING if target.even else Activity.MELEE
    whom = f"{act.name(struck)} with {weapon.name}"
    if target.number and not check(act.rolls, who, "To hit", die, target, activity, (HIT, MISS)):
        return Outcome(f"{act.name(who)} misses {whom}.", verdict=MISS)
    damage = act.throw("Damage") if weapon.flat is None else weapon.flat
    changes = land(act.campaign, act.rolls, who, struck, damage)
    if has_quirk(struck, Quirk.SLIME) and weapon.metal and weapon.kind is Kind.MELEE:
        ruin = partial(put_stuff, key=who.id, slot=act.slot, stuff=weapon.changed(ruined=True))
        changes.append(
            Change(f"The slime ruins {weapon.name}", Source.HOUSE, ruin, topic=Topic.FOES)
        )
    return Outcome(f"{act.name(who)} hits {whom}.", changes, verdict=HIT)


def land(campaign: Campaign, rolls: Asker, who: Fighter, on: Victim, damage: int) -> list[Change]:
    """Lands a weapon's hit, with its poison. Only a large creature does its full harm to a ship."""
    if isinstance(on, Ship):
        if isinstance(who, Foe) and who.breed.size is Size.LARGE:
            return hit(campaign, rolls, on, damage)
        return [
            replace(
                each, text=f"{each.text}, at half damage", source=Source.HOUSE, topic=Topic.MONSTERS
            )
            for each in hit(campaign, rolls, on, damage // 2)
        ]
    changes = hit(campaign, rolls, on, damage)
    if has_quirk(who, Quirk.POISON):
        poisoned = f"{name_of(campaign, on)} is poisoned for {POISON_TURNS} turns"
        changes.append(propose(poisoned, on, Topic.FOES, poison=POISON_TURNS))
    return changes


def to_hit(campaign: Campaign, rolls: Asker, who: Fighter, weapon: Stuff, at: Victim) -> Target:
    shot, book = weapon.kind is Kind.RANGED, tables()
    if isinstance(at, Ship):
        return ship_as_target(campaign)
    if isinstance(who, Foe):
        source = Source.HOUSE if shot or who.ally else Source.BOOK
        why = f"{'An ally' if who.ally else 'A foe'}’s {'shot' if shot else 'attack'}"
        return Target(book.foes_hit_on, why, shot, source, Topic.FOES)
    if shot:
        return _by_range(campaign, rolls, hexes_between(campaign, who, at))
    if isinstance(at, Foe):
        tier = at.breed.tier
        return Target(book.tiers[tier].melee_target, f"{tier} foe", topic=Topic.FIGHTS, secret=True)
    return Target(book.foes_hit_on, "Another character", source=Source.HOUSE, topic=Topic.FIGHTS)


def ship_as_target(campaign: Campaign) -> Target:
    rules = campaign.rules.squad
    return Target(rules.ship_hit_on, "A ship", False, rules.source("ship_hit_on"), Topic.MONSTERS)


def _by_range(campaign: Campaign, rolls: Asker, hexes: int | None) -> Target:
    """Asks about the range. The board's range is the usual answer, which the GM may overrule."""
    ranges, rules = tables().ranges, campaign.rules.squad
    if hexes is None:
        distance = rolls.choose("Range", tuple(ranges), "Close", lasting=True)
        return Target(ranges[distance], f"{distance} range", even=True, topic=Topic.FIGHTS)
    distance = rolls.choose("Range", tuple(ranges), range_at(campaign, hexes), given=hexes)
    source = rules.source("close_hexes" if distance == "Close" else "medium_hexes")
    why = f"{distance} range, {counted(hexes, 'hex', 'hexes')}"
    return Target(ranges[distance], why, True, source, Topic.BOARD)


def _work(act: _Act) -> Outcome:
    """Only a spell can fail, and one that does is not spent."""
    name, stuff = act.name(act.who), act.stuff
    if stuff.kind is Kind.HEALING and act.targets[0].healed:
        raise RuleError(f"{act.name(act.targets[0])} has had Healing in this battle or scene.")
    if stuff.kind in SPELLS and not _cast(act):
        return Outcome(f"{name} fails to cast {stuff.name}.", verdict="Failure")
    changes = _EFFECTS[stuff.kind](act, act.throw())
    verb = "casts" if stuff.kind in SPELLS else "uses"
    on = f" on {act.name(act.victims[0])}" if stuff.kind in (*KINDLY, Kind.FIREBALL) else ""
    cost = spend(act.campaign, act.who, act.slot)
    return Outcome(f"{name} {verb} {stuff.name}{on}.", [*changes, *cost])


def _cast(act: _Act) -> bool:
    squad, book = act.campaign.squad, tables()
    targets = {"In danger": book.cast_in_danger, "In safety": book.cast_in_safety}
    usual = "In danger" if squad.fight or squad.sea else "In safety"
    where = act.rolls.choose("Cast", tuple(targets), usual)
    die = aspect_die(act.who, Aspect.WIZARD)
    target = Target(targets[where], where, topic=Topic.SPELLS)
    return check(act.rolls, act.who, "To cast", die, target, Activity.CASTING)


def _hesitate(act: _Act, points: int) -> list[Change]:
    changes, dazzle = [], act.stuff.kind is Kind.DAZZLE
    for each in act.targets:
        size = each.breed.size if isinstance(each, Foe) else Size.MAN
        cost = tables().dazzle_points[size] if dazzle else ROAR_POINTS
        if cost > points:
            continue
        points -= cost
        if dazzle and has_quirk(each, Quirk.SPONGE):
            changes.append(feed(act.campaign, each, cost))
        else:
            text = f"{act.name(each)} loses a turn, for {cost} of the points"
            changes.append(propose(text, each, act.stuff.topic, hesitating=True))
    return changes


def _fireball(act: _Act, points: int) -> list[Change]:
    chief, *named = act.victims
    nearby: Sequence[Victim] = named or caught_with(act.campaign, chief)
    shares = [(chief, points * FIREBALL_TIMES), *((each, points) for each in nearby)]
    return [c for each, damage in shares for c in blast(act.campaign, act.rolls, each, damage)]


def _lightning(act: _Act, points: int) -> list[Change]:
    shares, count = [points], len(act.victims)
    if count > 1:
        shares = [
            act.rolls.need(
                amount(f"To {act.name(each)}", (points + count - 1 - n) // count, points)
            )
            for n, each in enumerate(act.victims)
        ]
    if sum(shares) > points:
        raise RuleError(
            f"{listed([str(n) for n in shares])} come to more than the {points} rolled."
        )
    struck = zip(act.victims, shares, strict=True)
    return [c for each, damage in struck for c in blast(act.campaign, act.rolls, each, damage)]


def _healing(act: _Act, points: int) -> list[Change]:
    if has_quirk(patient := act.targets[0], Quirk.SPONGE):
        return [feed(act.campaign, patient, points)]
    return [heal(act.campaign, patient, points, Topic.SPELLS, healed=True)]


def _shield(act: _Act, points: int) -> list[Change]:
    if has_quirk(ward := act.targets[0], Quirk.SPONGE):
        return [feed(act.campaign, ward, points)]
    total = ward.shield + points
    return [
        propose(f"{act.name(ward)} has a Magic Shield of {total}", ward, Topic.SPELLS, shield=total)
    ]


def _light(act: _Act, points: int) -> list[Change]:
    light = Light(radius=points * FEET_A_POINT, moves=act.rolls.need(YesOrNo("Cast on an object")))

    def shine(campaign: Campaign) -> Campaign:
        return campaign.with_game(lights=(*campaign.squad.lights, light))

    return [Change(light.in_words, Source.BOOK, shine, topic=Topic.SPELLS)]


_EFFECTS: dict[Kind, Callable[[_Act, int], list[Change]]] = {
    Kind.ROAR: _hesitate,
    Kind.DAZZLE: _hesitate,
    Kind.FIREBALL: _fireball,
    Kind.LIGHTNING: _lightning,
    Kind.HEALING: _healing,
    Kind.SHIELD: _shield,
    Kind.LIGHT: _light,
    Kind.RUM: lambda act, points: [heal(act.campaign, act.targets[0], points, act.stuff.topic)],
}
