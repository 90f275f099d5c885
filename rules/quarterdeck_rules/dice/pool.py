"""Which dice to pick up."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Self

from pydantic import model_validator

from quarterdeck_rules.core.model import Count, Model, RuleError
from quarterdeck_rules.core.words import listed

MOST_DICE = 60


class Die(StrEnum):
    MASTERY = "Mastery"
    ABILITY = "Ability"
    BOON = "Boon"
    CHALLENGE = "Challenge"
    DIFFICULTY = "Difficulty"
    BANE = "Bane"

    @property
    def helps(self) -> bool:
        return self in (Die.MASTERY, Die.ABILITY, Die.BOON)


class Pool(Model):
    """So many of each die, 60 at most in all. An empty pool is legal, and fails."""

    mastery: Count = 0
    ability: Count = 0
    boon: Count = 0
    challenge: Count = 0
    difficulty: Count = 0
    bane: Count = 0

    @model_validator(mode="after")
    def _not_too_many(self) -> Self:
        _check_size(self.counts)
        return self

    @classmethod
    def of(cls, counts: Mapping[Die, int]) -> Self:
        _check_size(counts)
        return cls(**{die.lower(): count for die, count in counts.items()})

    @classmethod
    def from_ratings(cls, characteristic: int, skill: int) -> Self:
        """Builds a pool from two ratings.

        The higher rating is how many dice, and the lower how many of them are Mastery.
        """
        lower, higher = sorted((characteristic, skill))
        return cls(mastery=lower, ability=higher - lower)

    @property
    def counts(self) -> dict[Die, int]:
        return {die: getattr(self, die.lower()) for die in Die}

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(die for die, count in self.counts.items() for _ in range(count))

    def __str__(self) -> str:
        return listed([f"{n} {die}" for die, n in self.counts.items() if n]) or "no dice"


def _check_size(counts: Mapping[Die, int]) -> None:
    if (size := sum(counts.values())) > MOST_DICE:
        raise RuleError(f"A pool holds {MOST_DICE} dice at most, and this one would have {size}.")
