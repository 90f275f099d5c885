"""The arithmetic of dividing money. Equal shares always get equal pay."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import ceil, floor

from quarterdeck_rules.company.money import PIECE
from quarterdeck_rules.core.model import RuleError


class Rounding(StrEnum):
    """How shares are rounded.

    House: the book gives no rule, and its own example pays out more than there is.
    """

    WHOLE_PIECES = "Whole pieces, larger shares rounded up first"
    TO_THE_REAL = "Down to the real"
    EVERYONE_UP = "Everyone up, the chest covering the excess"


@dataclass(frozen=True)
class Split:
    pay: list[int]
    remainder: int


def split_pot(reales: int, shares: Iterable[Fraction | int]) -> Split:
    """Pay each holder in whole pieces, in the order given, and never more than the pot.

    Pay and remainder are in reales. If nobody holds a share, the whole pot remains.
    """
    weights = [Fraction(weight) for weight in shares]
    pay_for = pay_by_weight(reales, Counter(weights), Rounding.WHOLE_PIECES)
    pay = [pay_for[weight] for weight in weights]
    return Split(pay, reales - sum(pay))


def pay_by_weight(
    reales: int, holders: Mapping[Fraction, int], rounding: Rounding
) -> dict[Fraction, int]:
    """What one holder of each weight is paid, given how many hold it."""
    if reales < 0 or any(weight < 0 for weight in holders):
        raise RuleError("Neither the pot nor a share can be less than nothing.")
    total = sum(weight * count for weight, count in holders.items())
    exact = {weight: reales * weight / total if total else Fraction(0) for weight in holders}
    if rounding is Rounding.TO_THE_REAL:
        return {weight: floor(due) for weight, due in exact.items()}
    if rounding is Rounding.EVERYONE_UP:
        return {weight: ceil(due / PIECE) * PIECE for weight, due in exact.items()}
    pay = {weight: due // PIECE * PIECE for weight, due in exact.items()}
    left = reales - sum(pay[weight] * count for weight, count in holders.items())
    for weight in sorted(holders, reverse=True):
        if pay[weight] == exact[weight]:
            continue
        if (cost := holders[weight] * PIECE) > left:
            break
        pay[weight] += PIECE
        left -= cost
    return pay


def pro_rata(funds: int, debts: Sequence[int]) -> list[int]:
    """Pay in full, or else in proportion, with the odd reales to the largest remainders."""
    owed = sum(debts)
    if owed <= funds:
        return list(debts)
    paid = [funds * debt // owed for debt in debts]
    nearest = sorted(range(len(debts)), key=lambda i: -(funds * debts[i] % owed))
    for index in nearest[: funds - sum(paid)]:
        paid[index] += 1
    return paid
