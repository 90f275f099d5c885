"""Where luck comes in. The rules hold no randomness of their own."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Dice(Protocol):
    """A `random.Random` will do."""

    def randint(self, a: int, b: int, /) -> int: ...


def throw(dice: Dice, sides: int) -> int:
    return dice.randint(1, sides)


def pick(dice: Dice, options: Sequence[T]) -> T:
    return options[throw(dice, len(options)) - 1]
