"""Building the forces, and the GM's own hand on a unit."""

from itertools import count

from quarterdeck_rules.core.model import RuleError, next_id
from quarterdeck_rules.miniatures.design import Design
from quarterdeck_rules.miniatures.fight import Fight
from quarterdeck_rules.miniatures.limits import check
from quarterdeck_rules.miniatures.unit import SIDES, Fate, Markers, Side, Unit


def free_name(fight: Fight, wanted: str) -> str:
    """Boat, then Boat 2."""
    taken = {unit.name.casefold() for unit in fight.units}
    names = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if name.casefold() not in taken)


def enlist(fight: Fight, side: Side, name: str, design: Design, waived: bool = False) -> Fight:
    return _admit(fight, Unit.fresh(next_id("unit", fight.units), name, side, design), waived)


def refit(fight: Fight, key: str, name: str, design: Design, waived: bool = False) -> Fight:
    return _admit(fight, fight.unit(key).refitted(design).changed(name=name), waived)


def strike_off(fight: Fight, key: str) -> Fight:
    rest = [unit for unit in fight.units if unit.id != key]
    return fight.retiring(key, Fate.GONE).changed(units=rest)


def retire(fight: Fight, key: str, fate: Fate) -> Fight:
    return fight.retiring(key, fate).noting(f"{fight.unit(key).name} is {fate.lower()}.")


def bring_back(fight: Fight, key: str) -> Fight:
    return fight.changing(key, fate=None).noting(f"{fight.unit(key).name} is back in the fight.")


def clear_markers(fight: Fight, key: str) -> Fight:
    return fight.changing(key, markers=Markers(losses=fight.unit(key).markers.losses))


def mustered(fight: Fight) -> bool:
    """After a capture one force may well be empty."""
    return bool(fight.record) or all(fight.units_of(side) for side in SIDES)


def _admit(fight: Fight, unit: Unit, waived: bool) -> Fight:
    check(unit.design, waived)
    if any(u.id != unit.id and u.name.casefold() == unit.name.casefold() for u in fight.units):
        raise RuleError(f"Another unit is called {unit.name}.")
    return fight.with_unit(unit)
