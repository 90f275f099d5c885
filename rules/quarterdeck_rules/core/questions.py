"""What a move can ask of the GM. A game adds a kind of its own by subclassing one of these."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY
from typing import Generic, TypeVar

from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.record import Record

A = TypeVar("A", covariant=True)


class Question(Record, ABC, Generic[A]):
    label: str
    _: KW_ONLY
    about: str = ""
    """An answer lapses when this changes."""
    lasting: bool = False
    """The answer is likely to hold for the next move too."""

    @property
    def key(self) -> str:
        return f"{self.label} {self.about}" if self.about else self.label

    @abstractmethod
    def read(self, given: object) -> A | None:
        """Turns what the GM gave, if anything, into the answer. None means it is still due.

        Raises a RuleError for what cannot be an answer.
        """


class Roll(Question[A]):
    """A question that the dice can answer."""

    @abstractmethod
    def thrown(self, dice: Dice) -> object:
        """Throws the dice, and returns what the GM would have given for them."""


class Number(Question[int]):
    least: int
    most: int
    usual: int

    def read(self, given: object) -> int:
        allowed = range(self.least, self.most + 1)
        return self.usual if given is None else number_within(allowed, given, self.label)


class Words(Question[str]):
    def read(self, given: object) -> str:
        return str(given or "").strip()


class YesOrNo(Question[bool]):
    usual: bool = False

    def read(self, given: object) -> bool:
        return self.usual if given is None else bool(given)


class Ticks(Question[frozenset[str]]):
    options: tuple[str, ...]

    def read(self, given: object) -> frozenset[str]:
        return given if isinstance(given, frozenset) else frozenset()


class Pick(Question[str]):
    options: tuple[str, ...]
    usual: str | None
    names: tuple[str, ...] = ()
    """What the GM reads for each, if the options are ids."""

    def read(self, given: object) -> str | None:
        return str(given) if given in self.options else self.usual


def number_within(allowed: range, given: object, label: str) -> int:
    if isinstance(given, int) and given in allowed:
        return given
    raise RuleError(f"{label}: type a whole number from {allowed[0]} to {allowed[-1]}.")
