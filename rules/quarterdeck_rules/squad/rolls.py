"""This game's part in a move: the throw of a step die, its odds, and what goes in the log."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY
from fractions import Fraction

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core import moves
from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.core.explain import Line, Proposal
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.questions import Number, Roll
from quarterdeck_rules.core.words import counted, percent
from quarterdeck_rules.squad.dice import Die

Change = Proposal[Campaign]
NO_CHANCE = "No chance"


class Throw(Roll[int]):
    die: Die
    odds: str = ""
    _: KW_ONLY
    by: str = ""
    """The id of the fighter or ship that it is for. With none, the players do not see it."""
    needs: str = ""
    """The target, if the players may know it."""
    for_all: str = ""
    """What the whole party is rolling for, if they roll together."""
    opposed: bool = False
    """It is thrown against the other side's, in a contest."""

    @property
    def key(self) -> str:
        return f"{self.label} d{self.die.sides}"

    def read(self, given: object) -> int | None:
        if given is None or (isinstance(given, int) and 1 <= given <= self.die.sides):
            return given
        raise RuleError(f"A d{self.die.sides} shows 1 to {self.die.sides}.")

    def thrown(self, dice: Dice) -> int:
        return throw(dice, self.die.sides)


class Handful(Roll[tuple[int, ...]]):
    """Several dice of one size, thrown together. Their faces are given as one line of text."""

    die: Die
    count: int
    odds: str = ""
    _: KW_ONLY
    by: str = ""
    needs: str = ""
    """These two are as for a Throw."""

    @property
    def key(self) -> str:
        return f"{self.label} {self.count}d{self.die.sides}"

    def read(self, given: object) -> tuple[int, ...] | None:
        if given is None:
            return None
        words = str(given).replace(",", " ").split()
        if self.die.sides < 10:
            words = list("".join(words))
        allowed = [str(face) for face in range(1, self.die.sides + 1)]
        if not set(words) <= set(allowed):
            raise RuleError(f"A d{self.die.sides} shows 1 to {self.die.sides}. Put spaces between.")
        if len(words) != self.count:
            raise RuleError(
                f"That is {counted(len(words), 'face')}, for {self.count}d{self.die.sides}."
            )
        return tuple(map(int, words))

    def thrown(self, dice: Dice) -> str:
        return " ".join(str(throw(dice, self.die.sides)) for _ in range(self.count))


def amount(label: str, usual: int, most: int) -> Number:
    """Asks for a number from 0 up. The answer lapses when the limit changes."""
    return Number(label, 0, most, usual, about=f"to {most}")


class Outcome(moves.Outcome[Campaign]):
    secret: bool = False
    verdict: str = ""
    """In a word or two, such as Miss."""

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
        elif isinstance(asked, Handful):
            yield from asked.die.why
            shown = f"{' '.join(map(str, step.answer))} on {asked.count}d{asked.die.sides}"
            yield Line(label=asked.label, amount=shown, total=True, is_roll=True)


def in_odds(chance: Fraction, of_what: str) -> str:
    if chance in (0, 1):
        return f"{'Sure' if chance else NO_CHANCE} {of_what}"
    return f"{percent(chance)} {of_what} ({chance.numerator} in {chance.denominator})"
