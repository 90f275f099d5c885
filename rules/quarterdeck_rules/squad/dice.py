"""Step dice: their sizes, why one is the size it is, and exact odds."""

from fractions import Fraction
from typing import Annotated, Self

from pydantic import AfterValidator

from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import clamp
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.squad.topics import Topic

SIZES = (4, 6, 8, 10, 12)


def _a_size(sides: int) -> int:
    if sides not in SIZES:
        raise ValueError(f"There is no d{sides} here. Dice run d4, d6, d8, d10 and d12.")
    return sides


Sides = Annotated[int, AfterValidator(_a_size)]


def step(sides: int, steps: int = 1) -> int:
    """Never above d12 or below d4."""
    return SIZES[clamp(SIZES.index(sides) + steps, 0, len(SIZES) - 1)]


class Die(Record):
    sides: int
    why: tuple[Line, ...]

    @classmethod
    def of(cls, what: str, sides: int, topic: Topic, source: Source = Source.BOOK) -> Self:
        return cls(sides, (Line(label=what, amount=f"d{sides}", source=source, topic=topic),))

    def stepped(self, reason: str, steps: int = 1, topic: Topic = Topic.ROLLS) -> Self:
        sides = step(self.sides, steps)
        if sides == self.sides:
            line = Line(label=reason, amount=f"stays d{sides}", source=Source.HOUSE, topic=topic)
        else:
            way = "up" if steps > 0 else "down"
            line = Line(label=reason, amount=f"{way} to d{sides}", source=Source.BOOK, topic=topic)
        return type(self)(sides, (*self.why, line))


class Target(Record):
    number: int
    why: str
    even: bool = False
    """A shot, which an odd face misses."""
    source: Source = Source.BOOK
    topic: Topic = Topic.ROLLS
    secret: bool = False
    """It comes of a foe's numbers, so the players are not told it."""

    @property
    def line(self) -> Line:
        even = "an even " if self.even else ""
        needs = f"needs {even}{self.number}+"
        return Line(label=self.why, amount=needs, source=self.source, topic=self.topic)

    def met(self, face: int, added: int = 0) -> bool:
        return face + added >= self.number and not (self.even and face % 2)

    def chance(self, sides: int, added_sides: int = 0) -> Fraction:
        additions = range(1, added_sides + 1) or (0,)
        ways = [self.met(face, added) for face in range(1, sides + 1) for added in additions]
        return Fraction(sum(ways), len(ways))


def chance_to_beat(ours: int, theirs: int, added_sides: int = 0) -> Fraction:
    """With one throw each. A tie is not a win."""
    chances = (Target(face + 1, "").chance(ours, added_sides) for face in range(1, theirs + 1))
    return sum(chances, Fraction()) / theirs
