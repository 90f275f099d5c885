"""Moves: rules that ask for rolls and choices as they go.

A move is an ordinary function that puts its questions to an `Asker` and returns what would follow.
It is played afresh at every answer, so what it asks next may hang on the answers so far. Nothing
happens until it is accepted.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, TypeVar

from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.explain import Line, Proposal, carry_out
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.questions import Pick, Question, Roll, Ticks
from quarterdeck_rules.core.record import Record

A = TypeVar("A")
S = TypeVar("S")

Answers = dict[str, object]
"""What the GM gave, right or wrong, by the key of its step."""


class Step(Record):
    """A question as it was asked in one playing."""

    key: str
    question: Question[Any]
    given: object
    answer: Any
    """None while it is due, or if what was given is wrong."""


class _UnansweredError(Exception):
    pass


@dataclass
class Asker:
    answers: Answers
    dice: Dice | None = None
    """Throws whatever has not been typed in, and adds it to the answers."""
    steps: list[Step] = field(default_factory=list)
    objections: list[str] = field(default_factory=list)
    """Why it cannot be done with these answers."""
    _times_asked: Counter[str] = field(default_factory=Counter)

    def ask(self, question: Question[A]) -> A | None:
        """Returns the answer, or None for the move to go on without one."""
        # Two people may have one name, and a tie is thrown for again.
        earlier = self._times_asked[question.key]
        self._times_asked[question.key] += 1
        key = f"{question.key} #{earlier}" if earlier else question.key
        if self.dice and isinstance(question, Roll) and self.answers.get(key) is None:
            self.answers[key] = question.thrown(self.dice)
        given, answer = self.answers.get(key), None
        try:
            answer = question.read(given)
        except RuleError as objection:
            self.objections.append(str(objection))
        self.steps.append(Step(key, question, given, answer))
        return answer

    def need(self, question: Question[A]) -> A:
        """Returns the answer, or cuts the move short until there is one."""
        return self.need_all([question])[0]

    def need_all(self, questions: Iterable[Question[A]]) -> list[A]:
        """Asks them all at once, to be answered in any order."""
        asked = [self.ask(question) for question in questions]
        if len(answers := [each for each in asked if each is not None]) < len(asked):
            raise _UnansweredError
        return answers

    def choose(
        self,
        label: str,
        options: Sequence[str],
        usual: str | None = None,
        *,
        given: object = "",
        lasting: bool = False,
    ) -> str:
        """Needs one of the options, unless one is usual. A choice lapses when `given` changes."""
        about = f"{options} {given}"
        return self.need(Pick(label, tuple(options), usual, about=about, lasting=lasting))

    def ticks(self, options: Sequence[str]) -> frozenset[str]:
        return self.need(Ticks(" ".join(options), tuple(options)))


class Outcome(Record, Generic[S]):
    """What would follow from a move."""

    text: str = ""
    proposals: Sequence[Proposal[S]] = ()
    _: KW_ONLY
    lines: Sequence[Line] = ()
    first: Callable[[S], S] = lambda state: state
    then: Callable[[S], S] = lambda state: state
    """These two come before and after the proposals, whichever are ticked."""

    def carry_out(self, state: S, kept: Sequence[Proposal[S]], steps: Sequence[Step]) -> S:
        """Does it. A game that logs the rolls or what was kept overrides this."""
        return self.then(carry_out(self.first(state), kept))


Move = Callable[[S, Asker], Outcome[S]]


class Play(Record, Generic[S]):
    """A move, as far as the answers take it. One that was cut short has no outcome."""

    steps: Sequence[Step] = ()
    outcome: Outcome[S] | None = None
    refusal: str = ""

    @property
    def proposals(self) -> Sequence[Proposal[S]]:
        return self.outcome.proposals if self.outcome else ()

    @property
    def due(self) -> list[Step]:
        return [step for step in self.steps if step.answer is None]

    def accept(self, state: S, kept: Iterable[Proposal[S]] | None = None) -> S:
        """Carries out what was kept, which is by default whatever came ticked."""
        if self.refusal or not self.outcome:
            raise RuleError(self.refusal or "Roll the dice first, or type in what they show.")
        if self.due:
            label = self.due[0].question.label
            raise RuleError(f"One roll is still due, to be rolled or typed: {label}.")
        kept = [each for each in self.proposals if each.ticked] if kept is None else list(kept)
        return self.outcome.carry_out(state, kept, self.steps)


def play(state: S, move: Move[S], answers: Answers, dice: Dice | None = None) -> Play[S]:
    asker, outcome = Asker(answers, dice), None
    try:
        outcome = move(state, asker)
    except _UnansweredError:
        pass
    except RuleError as refusal:
        asker.objections.append(str(refusal))
    return Play(asker.steps, outcome, next(iter(asker.objections), ""))


def replay(
    state: S, move: Move[S], answers: Answers, shown: Sequence[str], kept: Iterable[int]
) -> S:
    """Plays a move on the state as it is now, and accepts it. This is the rule for the store.

    `shown` has the proposals that the GM read, and `kept` the places of those left ticked.
    """
    played = play(state, move, answers)
    if played.outcome and [each.text for each in played.proposals] != list(shown):
        raise RuleError("The campaign has changed, and so has what follows. Look it over again.")
    return played.accept(state, (played.proposals[place] for place in kept))
