"""Fixed ways to fight a whole action. They suggest the next order, and drive the forecasts."""

from collections.abc import Callable

from quarterdeck_rules.ship.fight.battle import Battle
from quarterdeck_rules.ship.fight.orders import Command, hindrance
from quarterdeck_rules.ship.fight.terms import ESCAPES, Mark, Order
from quarterdeck_rules.ship.tables import Location

Plan = Callable[[Battle], Command]

_DAYLIGHT_TO_CLOSE = 5
"""The rounds that a gunner leaves for coming alongside before night."""
_TAKING = (Command(Order.SUMMON), Command(Order.BOARD), Command(Order.CLOSE))
_CRIPPLED = (Command(Order.BROADSIDE), Command(Order.REPAIR, Location.SAILS))
WAIT = Command(Order.WAIT)


def _first_allowed(battle: Battle, *commands: Command) -> Command:
    return next((each for each in (*commands, *_CRIPPLED) if not hindrance(battle, each)), WAIT)


def close_in(battle: Battle) -> Command:
    """Closes, summons her if she might strike, and boards if she does not."""
    return _first_allowed(battle, *_TAKING)


def guns_first(battle: Battle, aim: Location | None = None) -> Command:
    """Fires until she is beaten or the day is going, and then closes in."""
    late = battle.round >= battle.rules.chase.night - _DAYLIGHT_TO_CLOSE
    if late or battle.her.is_beaten:
        return close_in(battle)
    firing = (Command(Order.BROADSIDE, aim), Command(Order.BROADSIDE))
    return _first_allowed(battle, Command(Order.SUMMON), *firing, *_TAKING)


def run(battle: Battle) -> Command:
    """Runs, and fights only when grappled or crippled."""
    return _first_allowed(battle, Command(Order.RUN), Command(Order.BOARD))


def shoals(battle: Battle) -> Command:
    return _first_allowed(battle, Command(Order.SHOALS), run(battle))


def plan_after(command: Command) -> Plan:
    """Gives the plan that a Captain who gave this order is likely to go on with."""
    if command.order is Order.BROADSIDE:
        return lambda battle: guns_first(battle, command.aim)
    if command.order is Order.SHOALS:
        return shoals
    return run if command.order in ESCAPES else close_in


def suggested(battle: Battle, last: Command | None) -> Command:
    if last and last.order in (Order.CLOSE, Order.BROADSIDE, *ESCAPES):
        return plan_after(last)(battle)
    return run(battle) if Mark.QUARRY in battle.marks else close_in(battle)
