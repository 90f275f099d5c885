"""The end of a turn: every roll that is due, and what moves by itself."""

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.miniatures.damage import propose_sinkings
from quarterdeck_rules.miniatures.fight import Fight
from quarterdeck_rules.miniatures.hazards import mine_at_turns_end, raft_at_turns_end
from quarterdeck_rules.miniatures.oars import mode, put_under
from quarterdeck_rules.miniatures.pieces import carry_on_the_current
from quarterdeck_rules.miniatures.reckoning import Reckoning
from quarterdeck_rules.miniatures.tables import tables
from quarterdeck_rules.miniatures.topics import Topic
from quarterdeck_rules.miniatures.unit import Markers, Unit


def end_turn(ask: Reckoning) -> None:
    fight = ask.fight
    if fight.weather.current and fight.board:
        ask.topic = Topic.BOARD
        text = f"The current carries all afloat {fight.weather.flow}"
        ask.propose(text, carry_on_the_current, Source.YOURS)
    elif fight.weather.current:
        ask.explain("The current carries all afloat", fight.weather.flow, Source.YOURS)
    for hazard in fight.in_the_water:
        (mine_at_turns_end if hazard.is_mine else raft_at_turns_end)(ask, hazard)
    for unit in fight.in_play:
        _see_to(ask, unit)
    if any(unit.markers.fired for unit in fight.units):
        ask.topic = Topic.FIRE
        ask.explain("Clear the smoke", "every gun may fire again", Source.BOOK)
    propose_sinkings(ask)
    ask.afterwards(_next_turn)


def _see_to(ask: Reckoning, unit: Unit) -> None:
    ask.topic = Topic.FIRE
    key = unit.id
    if unit.adrift(ask.fight.turn):
        ask.explain(f"Drift {unit.name}, unless already done", source=Source.BOOK)
    if unit.fires:
        ask.explain(f"{unit.name} is on fire", "see the rulebook")
    if step := min(unit.march, tables().march_cm):
        ask.topic = Topic.BATTERIES
        ask.explain(f"Move {unit.name}", f"{step} cm", Source.BOOK)
        rest = unit.march - step
        text = f"{unit.name} marches, with {rest} cm to go" if rest else f"{unit.name} arrives"
        ask.propose(text, lambda fight: fight.changing(key, march=rest))
    ask.topic = Topic.GALLEYS
    new = mode(not unit.under_oars)
    if unit.changing == 1:
        text = f"{unit.name} is now under {new}"
        ask.propose(text, lambda fight: put_under(fight, key, not unit.under_oars))
    elif unit.changing:
        text = f"{unit.name} goes on changing to {new}: {unit.changing - 1} to go"
        ask.propose(text, lambda fight: fight.changing(key, changing=unit.changing - 1))


def _next_turn(fight: Fight) -> Fight:
    cleared = [unit.changed(markers=Markers()) for unit in fight.units]
    return fight.changed(turn=fight.turn + 1, units=cleared).noting(
        f"Turn {fight.turn + 1} begins."
    )
