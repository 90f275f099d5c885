"""This game's part in a move: the throw of a step die, its odds, and what goes in the log."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core import moves
from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.core.explain import Line, Proposal
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.questions import Number, Roll
from quarterdeck_rules.core.words import percent
from quarterdeck_rules.squad.dice import Die

Change = Proposal[Campaign]


@dataclass(frozen=True)
class Throw(Roll[int]):
    die: Die
    odds: str = ""

    @property
    def key(self) -> str:
        return f"{self.label} d{self.die.sides}"

    def read(self, given: object) -> int | None:
        if given is None or (isinstance(given, int) and 1 <= given <= self.die.sides):
            return given
        raise RuleError(f"A d{self.die.sides} shows 1 to {self.die.sides}.")

    def thrown(self, dice: Dice) -> int:
        return throw(dice, self.die.sides)


def amount(label: str, usual: int, most: int) -> Number:
    """Asks for a number from 0 up. The answer lapses when the limit changes."""
    return Number(label, 0, most, usual, about=f"to {most}")


@dataclass(frozen=True)
class Outcome(moves.Outcome[Campaign]):
    secret: bool = False

    def carry_out(
        self, state: Campaign, kept: Sequence[Change], steps: Sequence[moves.Step]
    ) -> Campaign:
        """Logs it first, with the working hidden, since that is full of foes' numbers."""
        done = (Line(label=each.text, source=each.source, topic=each.topic) for each in kept)
        hidden = (line.changed(secret=True) for line in (*_working(steps), *done))
        return super().carry_out(state.logged(self.text, hidden, secret=self.secret), kept, steps)


def _working(steps: Sequence[moves.Step]) -> Iterator[Line]:
    for step in steps:
        if isinstance(asked := step.question, Throw):
            yield from asked.die.why
            shown = f"{step.answer} on d{asked.die.sides}"
            yield Line(label=asked.label, amount=shown, total=True, is_roll=True)


def in_odds(chance: Fraction, of_what: str) -> str:
    if chance in (0, 1):
        return f"{'Sure' if chance else 'No chance'} {of_what}"
    return f"{percent(chance)} {of_what} ({chance.numerator} in {chance.denominator})"
