"""What each result of a roll would mean, for the GM to read before it is made."""

from collections.abc import Mapping
from fractions import Fraction

from quarterdeck_rules.core.words import counted
from quarterdeck_rules.ship.fight.battle import Battle
from quarterdeck_rules.ship.fight.tasks import BOARDING, Chances, Task, Throw, boarding
from quarterdeck_rules.ship.fight.terms import ESCAPES, Order

_HITS = ("A miss", "One hit", "Two hits", "Three or more")
_FAILED_OR_MADE = {
    "Deception": ("She sees through it", "She is deceived"),
    "Intimidation": ("She will fight", "She strikes"),
    "Navigation": ("We touch", "We are away"),
    "Awareness": ("Nothing is seen", "Her force is known"),
    "Close Quarters": ("The leader is hurt", "The boarders follow"),
    "Leadership": ("They hang back", "They rally"),
}
_UNROLLED = {
    Order.WAIT: "She has her way, and fires if she can.",
    Order.STRIKE: "We give up the ship, and all aboard are taken.",
}


def prospects(battle: Battle, order: Order, task: Task, chances: Chances) -> dict[str, Fraction]:
    """Gives the exact chance of each thing that the roll may do, the worst for its roller first."""
    if task.skill == BOARDING:
        return _of_a_boarding(*(chances(boarding(battle, hers=hers)) for hers in (False, True)))
    meanings, ways = _meanings(battle, order, task), chances(task)
    found = dict.fromkeys(meanings, Fraction())
    for throw, count in ways.items():
        found[meanings[min(throw.net, len(meanings) - 1)]] += Fraction(count, sum(ways.values()))
    return found


def without_a_roll(order: Order) -> str:
    """Says why an order asks for no dice of ours."""
    return _UNROLLED.get(order, "She is not sailing against us, so the gap moves 1 our way.")


def _meanings(battle: Battle, order: Order, task: Task) -> tuple[str, ...]:
    """Words each number of net Successes from none up. The last stands for any more."""
    if task.skill == "Seamanship":
        if order is Order.BROADSIDE:
            return "She has her way", "We hold the gap"
        hers, ours = ("closes", "opens") if order in ESCAPES else ("opens", "closes")
        by_one = [f"It {ours} by 1"] * (battle.rules.chase.successes_to_close_two - 1)
        return f"The gap {hers}", *by_one, f"It {ours} by 2"
    if task.skill == "Naval Stores":
        each = battle.rules.ruses.mended
        return "Nothing mended", counted(each, "point"), f"{2 * each} or more"
    return _FAILED_OR_MADE.get(task.skill, _HITS)


def _of_a_boarding(ours: Mapping[Throw, int], hers: Mapping[Throw, int]) -> dict[str, Fraction]:
    lost, drawn, won = "The round is hers", "It is drawn", "It is ours"
    found = dict.fromkeys((lost, drawn, won), Fraction())
    falls = sum(ours.values()) * sum(hers.values())
    for our, our_ways in ours.items():
        for her, her_ways in hers.items():
            whose = won if our.net > her.net else lost if our.net < her.net else drawn
            found[whose] += Fraction(our_ways * her_ways, falls)
    return found
