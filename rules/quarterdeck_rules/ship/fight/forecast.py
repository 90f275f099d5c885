"""Playing a fight out many times, to see how it is likely to end."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from math import sqrt

from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.ship.fight.battle import Battle
from quarterdeck_rules.ship.fight.orders import Command, her_order
from quarterdeck_rules.ship.fight.plans import Plan
from quarterdeck_rules.ship.fight.rounds import play_round
from quarterdeck_rules.ship.fight.tasks import Chances, Task, Throw
from quarterdeck_rules.ship.fight.terms import Ending, HerOrder

_LONGEST = 200
"""Rounds. The GM's own dice could draw a boarding for ever."""


class QuickLuck:
    """Throws a whole roll at once, by its exact chances."""

    def __init__(self, chances: Chances, dice: Dice) -> None:
        self._chances, self._dice = chances, dice
        self._tables: dict[object, tuple[list[Throw], list[int]]] = {}

    def roll(self, task: Task) -> Throw:
        edges = tuple((edge.dice, edge.successes) for edge in task.edges)
        key = (task.skill, task.against, task.hers, edges)
        if key not in self._tables:
            ways = self._chances(task)
            self._tables[key] = (list(ways), list(accumulate(ways.values())))
        throws, totals = self._tables[key]
        return throws[bisect_left(totals, throw(self._dice, totals[-1]))]

    def place(self, on_her: bool) -> int:
        return throw(self._dice, 10)


@dataclass
class Forecast:
    """The running count of one plan's fights. It can be added to a few fights at a time."""

    battle: Battle
    plan: Plan
    luck: QuickLuck
    first: Command | None = None
    her_first: HerOrder | None = None
    """The first round's orders, if they are not left to the plan and to her temperament."""
    fights: int = 0
    endings: Counter[Ending] = field(default_factory=Counter)
    _hurt: int = 0
    _rounds: int = 0

    def play(self, fights: int) -> "Forecast":
        for _ in range(fights):
            battle, ours, hers = self.battle.copy(), self.first, self.her_first
            while not battle.ending and battle.round < self.battle.round + _LONGEST:
                play_round(battle, ours or self.plan(battle), hers or her_order(battle), self.luck)
                ours = hers = None
            self.fights += 1
            self.endings[battle.ending or Ending.NIGHT] += 1
            self._hurt += self.battle.us.hands - battle.us.hands
            self._rounds += battle.round - self.battle.round
        return self

    @property
    def taken(self) -> float:
        return sum(n for ending, n in self.endings.items() if ending.takes_her) / self.fights

    @property
    def away(self) -> float:
        return sum(n for ending, n in self.endings.items() if ending.parts_us) / self.fights

    @property
    def ship_lost(self) -> float:
        return sum(n for ending, n in self.endings.items() if ending.loses_our_ship) / self.fights

    @property
    def hurt(self) -> float:
        return self._hurt / self.fights

    @property
    def rounds(self) -> float:
        return self._rounds / self.fights


def margin(fights: int) -> float:
    """Gives the most that a chance from so many fights is out by, 19 times in 20."""
    return 0.98 / sqrt(fights)
