"""Moves: rules that stop to ask for dice and choices.

A move is an ordinary function that asks a `Rolls` for whatever it needs, in order. When an answer
is missing it is cut short, and `play` reports how far it got. Played again with more answers it
goes further, so one panel can run every roll in the game, clicked or typed.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.core.explain import Line, Proposal, carry_out
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import percent
from quarterdeck_rules.squad.dice import Die

Change = Proposal[Campaign]


@dataclass(frozen=True)
class Throw:
    key: str
    label: str
    die: Die
    odds: str
    face: int | None

    @property
    def fair(self) -> bool:
        return self.face is None or 1 <= self.face <= self.die.sides


@dataclass(frozen=True)
class Question:
    key: str
    label: str
    options: tuple[str, ...]
    chosen: int | None
    lasting: bool
    """The answer is likely to hold for the next move too."""


@dataclass(frozen=True)
class Ticks:
    key: str
    ticked: Mapping[str, bool]


@dataclass(frozen=True)
class Amount:
    key: str
    label: str
    most: int
    value: int


Step = Throw | Question | Ticks | Amount


@dataclass(frozen=True)
class Outcome:
    text: str
    proposals: Sequence[Change] = ()
    secret: bool = False
    then: Callable[[Campaign], Campaign] = lambda campaign: campaign
    """What follows whatever is ticked."""


class _UnansweredError(Exception):
    pass


@dataclass
class Rolls:
    """Answers are by key: a face, an amount, the index of an option, or 1 for a tick."""

    answers: dict[str, int]
    dice: Dice | None = None
    """Throws whatever has not been typed in."""
    steps: list[Step] = field(default_factory=list)

    def throw(self, label: str, die: Die, odds: str = "") -> int:
        return self.throw_together([(label, die, odds)])[0]

    def throw_together(self, throws: Iterable[tuple[str, Die, str]]) -> list[int]:
        """All are asked for at once, to be answered in any order."""
        asked = []
        for label, die, odds in throws:
            key = self._key(f"{label} d{die.sides}")
            if self.dice and key not in self.answers:
                self.answers[key] = throw(self.dice, die.sides)
            asked.append(Throw(key, label, die, odds, self.answers.get(key)))
            self.steps.append(asked[-1])
        if wrong := next((each for each in asked if not each.fair), None):
            raise RuleError(f"A d{wrong.die.sides} shows 1 to {wrong.die.sides}.")
        if len(faces := [each.face for each in asked if each.face]) < len(asked):
            raise _UnansweredError
        return faces

    def choose(
        self,
        label: str,
        options: Sequence[str],
        usual: str | None = None,
        *,
        given: object = "",
        lasting: bool = False,
    ) -> str:
        """With no usual answer, it waits for one. An answer lapses when `given` changes."""
        key = self._key(f"{label} {options} {given}")
        chosen = self.answers.get(key, None if usual is None else options.index(usual))
        self.steps.append(Question(key, label, tuple(options), chosen, lasting))
        if chosen is None:
            raise _UnansweredError
        return options[chosen]

    def ticks(self, usual: Mapping[str, bool]) -> set[str]:
        key = self._key(" ".join(usual))
        ticked = {word: bool(self.answers.get(key + word, on)) for word, on in usual.items()}
        self.steps.append(Ticks(key, ticked))
        return {word for word, on in ticked.items() if on}

    def tick(self, label: str, usual: bool = False) -> bool:
        return bool(self.ticks({label: usual}))

    def amount(self, label: str, usual: int, most: int) -> int:
        key = self._key(f"{label} to {most}")
        value = self.answers.get(key, usual)
        self.steps.append(Amount(key, label, most, value))
        if not 0 <= value <= most:
            raise RuleError(f"{label}: type a number from 0 to {most}.")
        return value

    def _key(self, words: str) -> str:
        """Two people may have one name, and a tie is thrown for again."""
        return f"{words} #{sum(step.key.startswith(f'{words} #') for step in self.steps)}"


Move = Callable[[Campaign, Rolls], Outcome]


@dataclass(frozen=True)
class Play:
    """A move, as far as the answers take it."""

    steps: Sequence[Step]
    outcome: Outcome | None = None
    refusal: str = ""

    def accept(self, campaign: Campaign, kept: Iterable[Change] | None = None) -> Campaign:
        """Logs it and carries out what was kept, which is by default whatever came ticked."""
        if not (outcome := self.outcome):
            raise RuleError(self.refusal or "Roll the dice first, or type in what they show.")
        kept = [p for p in outcome.proposals if p.ticked] if kept is None else list(kept)
        lines = [*self._working(), *(Line(label=p.text, source=p.source) for p in kept)]
        # The working is full of foes' numbers.
        hidden = (line.changed(secret=True) for line in lines)
        return outcome.then(
            carry_out(campaign.logged(outcome.text, hidden, secret=outcome.secret), kept)
        )

    def _working(self) -> Iterable[Line]:
        for step in self.steps:
            if isinstance(step, Throw):
                yield from step.die.why
                shown = f"{step.face} on d{step.die.sides}"
                yield Line(label=step.label, amount=shown, total=True, is_roll=True)


def play(campaign: Campaign, move: Move, answers: dict[str, int], dice: Dice | None = None) -> Play:
    """Whatever `dice` throw is added to the answers."""
    rolls = Rolls(answers, dice)
    try:
        return Play(rolls.steps, move(campaign, rolls))
    except _UnansweredError:
        return Play(rolls.steps)
    except RuleError as refusal:
        return Play(rolls.steps, refusal=str(refusal))


def in_odds(chance: Fraction, of_what: str) -> str:
    if chance in (0, 1):
        return f"{'Sure' if chance else 'No chance'} {of_what}"
    return f"{percent(chance)} {of_what} ({chance.numerator} in {chance.denominator})"
