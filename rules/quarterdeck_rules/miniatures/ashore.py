"""Fighting Points on the move: into boats, on to beaches, and through a town."""

from math import ceil

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.miniatures.damage import points_of
from quarterdeck_rules.miniatures.design import MOST, Design, Kind
from quarterdeck_rules.miniatures.fight import Fight, Force, Held, Stand
from quarterdeck_rules.miniatures.forces import enlist, free_name
from quarterdeck_rules.miniatures.house import MiniaturesRules
from quarterdeck_rules.miniatures.reckoning import Reckoning
from quarterdeck_rules.miniatures.tables import tables
from quarterdeck_rules.miniatures.topics import Topic
from quarterdeck_rules.miniatures.unit import Side, Track, Unit

LONGEST_MARCH = 999


def turns_to_march(distance: int) -> int:
    return ceil(distance / tables().march_cm)


def land_a_party(ask: Reckoning, key: str) -> None:
    ask.topic = Topic.BATTERIES
    unit = ask.fight.unit(key)
    points, distance = _how_many(ask, unit), _how_far(ask)
    design = Design(
        name=Kind.PARTY.value,
        kind=Kind.PARTY,
        fighting_points=points,
        corsairs=unit.design.corsairs,
        stink_bombs=unit.design.stink_bombs,
    )

    def land(fight: Fight) -> Fight:
        fight = enlist(fight, unit.side, free_name(fight, design.name), design)
        fight = fight.changing(fight.units[-1].id, march=distance)
        return fight.changing(key, fighting_points=unit.fighting_points - points)

    ask.propose(f"{unit.name} lands {points_of(Track.FIGHTING_POINTS, points)} on a beach", land)


def march(ask: Reckoning, key: str) -> None:
    ask.topic = Topic.BATTERIES
    unit = ask.fight.unit(key)
    distance = _how_far(ask, unit.march)
    ask.propose(f"{unit.name} has {distance} cm to go", lambda f: f.changing(key, march=distance))


def transfer(ask: Reckoning, key: str) -> None:
    ask.topic = Topic.BATTERIES
    unit = ask.fight.unit(key)
    friends = [u for u in ask.fight.in_play if u.side == unit.side and u.id != key]
    other = ask.pick_unit("They go to", friends, f"{unit.name} is alone in this force.")
    points = _how_many(ask, unit)
    for battery, vessel in ((unit, other), (other, unit)):
        design = battery.design
        by_stage = design.landing_stage and vessel.design.kind is Kind.BOAT
        if design.kind is Kind.BATTERY and vessel.design.afloat:
            ask.explain("Boats need a landing stage, ships deep water", source=Source.BOOK)
            if not (design.deep_water or by_stage):
                ask.refuse(f"{vessel.name} has no way to lie alongside {battery.name}.")
    if (joined := other.fighting_points + points) > MOST:
        ask.refuse(f"No unit can hold more than {MOST} Fighting Points.")

    def move(fight: Fight) -> Fight:
        fight = fight.changing(key, fighting_points=unit.fighting_points - points)
        return fight.changing(other.id, fighting_points=joined)

    text = f"{unit.name} sends {points_of(Track.FIGHTING_POINTS, points)} to {other.name}"
    ask.propose(text, move, Source.YOURS)


def raid_a_square(ask: Reckoning, side: Side) -> None:
    ask.topic = Topic.BATTERIES
    force = ask.fight.forces[side]
    square = ask.words("Square of the town or rough quarter")
    alone = ask.whether("The raiders hold it alone", usual=True)
    ask.explain("One stand from a square, and only once", source=Source.BOOK)
    ask.explain("They are moved by the rulebook’s rule 23.7", source=Source.BOOK)
    raided = {stand.square.casefold() for each in ask.fight.forces for stand in each.captives}
    if not square:
        ask.refuse("Name the square, so that it is counted only once.")
    elif square.casefold() in raided:
        ask.refuse(f"People have already been taken from {square}.")
    elif not alone:
        ask.refuse("Nobody is taken from a square that the raiders do not hold alone.")
    else:
        stands = (*force.captives, Stand(square=square))
        text = f"One stand of people is taken captive from {square}"
        ask.propose(text, lambda fight: fight.with_force(side, captives=stands))


def move_captives(fight: Fight, side: Side, square: str, held: Held) -> Fight:
    stands = [
        stand.changed(held=held) if stand.square == square else stand
        for stand in fight.forces[side].captives
    ]
    return fight.with_force(side, captives=stands)


def raid_count(force: Force, rules: MiniaturesRules) -> str:
    held = [stand.held for stand in force.captives]
    beached, free = held.count(Held.BEACH), held.count(Held.FREE)
    count = f"{counted(len(held) - free, 'stand')} of captives, {beached} on a beach"
    return f"{count}: {counted(beached, 'point')}" if rules.score_captives else count


def _how_many(ask: Reckoning, unit: Unit) -> int:
    if not unit.fighting_points:
        raise RuleError(f"{unit.name} has no Fighting Points to send.")
    return ask.number("Fighting Points", 1, unit.fighting_points, 1)


def _how_far(ask: Reckoning, usual: int = 0) -> int:
    pace = tables().march_cm
    distance = ask.number("Distance to march, in cm", 0, LONGEST_MARCH, usual or pace)
    ask.explain("A turn’s march", f"{pace} cm", Source.BOOK)
    ask.explain("Turns on the march", turns_to_march(distance), total=True)
    return distance
