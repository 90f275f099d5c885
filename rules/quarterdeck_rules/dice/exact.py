"""Exact odds, by counting the ways the dice can fall."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import prod

from quarterdeck_rules.dice.faces import Faces, Tally, tally_of, usual_faces
from quarterdeck_rules.dice.pool import Pool

_Hand = list[tuple[tuple[str, ...], int]]
"""The sides of each kind of die, and how many there are of it."""


@dataclass(frozen=True)
class Odds:
    success: Fraction
    two_boons: Fraction
    two_banes: Fraction
    breakthrough: Fraction
    calamity: Fraction
    net_successes: Mapping[int, Fraction]
    """The chance of each possible number of net Successes, lowest first."""


def odds(pool: Pool, faces: Faces | None = None) -> Odds:
    """Works out a pool's exact odds.

    No question here mixes Successes with Boons, so each is summed apart from the other.
    """
    faces = faces or usual_faces()
    hand = [(faces.of(die), count) for die, count in pool.counts.items() if count]
    falls = _falls(hand)
    successes = _ways_to_total(hand, lambda face: face.successes)
    boons = _ways_to_total(hand, lambda face: face.boons)
    return Odds(
        success=Fraction(sum(ways for net, ways in successes.items() if net >= 1), falls),
        two_boons=Fraction(sum(ways for net, ways in boons.items() if net >= 2), falls),
        two_banes=Fraction(sum(ways for net, ways in boons.items() if net <= -2), falls),
        breakthrough=1 - Fraction(_falls(_without(hand, "!")), falls),
        calamity=1 - Fraction(_falls(_without(hand, "x")), falls),
        net_successes={net: Fraction(successes[net], falls) for net in sorted(successes)},
    )


def successes_and_calamities(pool: Pool, faces: Faces) -> dict[tuple[int, bool], int]:
    """Counts the ways to each number of net Successes, with a Calamity and without."""
    hand = [(faces.of(die), count) for die, count in pool.counts.items() if count]
    safe = _without(hand, "x")
    every, calm = (_ways_to_total(dice, lambda face: face.successes) for dice in (hand, safe))
    ways = {(net, True): count - calm.get(net, 0) for net, count in every.items()}
    ways |= {(net, False): count for net, count in calm.items()}
    return {result: count for result, count in ways.items() if count}


@cache
def _tallies(sides: tuple[str, ...]) -> tuple[Tally, ...]:
    return tuple(tally_of([side]) for side in sides)


def _ways_to_total(hand: _Hand, worth: Callable[[Tally], int]) -> dict[int, int]:
    """Multiplies the dice as polynomials, each packed into one integer with a digit to a total."""
    bits = _falls(hand).bit_length()
    packed, total = 1, 0
    for sides, count in hand:
        values = [worth(face) for face in _tallies(sides)]
        least = min(values, default=0)
        packed *= sum(1 << bits * (value - least) for value in values) ** count
        total += least * count
    totals, digit = {}, (1 << bits) - 1
    while packed:
        if ways := packed & digit:
            totals[total] = ways
        packed, total = packed >> bits, total + 1
    return totals


def _falls(hand: _Hand) -> int:
    return prod(len(sides) ** count for sides, count in hand)


def _without(hand: _Hand, symbol: str) -> _Hand:
    return [(tuple(side for side in sides if symbol not in side), count) for sides, count in hand]
