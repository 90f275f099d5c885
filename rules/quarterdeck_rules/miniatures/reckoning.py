"""Working out one action, when what must be asked next hangs on the answers so far.

A `Deed` is run afresh at every answer. It asks its questions of a `Reckoning`, which gives back
what the GM has said and keeps the list, and it says what would follow. Nothing happens until
`settle`.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby

from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.core.explain import Line, Proposal, Source, carry_out
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import figure, percent
from quarterdeck_rules.miniatures.fight import Fight
from quarterdeck_rules.miniatures.house import MiniaturesRules
from quarterdeck_rules.miniatures.tables import D6
from quarterdeck_rules.miniatures.unit import Unit

Answer = int | str
Change = Callable[[Fight], Fight]


@dataclass(frozen=True)
class Question:
    label: str
    """Also the key to its answer."""


@dataclass(frozen=True)
class Number(Question):
    least: int
    most: int
    usual: int


@dataclass(frozen=True)
class Words(Question):
    pass


@dataclass(frozen=True)
class YesOrNo(Question):
    usual: bool


@dataclass(frozen=True)
class Pick(Question):
    options: tuple[tuple[str, str], ...]
    """Keys and their words. The first is the usual one."""


@dataclass(frozen=True)
class Roll(Question):
    outcomes: tuple[str, ...] = ()
    """One for each face of a d6, or none if it is the total that matters."""
    dice: int = 1
    source: Source = Source.BOOK

    @property
    def totals(self) -> range:
        return range(self.dice, self.dice * len(D6) + 1)

    @property
    def odds(self) -> list[str]:
        if not self.outcomes:
            average = figure(Fraction(self.totals[0] + self.totals[-1], 2))
            return [f"{self.dice}d6: {self.totals[0]} to {self.totals[-1]}, {average} on average"]
        bands = []
        for outcome, run in groupby(D6, lambda face: self.outcomes[face - 1]):
            first, *rest = run
            faces = f"{first}–{rest[-1]}" if rest else first
            bands.append(f"{faces}: {outcome} ({percent(Fraction(1 + len(rest), len(D6)))})")
        return bands

    def thrown(self, dice: Dice) -> int:
        return sum(throw(dice, len(D6)) for _ in range(self.dice))


@dataclass
class Reckoning:
    fight: Fight
    rules: MiniaturesRules
    answers: Mapping[str, Answer]
    questions: list[Question] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    proposals: list[Proposal[Fight]] = field(default_factory=list)
    objections: list[str] = field(default_factory=list)
    """Why it cannot be done with these answers."""
    unrolled: list[Roll] = field(default_factory=list)
    _told: list[str] = field(default_factory=list)
    _bookkeeping: list[Change] = field(default_factory=list)

    def number(self, label: str, least: int, most: int, usual: int = 0) -> int:
        self.questions.append(Number(label, least, most, usual))
        given = self._within(label, range(least, most + 1))
        return usual if given is None else given

    def words(self, label: str) -> str:
        self.questions.append(Words(label))
        return str(self.answers.get(label, "")).strip()

    def whether(self, label: str, *, usual: bool = False) -> bool:
        self.questions.append(YesOrNo(label, usual))
        return bool(self.answers.get(label, usual))

    def pick(self, label: str, options: Mapping[str, str]) -> str:
        self.questions.append(Pick(label, tuple(options.items())))
        given = str(self.answers.get(label))
        return given if given in options else next(iter(options))

    def pick_unit(self, label: str, units: Iterable[Unit], if_none: str) -> Unit:
        if not (names := {unit.id: unit.name for unit in units}):
            raise RuleError(if_none)
        return self.fight.unit(self.pick(label, names))

    def roll(self, roll: Roll) -> int | None:
        """None until it has been rolled."""
        self.questions.append(roll)
        if (total := self._within(roll.label, roll.totals)) is None:
            self.unrolled.append(roll)
        else:
            outcome = f": {roll.outcomes[total - 1]}" if roll.outcomes else ""
            self.tell(f"{roll.label}. Rolled {total}{outcome}.")
        return total

    def chance(self, label: str, faces: Collection[int], yes: str, no: str) -> bool | None:
        face = self.roll(Roll(label, tuple(yes if face in faces else no for face in D6)))
        return None if face is None else face in faces

    def explain(
        self, label: str, amount: object = "", source: Source | None = None, *, total: bool = False
    ) -> None:
        self.lines.append(Line(label=label, amount=str(amount), source=source, total=total))

    def propose(
        self, text: str, change: Change, source: Source = Source.BOOK, *, ticked: bool = True
    ) -> None:
        def recorded(fight: Fight) -> Fight:
            return fight if (after := change(fight)) is fight else after.noting(f"{text}.")

        self.proposals.append(Proposal(text, source, recorded, ticked))

    def tell(self, text: str) -> None:
        self._told.append(text)

    def afterwards(self, change: Change) -> None:
        """Bookkeeping, which is done whatever is ticked."""
        self._bookkeeping.append(change)

    def as_proposed(self, fight: Fight) -> Fight:
        return carry_out(fight, (each for each in self.proposals if each.ticked))

    def settle(self, ticked: Change | None = None) -> Fight:
        """`ticked` carries out the GM's own choice among the proposals."""
        if self.objections:
            raise RuleError(self.objections[0])
        if self.unrolled:
            raise RuleError(
                f"One roll is still due, to be rolled or typed: {self.unrolled[0].label}."
            )
        fight = (ticked or self.as_proposed)(self.fight.noting(*self._told))
        for change in self._bookkeeping:
            fight = change(fight)
        return fight

    def _within(self, label: str, allowed: range) -> int | None:
        given = self.answers.get(label, "")
        if isinstance(given, int) and given in allowed:
            return given
        if given != "":
            self.objections.append(
                f"{label}: type a whole number from {allowed[0]} to {allowed[-1]}."
            )
        return None


Deed = Callable[[Reckoning], None]
"""It raises a RuleError only for what no answer could put right."""
