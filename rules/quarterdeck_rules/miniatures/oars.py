"""Rowing, and the slow change between oar and sail."""

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.miniatures.fight import Fight
from quarterdeck_rules.miniatures.reckoning import Reckoning
from quarterdeck_rules.miniatures.tables import tables
from quarterdeck_rules.miniatures.topics import Topic
from quarterdeck_rules.miniatures.unit import Unit


def mode(under_oars: bool) -> str:
    return "oars" if under_oars else "sail"


def why_she_cannot_row(unit: Unit, turn: int) -> str:
    if not unit.under_oars:
        return f"{unit.name} is under sail, and moves as any ship does."
    if unit.adrift(turn):
        return f"{unit.name} drifts this turn, while the prize crew takes over."
    if not unit.oar_teams:
        return f"{unit.name} has no oar teams left."
    return f"{unit.name} has already rowed this turn." if unit.markers.rowed else ""


def row(ask: Reckoning, key: str) -> None:
    ask.topic = Topic.GALLEYS
    unit, rules = ask.fight.unit(key), tables()
    if reason := why_she_cannot_row(unit, ask.fight.turn):
        raise RuleError(reason)
    if unit.oar_teams * 2 <= unit.design.oar_teams:
        hexes = rules.weakened_hexes
        ask.explain("Half her oar teams or fewer", hexes, Source.BOOK)
    else:
        hexes = rules.rowed_hexes
        ask.explain("Under oars, whatever the wind", hexes, Source.BOOK)
    if ask.chance("An extra hex", rules.faces.extra_hex, "one more", "no more", unit):
        hexes += 1
        ask.explain("The extra hex", "+1", Source.BOOK)
    ask.explain("Hexes she may move", hexes, total=True)
    ask.explain("A hex forward, with or without a turn", "costs 1", Source.BOOK)
    ask.explain("A pivot of one hex side", "costs 1", Source.HOUSE)
    ask.tell(f"{unit.name} may row {counted(hexes, 'hex', 'hexes')}.")
    ask.afterwards(lambda fight: fight.marking(key, rowed=hexes))


def begin_change(fight: Fight, key: str) -> Fight:
    """She moves the old way until it is done."""
    unit = fight.unit(key)
    if not unit.design.oared:
        raise RuleError(f"{unit.name} has no oars.")
    begun = fight.changing(key, changing=tables().turns_to_change)
    return begun.noting(f"{unit.name} begins the change to {mode(not unit.under_oars)}.")


def put_under(fight: Fight, key: str, oars: bool) -> Fight:
    """At once, which ends any change that was under way."""
    return fight.changing(key, under_oars=oars, changing=0)
