"""Two d10, one Black and one Red.

House: Black plus the skill has to beat Red, so a tie fails. Doubles are critical whatever the
skill, a success if even and a failure if odd.
"""

from collections import Counter
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import Annotated, Self

from pydantic import Field

from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import Model, RuleError
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import signed

SIDES = 10

Face = Annotated[int, Field(ge=1, le=SIDES)]


def on_black(bonus: int) -> str:
    return f"Black {signed(bonus)}"


def against_red(bonus: int) -> str:
    return f"{on_black(bonus)} against Red"


class Grade(StrEnum):
    CRITICAL_SUCCESS = "Critical success"
    SUCCESS = "Success"
    FAILURE = "Failure"
    CRITICAL_FAILURE = "Critical failure"

    @property
    def succeeded(self) -> bool:
        return self in (Grade.SUCCESS, Grade.CRITICAL_SUCCESS)


class Roll(Model):
    black: Face
    red: Face

    @classmethod
    def thrown(cls, dice: Dice) -> Self:
        return cls(black=throw(dice, SIDES), red=throw(dice, SIDES))

    def __str__(self) -> str:
        return f"Black {self.black}, Red {self.red}"

    def beats(self, bonus: int) -> bool:
        return self.black + bonus > self.red

    def margin(self, bonus: int) -> int:
        return self.black + bonus - self.red

    def grade(self, bonus: int) -> Grade:
        if self.black == self.red:
            return Grade.CRITICAL_FAILURE if self.black % 2 else Grade.CRITICAL_SUCCESS
        return Grade.SUCCESS if self.beats(bonus) else Grade.FAILURE


@cache
def every_roll() -> tuple[Roll, ...]:
    faces = range(1, SIDES + 1)
    return tuple(Roll(black=black, red=red) for black in faces for red in faces)


class Result(Record):
    grade: Grade
    lines: tuple[Line, ...] = ()
    margin: int = 0
    """By how much Black beat Red, if they were rolled."""


class Term(Record):
    """Something that a rule adds to Black, beside the skill."""

    label: str
    amount: int
    source: Source
    topic: str
    secret: bool = False

    @property
    def line(self) -> Line:
        return Line(
            label=self.label,
            amount=signed(self.amount),
            source=self.source,
            topic=self.topic,
            secret=self.secret,
        )


class Check(Record):
    """What is added to Black, and why."""

    label: str = "No skill"
    rank: int = 0
    modifier: int = 0
    """The GM's."""
    terms: tuple[Term, ...] = ()
    secret: bool = False
    """Whether the skill is one that the players do not know."""

    @property
    def bonus(self) -> int:
        return self.rank + self.modifier + sum(term.amount for term in self.terms)

    @property
    def has_a_secret(self) -> bool:
        return self.secret or any(term.secret for term in self.terms)

    @property
    def lines(self) -> tuple[Line, ...]:
        skill = Line(
            label=self.label,
            amount=on_black(self.rank),
            source=Source.HOUSE,
            topic=Topic.DICE,
            secret=self.secret,
        )
        yours = Line(
            label="Your modifier",
            amount=signed(self.modifier),
            source=Source.YOURS,
            topic=Topic.DICE,
        )
        lines = (skill, *(term.line for term in self.terms))
        return (*lines, yours) if self.modifier else lines

    def odds(self) -> dict[Grade, Fraction]:
        ways = Counter(roll.grade(self.bonus) for roll in every_roll())
        return {grade: Fraction(ways[grade], SIDES**2) for grade in Grade}

    def chance(self) -> Fraction:
        return sum((p for grade, p in self.odds().items() if grade.succeeded), Fraction())

    def result(self, roll: Roll | None, called: Grade | None = None) -> Result:
        """Grades a roll. What the GM calls stands over what the dice say."""
        lines = list(self.lines)
        if not (grade := called or (roll.grade(self.bonus) if roll else None)):
            raise RuleError("Roll the dice first, or type what Black and Red show.")
        if roll:
            faces = (("Black", str(roll.black)), ("Red", str(roll.red)))
            lines.append(
                Line(
                    label=str(roll),
                    amount=self._in_words(roll),
                    source=Source.HOUSE,
                    is_roll=not called,
                    faces=faces,
                    topic=Topic.DICE,
                )
            )
        if called:
            lines.append(
                Line(
                    label="Your call",
                    amount=called,
                    source=Source.YOURS,
                    is_roll=True,
                    topic=Topic.DICE,
                )
            )
        return Result(grade, tuple(lines), roll.margin(self.bonus) if roll else 0)

    def _in_words(self, roll: Roll) -> str:
        """Gives the grade, and the bonus too if the bare dice would say otherwise."""
        grade = roll.grade(self.bonus)
        if grade is roll.grade(0) or self.has_a_secret:
            return grade
        return f"{grade}, with {signed(self.bonus)} on Black"
