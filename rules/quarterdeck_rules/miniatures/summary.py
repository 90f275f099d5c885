"""A fight in words. All of it may reach the players, so none of it touches a fuse."""

from collections.abc import Iterator

from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.words import counted, listed
from quarterdeck_rules.miniatures.ashore import raid_count, turns_to_march
from quarterdeck_rules.miniatures.fight import Fight, Hazard
from quarterdeck_rules.miniatures.house import MiniaturesRules
from quarterdeck_rules.miniatures.limits import broken
from quarterdeck_rules.miniatures.oars import mode
from quarterdeck_rules.miniatures.pieces import touching
from quarterdeck_rules.miniatures.topics import Topic
from quarterdeck_rules.miniatures.unit import SIDES, Fate, Unit


def in_sight(fight: Fight) -> Fight:
    """The fight without whatever is hidden on the board, or would give it away."""
    hidden = {token.id for token in fight.board.tokens if token.hidden} if fight.board else set()
    return fight.changed(
        units=[unit for unit in fight.units if unit.id not in hidden],
        hazards=[each for each in fight.hazards if hidden.isdisjoint((each.id, each.snagged))],
        boardings=[each for each in fight.boardings if hidden.isdisjoint(each.units)],
        news=[each for each in fight.news if hidden.isdisjoint(each.about)],
    )


def troubles(fight: Fight, unit: Unit) -> Iterator[str]:
    """What anyone looking at the mat can see is wrong."""
    if unit.fate:
        yield unit.fate
        return
    if unit.adrift(fight.turn):
        yield "Adrift this turn"
    elif unit.adrift(fight.turn + 1):
        yield "Captured: adrift next turn"
    if unit.fires:
        yield f"{unit.fires} fires" if unit.fires > 1 else "On fire"
    if snagged := [hazard.name for hazard in fight.in_the_water if hazard.snagged == unit.id]:
        yield f"Snagged by {listed(snagged)}"


def doings(fight: Fight, unit: Unit) -> Iterator[str]:
    if unit.fate:
        return
    if 0 < unit.captured_on < fight.turn - 1 or (unit.captured_on and not unit.design.afloat):
        yield "Captured"
    if unit.markers.rowed:
        yield f"Rows {counted(unit.markers.rowed, 'hex', 'hexes')}"
    elif unit.design.oared:
        yield f"Under {mode(unit.under_oars)}"
    if unit.changing:
        yield f"{mode(not unit.under_oars).title()} in {counted(unit.changing, 'turn')}"
    if unit.march:
        yield f"{unit.march} cm to march: {counted(turns_to_march(unit.march), 'turn')}"


def fittings(unit: Unit) -> Iterator[str]:
    design = unit.design
    named = {
        f"Armour {design.armour}": design.armour,
        "Deep water": design.deep_water,
        "Landing stage": design.landing_stage,
        "Corsair crew": design.corsairs,
        "Enslaved rowers": design.enslaved_rowers and design.oared,
        "Spikes": design.spikes,
        "Stink bombs": design.stink_bombs,
        counted(unit.mines, "mine"): unit.mines,
        f"Prisoners: {counted(unit.prisoners, 'team')}": unit.prisoners,
        "Beyond the limits, by your ruling": broken(design),
    }
    return (words for words, has in named.items() if has)


def whereabouts(fight: Fight, hazard: Hazard) -> str:
    if hazard.snagged:
        return f"snagged on {fight.unit(hazard.snagged).name}"
    there = touching(fight, hazard)
    return f"touching {there[0].name}" if there else "drifting"


def summary(fight: Fight) -> str:
    fight = in_sight(fight)
    first, second = (force.called for force in fight.forces)
    told = [f"{fight.name}: {first} against {second}, over {counted(fight.turns_played, 'turn')}."]
    for side in SIDES:
        if prizes := [unit.name for unit in fight.units_of(side) if unit.captured_on]:
            told.append(f"Taken by {fight.forces[side].called}: {listed(prizes)}.")
    for fate in Fate:
        if names := [unit.name for unit in fight.units if unit.fate is fate]:
            told.append(f"{fate}: {listed(names)}.")
    return " ".join(told)


def outcome_lines(fight: Fight, rules: MiniaturesRules) -> Iterator[Line]:
    fight = in_sight(fight)
    for side in SIDES:
        force = fight.forces[side]
        yield Line(label=force.name, total=True)
        for unit in fight.units_of(side):
            figures = ", ".join(f"{track.short} {unit.left(track)}" for track in unit.tracks)
            yield Line(label=unit.name, amount=unit.fate or (figures if force.open else "In play"))
        if force.captives:
            yield Line(
                label="Land raid",
                amount=raid_count(force, rules),
                source=Source.BOOK,
                topic=Topic.BATTERIES,
            )
