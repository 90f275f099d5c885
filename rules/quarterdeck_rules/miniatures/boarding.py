"""Grappling and boarding. The rounds are fought by the rulebook, at the strengths given here."""

from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import RuleError, find, next_id, put
from quarterdeck_rules.core.words import signed
from quarterdeck_rules.miniatures.damage import points_of, propose_loss, propose_sinkings
from quarterdeck_rules.miniatures.design import Kind
from quarterdeck_rules.miniatures.fight import Boarding, Fight, Throw
from quarterdeck_rules.miniatures.reckoning import D6Roll, Reckoning
from quarterdeck_rules.miniatures.tables import tables
from quarterdeck_rules.miniatures.topics import Topic
from quarterdeck_rules.miniatures.unit import Track, Unit


def strength(fight: Fight, boarding: Boarding, key: str) -> tuple[int, list[Line]]:
    """One side's Fighting Points for this round. No modifier is ever a casualty."""
    unit, rules = fight.unit(key), tables()
    modifiers = []
    if unit.design.corsairs:
        modifiers.append(("Corsair crew", rules.corsair_bonus, Source.BOOK, Topic.GALLEYS))
    if boarding.round == 1:
        if key == boarding.attacker and fight.unit(boarding.defender).design.spikes:
            modifiers.append(("Crossing spikes", -rules.spike_penalty, Source.BOOK, Topic.FIRE))
        for throw in boarding.throws:
            if throw.by == key:
                modifiers.append(
                    ("Own stink bombs", throw.effect.throwers, throw.source, Topic.STINK_BOMBS)
                )
            else:
                modifiers.append(
                    ("Enemy stink bombs", throw.effect.enemy, throw.source, Topic.STINK_BOMBS)
                )
    total = max(0, unit.fighting_points + sum(amount for _, amount, _, _ in modifiers))
    return total, [
        Line(label=f"{unit.name} fights at", amount=str(total), total=True),
        Line(label="Fighting Points", amount=str(unit.fighting_points)),
        *(
            Line(label=why, amount=signed(n), source=source, topic=topic)
            for why, n, source, topic in modifiers
            if n
        ),
    ]


def both_strengths(fight: Fight, boarding: Boarding) -> list[Line]:
    return [line for key in boarding.units for line in strength(fight, boarding, key)[1]]


def collide(ask: Reckoning, key: str) -> None:
    unit = ask.fight.unit(key)
    spiked = [other for other in ask.fight.vessels if other.design.spikes and other.id != key]
    other = ask.pick_unit("She runs into", spiked, "No other ship has spikes.")
    ask.tell(f"{unit.name} runs into {other.name}.")
    _meet_spikes(ask, unit, other)
    propose_sinkings(ask)


def board(ask: Reckoning, key: str) -> None:
    fight, unit = ask.fight, ask.fight.unit(key)
    if not unit.fighting_points:
        raise RuleError(f"{unit.name} has no Fighting Points to attack with.")
    if unit.march:
        raise RuleError(f"{unit.name} still has {unit.march} cm to march.")
    # A party ashore cannot reach a ship, nor a ship the party.
    out_of_reach = {Kind.PARTY} if unit.design.afloat else {v.design.kind for v in fight.vessels}
    foes = [foe for foe in fight.enemies_of(unit) if foe.design.kind not in out_of_reach]
    foes.sort(key=lambda foe: not foe.design.afloat)
    foe = ask.pick_unit("Target", foes, f"There is no enemy that {unit.name} could reach.")
    if objection := _why_not(fight, unit, foe):
        ask.refuse(objection)
        return
    ask.tell(f"{unit.name} tries to board {foe.name}.")
    holds = _grapple(ask, unit, foe)
    if foe.design.spikes:
        _meet_spikes(ask, unit, foe)
    if holds:
        throws = (_bombs(ask, unit, "Attacker"), _bombs(ask, foe, "Defender"))
        boarding = Boarding(
            id=next_id("boarding", fight.boardings),
            attacker=key,
            defender=foe.id,
            throws=tuple(filter(None, throws)),
        )
        ask.lines += both_strengths(fight, boarding)
        ask.propose(f"{unit.name} boards {foe.name}", lambda now: _with(now, boarding))
    else:
        ask.tell("The grapple fails.")
    propose_sinkings(ask)


