"""A sea fight from a script, in either game that has one."""

from collections.abc import Iterable
from typing import Any

from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.samples.script import Script
from quarterdeck_rules.shared.sea_fight.arena import Arena, Thrown
from quarterdeck_rules.shared.sea_fight.play import Ordered, TaskRoll
from quarterdeck_rules.ship.fight.orders import Command, hindrance
from quarterdeck_rules.ship.fight.terms import HerOrder, Order
from quarterdeck_rules.ship.tables import Location

_TRIES = 60


class Round(Model):
    """An order, and how its dice fall."""

    order: Order
    aim: Location | None = None
    her_order: HerOrder | None = None
    """With none, she does as her temperament has her."""
    ours: int = 1
    """Net Successes on each of our rolls."""
    hers: int = 0
    hits: tuple[int, ...] = (1,)
    """The d10 for where each hit lands, ours first. They begin again if there are more."""


def fight(script: Script, arena: Arena[Any], prize_id: str, rounds: Iterable[Round]) -> None:
    """Plays each round that the fight allows. The caller then ends it as the story needs."""
    script.do(arena.amend, prize_id, every_die=True)
    for each in rounds:
        battle = arena.battle(script.campaign, arena.flow.prize(script.campaign, prize_id))
        if not (battle.ending or hindrance(battle, Command(each.order, each.aim))):
            _play(script, arena, prize_id, each)
    script.do(arena.amend, prize_id, every_die=False)


def _play(script: Script, arena: Arena[Any], prize_id: str, plan: Round) -> None:
    script.do(arena.amend, prize_id, her_order=plan.her_order)
    ordered, hits = Ordered(arena, prize_id, Command(plan.order, plan.aim), script.dice), 0
    while step := ordered.due(script.campaign):
        if isinstance(roll := step.question, TaskRoll):
            net = plan.hers if roll.task.hers else plan.ours
            ordered.answers[step.key] = _throw_for(roll, net, script.dice)
        else:
            ordered.answers[step.key] = plan.hits[hits % len(plan.hits)]
            hits += 1
    script.do(ordered.carry_out)


def _throw_for(roll: TaskRoll, net: int, dice: Dice) -> Thrown:
    """Throws the real dice until they give this result, or else takes the nearest."""
    tried = []
    for _ in range(_TRIES):
        tried.append(thrown := roll.thrown(dice))
        if thrown.throw.net == net and not thrown.throw.calamity:
            return thrown
    return min(tried, key=lambda each: (each.throw.calamity, abs(each.throw.net - net)))
