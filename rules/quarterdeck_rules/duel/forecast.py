"""Who is likely to win, found by playing the rest of the duel many times over."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import ceil, sqrt

from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.duel import bout
from quarterdeck_rules.duel.house import DuelRules
from quarterdeck_rules.duel.questions import question
from quarterdeck_rules.duel.state import SEATS, Duel
from quarterdeck_rules.duel.table import D100

DUELS = 1_100
"""Enough for a margin of three points."""
LONGEST_DUEL = 1_000
"""In rounds. A table of the GM's own may have no way to end."""
MOST_MOVES = 20_000
"""Long duels are played fewer times, and the margin says so."""
_NINETEEN_IN_TWENTY = 1.96


class Forecast:
    """The simulated odds of a whole duel.

    It takes there to be room to retreat, no crowd, and no wish to break off.
    """

    def __init__(self, duel: Duel, rules: DuelRules, dice: Dice, *, toss: bool = False) -> None:
        """With `toss`, nobody has the initiative yet, and each has it in half the duels."""
        self._wins: Counter[int | None] = Counter()
        self._rounds = 0
        seats = SEATS if toss else (duel.initiative,)
        starts = [duel.changed(beats=(), initiative=seat) for seat in seats]
        self._moves = self._play(starts, rules, dice)

    def work(self, moves: int = MOST_MOVES * 2) -> bool:
        """Make some more moves, so that a window can draw in between. True if there are more."""
        return all(next(self._moves, False) for _ in range(moves))

    @property
    def played(self) -> int:
        return self._wins.total()

    @property
    def rounds(self) -> float:
        """How many more there are, on average."""
        return self._rounds / max(1, self.played)

    @property
    def margin(self) -> int:
        """Gives the worst margin of error, in points of percentage, nineteen times in twenty."""
        return ceil(100 * _NINETEEN_IN_TWENTY * sqrt(0.25 / max(1, self.played)))

    def chance(self, winner: int | None) -> Fraction:
        return Fraction(self._wins[winner], max(1, self.played))

    def _play(self, starts: list[Duel], rules: DuelRules, dice: Dice) -> Iterator[bool]:
        moves, before = 0, len(starts[0].rounds)
        while self.played < DUELS and moves < MOST_MOVES:
            duel = starts[self.played % len(starts)]
            while not duel.decided and len(duel.rounds) - before < LONGEST_DUEL:
                asked = question(duel, rules)
                if asked and asked.chance is None:
                    duel = bout.answer(duel, rules, dice, asked.usual)
                else:
                    duel = bout.roll(duel, rules, dice, throw(dice, len(D100)))
                moves += 1
                yield True
            self._wins[duel.winner] += 1
            self._rounds += len(duel.rounds) - before
