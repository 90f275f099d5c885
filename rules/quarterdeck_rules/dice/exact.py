"""Exact odds, by counting the ways the dice can fall."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import prod

from quarterdeck_rules.dice.faces import Tally, faces_of, tally_of
from quarterdeck_rules.dice.pool import Die, Pool


@dataclass(frozen=True)
class Odds:
    success: Fraction
    two_boons: Fraction
    two_banes: Fraction
    breakthrough: Fraction
    calamity: Fraction
    net_successes: Mapping[int, Fraction]
    """The chance of each possible number of net Successes, lowest first."""


def odds(pool: Pool) -> Odds:
    """No question here mixes Successes with Boons, so each is summed apart from the other."""
    falls = prod(len(faces_of(die)) for die in pool.dice)
    successes = _ways_to_total(pool, lambda face: face.successes)
    boons = _ways_to_total(pool, lambda face: face.boons)
    return Odds(
        success=Fraction(sum(ways for net, ways in successes.items() if net >= 1), falls),
        two_boons=Fraction(sum(ways for net, ways in boons.items() if net >= 2), falls),
        two_banes=Fraction(sum(ways for net, ways in boons.items() if net <= -2), falls),
        breakthrough=1 - Fraction(_ways_without(pool, "!"), falls),
        calamity=1 - Fraction(_ways_without(pool, "x"), falls),
        net_successes={net: Fraction(successes[net], falls) for net in sorted(successes)},
    )


@cache
def _tallies(die: Die) -> tuple[Tally, ...]:
    return tuple(tally_of([face]) for face in faces_of(die))


def _ways_to_total(pool: Pool, worth: Callable[[Tally], int]) -> dict[int, int]:
    totals = {0: 1}
    for die, count in pool.counts.items():
        sides = Counter(map(worth, _tallies(die))).items()
        for _ in range(count):
            before, totals = totals, {}
            for value, faces in sides:
                for total, ways in before.items():
                    totals[total + value] = totals.get(total + value, 0) + ways * faces
    return totals


def _ways_without(pool: Pool, symbol: str) -> int:
    return prod(
        sum(symbol not in face for face in faces_of(die)) ** count
        for die, count in pool.counts.items()
    )
