"""This game's part in a move: its d6 rolls, and the reckoning that a deed fills in.

A deed goes on past a roll that is still due, so the GM sees at once all there is to do.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial, reduce
from itertools import groupby
from typing import TypeVar

from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.core.explain import Line, Proposal, Source, carry_out
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.moves import Asker, Outcome
from quarterdeck_rules.core.questions import Number, Pick, Roll, Words, YesOrNo, number_within
from quarterdeck_rules.core.words import figure, percent
from quarterdeck_rules.miniatures.fight import Fight, Hazard, News
from quarterdeck_rules.miniatures.house import MiniaturesRules
from quarterdeck_rules.miniatures.tables import D6
from quarterdeck_rules.miniatures.topics import Topic
from quarterdeck_rules.miniatures.unit import Unit

S = TypeVar("S")
Change = Callable[[Fight], Fight]


class D6Roll(Roll[int]):
    outcomes: tuple[str, ...] = ()
    """One for each face of a d6, or none if it is the total that matters."""
    dice: int = 1
    source: Source = Source.BOOK
    topic: Topic | None = None
    """Left out, it is the deed's."""
    who: str = ""
    """Whose roll it is. The players see only those that are somebody's."""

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

    def read(self, given: object) -> int | None:
        return None if given is None else number_within(self.totals, given, self.label)

    def thrown(self, dice: Dice) -> int:
        return sum(throw(dice, len(D6)) for _ in range(self.dice))


@dataclass
class Reckoning:
    fight: Fight
    rules: MiniaturesRules
    asker: Asker
    topic: Topic = Topic.FIRE
    """The rule behind whatever comes next. A deed sets it as it goes."""
    lines: list[Line] = field(default_factory=list)
    proposals: list[Proposal[Fight]] = field(default_factory=list)
    _told: list[str] = field(default_factory=list)
    _bookkeeping: list[Change] = field(default_factory=list)

    def number(self, label: str, least: int, most: int, usual: int = 0) -> int:
        given = self.asker.ask(Number(label, least, most, usual))
        return usual if given is None else given

    def words(self, label: str) -> str:
        return self.asker.need(Words(label))

    def whether(self, label: str, *, usual: bool = False) -> bool:
        return self.asker.need(YesOrNo(label, usual))

    def pick(self, label: str, options: Mapping[str, str]) -> str:
        """Returns the key of the one picked. The first is the usual one."""
        keys = tuple(options)
        return self.asker.need(Pick(label, keys, keys[0], tuple(options.values())))

    def pick_unit(self, label: str, units: Iterable[Unit], if_none: str) -> Unit:
        if not (names := {unit.id: unit.name for unit in units}):
            raise RuleError(if_none)
        return self.fight.unit(self.pick(label, names))

    def roll(self, roll: D6Roll, *about: Unit | Hazard) -> int | None:
        """Returns the total, or None until it has been rolled.

        It is the roll of the first thing that it is about. With none, or any hidden, it is secret.
        """
        board = self.fight.board
        seen = about and not (board and any(board.is_hidden(each.id) for each in about))
        asked = replace(roll, topic=roll.topic or self.topic, who=about[0].name if seen else "")
        if total := self.asker.ask(asked):
            outcome = f": {roll.outcomes[total - 1]}" if roll.outcomes else ""
            self.tell(f"{roll.label}. Rolled {total}{outcome}.")
        return total

    def chance(
        self, label: str, faces: Collection[int], yes: str, no: str, *about: Unit | Hazard
    ) -> bool | None:
        face = self.roll(D6Roll(label, tuple(yes if face in faces else no for face in D6)), *about)
        return None if face is None else face in faces

    def refuse(self, why: str) -> None:
        """Says why it cannot be done with these answers."""
        self.asker.objections.append(why)

    def explain(
        self, label: str, amount: object = "", source: Source | None = None, *, total: bool = False
    ) -> None:
        topic = self.topic if source else ""
        self.lines.append(
            Line(label=label, amount=str(amount), source=source, topic=topic, total=total)
        )

    def propose(
        self,
        text: str,
        change: Change,
        source: Source = Source.BOOK,
        *,
        ticked: bool = True,
        news: News | None = None,
    ) -> None:
        """Offers a change as a tick. If it is kept, it is recorded, and its news is announced."""

        def recorded(fight: Fight) -> Fight:
            if (after := change(fight)) is fight:
                return fight
            return (after.announcing(news) if news else after).noting(f"{text}.")

        self.proposals.append(Proposal(text, source, recorded, ticked, self.topic))

    def tell(self, text: str) -> None:
        self._told.append(text)

    def afterwards(self, change: Change) -> None:
        """Adds bookkeeping, which is done whatever is ticked."""
        self._bookkeeping.append(change)

    @property
    def so_far(self) -> Fight:
        """The fight as it will be if all that has been proposed so far is left as it is ticked."""
        return carry_out(self.fight, (each for each in self.proposals if each.ticked))

    def outcome(self, within: Callable[[S, Change], S]) -> Outcome[S]:
        """Sums it up. `within` makes a change to the fight in whatever holds it."""

        def lift(*changes: Change) -> Callable[[S], S]:
            return partial(reduce, within, changes)

        return Outcome(
            proposals=[
                Proposal(each.text, each.source, lift(each.action), each.ticked, each.topic)
                for each in self.proposals
            ],
            lines=self.lines,
            first=lift(lambda fight: fight.changed(news=(), last_losses=()).noting(*self._told)),
            then=lift(*self._bookkeeping),
        )


Deed = Callable[[Reckoning], None]
"""It raises a RuleError only for what no answer could put right."""