def fight_a_round(ask: Reckoning, key: str) -> None:
    boarding = find(ask.fight.boardings, key)
    ask.lines += both_strengths(ask.fight, boarding)
    sides = []
    for unit in map(ask.fight.unit, boarding.units):
        lost = ask.number(f"Lost by {unit.name}", 0, unit.fighting_points)
        propose_loss(ask, unit, Track.FIGHTING_POINTS, lost)
        sides.append(f"{unit.name} at {strength(ask.fight, boarding, unit.id)[0]}")
    ask.tell(f"Boarding round {boarding.round}: {' against '.join(sides)}.")
    ask.afterwards(lambda fight: _with(fight, boarding.changed(round=boarding.round + 1)))


def break_off(fight: Fight, key: str) -> Fight:
    names = " and ".join(fight.unit(each).name for each in find(fight.boardings, key).units)
    rest = [boarding for boarding in fight.boardings if boarding.id != key]
    return fight.changed(boardings=rest).noting(f"{names} break off.")


def _with(fight: Fight, boarding: Boarding) -> Fight:
    return fight.changed(boardings=put(fight.boardings, boarding))


def _why_not(fight: Fight, unit: Unit, foe: Unit) -> str:
    if any(set(each.units) == {unit.id, foe.id} for each in fight.boardings):
        return f"{unit.name} and {foe.name} are already fighting hand to hand."
    battery = foe.design
    if battery.kind is not Kind.BATTERY or not unit.design.afloat or battery.deep_water:
        return ""
    if unit.design.kind is not Kind.BOAT:
        return f"{foe.name} has no deep water alongside, so no ship can grapple it."
    if not battery.landing_stage:
        return f"{foe.name} has no landing stage or deep water. Land a party and march on it."
    return ""


def _grapple(ask: Reckoning, unit: Unit, foe: Unit) -> bool:
    if not unit.design.afloat:
        return True
    if unit.design.kind is Kind.BOAT:
        moving = foe.design.afloat and ask.whether("The target is moving")
        if not moving:
            ask.explain("A boat grapples a still target with no roll", source=Source.BOOK)
            return True
    return ask.whether("The grapple holds, rolled by the rulebook", usual=True)


def _meet_spikes(ask: Reckoning, unit: Unit, spiked: Unit) -> None:
    rules, met = tables(), unit.markers.met_the_spikes_of
    if spiked.id in met:
        ask.explain("Already rolled for these spikes this turn", source=Source.HOUSE)
        return
    harm = points_of(Track.HULL, rules.spike_damage)
    if ask.chance("Spikes", rules.faces.spikes, f"{harm} lost", "no harm", unit, spiked):
        propose_loss(ask, unit, Track.HULL, rules.spike_damage, "on the spikes", Source.BOOK)
    ask.afterwards(lambda fight: fight.marking(unit.id, met_the_spikes_of=(*met, spiked.id)))


def _bombs(ask: Reckoning, unit: Unit, who: str) -> Throw | None:
    if not unit.design.stink_bombs or not ask.whether(f"{who} throws stink bombs", usual=True):
        return None
    table, source = ask.rules.stink_bombs, ask.rules.source("stink_bombs")
    label, outcomes = f"{who}’s stink bombs", tuple(map(str, table))
    face = ask.roll(D6Roll(label, outcomes, source=source, topic=Topic.STINK_BOMBS), unit)
    return Throw(by=unit.id, effect=table[face - 1], source=source) if face else None
