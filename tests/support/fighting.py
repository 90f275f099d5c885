"""Playing a Company's sea fight by its rules, with results given in advance."""

from quarterdeck_rules.company.sea_fight.arena import ARENA, pass_over_the_chase
from quarterdeck_rules.company.sea_fight.dice import task_check, thrown
from quarterdeck_rules.dice import Pool
from quarterdeck_rules.shared.sea_fight.play import Ordered, TaskRoll
from quarterdeck_rules.ship.fight.orders import Command
from quarterdeck_rules.ship.fight.terms import Order
from tests.support.builders import Loaded, prize_of, rolled


def battle_of(campaign):
    return ARENA.battle(campaign, prize_of(campaign))


def check_for(campaign, task, **options):
    """The dice for one of the functions in `tasks`."""
    return task_check(campaign, prize_of(campaign), task(battle_of(campaign), **options))


def order(campaign, what, *results, aim=None, dice=None):
    """Each result is net Successes, a whole result or a d10, for every roll in its turn."""
    key = prize_of(campaign).id
    campaign = ARENA.amend(campaign, key, every_die=True)
    ordered = Ordered(ARENA, key, Command(what, aim), dice or Loaded())
    for result in results:
        step = ordered.due(campaign)
        if isinstance(step.question, TaskRoll):
            given = rolled(result) if isinstance(result, int) else result
            ordered.answers[step.key] = thrown(step.question.task, given, Pool())
        else:
            ordered.answers[step.key] = result
    assert ordered.due(campaign) is None, "a roll is still due"
    return ordered.carry_out(campaign)


def alongside(campaign):
    return pass_over_the_chase(campaign, prize_of(campaign).id)


def board(campaign, ours, hers, dice=None):
    return order(alongside(campaign), Order.BOARD, ours, hers, dice=dice)
