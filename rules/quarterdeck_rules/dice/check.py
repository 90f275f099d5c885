"""A check: the dice with the reason for each, the GM's adjustments, and the result."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import field
from enum import StrEnum

from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted, signed
from quarterdeck_rules.dice.faces import Face, Faces, Tally, roll, tally_of
from quarterdeck_rules.dice.pool import Die, Pool


class Reason(Record):
    """Why some dice are in the pool."""

    label: str
    dice: Pool
    source: Source
    secret: bool = False
    topic: str = ""
    successes: int = 0
    """Added to what the dice show, by whoever asked for the check. Below zero, Failures."""

    @property
    def line(self) -> Line:
        parts = [str(self.dice)] if self.dice.dice or not self.successes else []
        if self.successes > 0:
            parts.append(f"+{counted(self.successes, 'Success', 'Successes')}")
        elif self.successes:
            parts.append(f"+{counted(-self.successes, 'Failure')}")
        return Line(
            label=self.label,
            amount=", ".join(parts),
            source=self.source,
            secret=self.secret,
            topic=self.topic,
        )


class Rollers(Record):
    """Who may roll, with which skills, and the dice each pairing brings."""

    names: Mapping[str, str]
    skills: tuple[str, ...]
    ability: Callable[[str, str], Reason]
    """From a key of `names` and a skill."""
    suggested: tuple[str, str]
    circumstances: Callable[[str, str], tuple[Reason, ...]] = lambda who, skill: ()
    """Whatever else gives that person dice with that skill."""

    def reasons(self, who: str, skill: str) -> tuple[Reason, ...]:
        return self.ability(who, skill), *self.circumstances(who, skill)


class Check(Record):
    """What a rule asks to be rolled. With no rollers, the reasons supply all our dice."""

    rollers: Rollers | None = None
    difficulties: tuple[Reason, ...] = ()
    """The GM chooses one; the first is suggested."""
    reasons: tuple[Reason, ...] = ()
    hostile: bool = False
    """Whether an enemy rolls it, so that the players would have it fail."""

    def suggested_reasons(self) -> tuple[Reason, ...]:
        """Gives all its dice, if the GM changes nothing."""
        own = self.rollers.reasons(*self.rollers.suggested) if self.rollers else ()
        return (*own, *self.reasons, *self.difficulties[:1])


class Adjustment(Record):
    """The GM's changes to a pool. Below zero, dice are removed and upgrades are downgrades."""

    dice: Mapping[Die, int] = field(default_factory=dict)
    our_upgrades: int = 0
    their_upgrades: int = 0
    why: str = ""

    @property
    def lines(self) -> tuple[Line, ...]:
        changes = [f"{signed(count)} {die}" for die, count in self.dice.items() if count]
        for steps, die in ((self.our_upgrades, Die.ABILITY), (self.their_upgrades, Die.DIFFICULTY)):
            if steps:
                changes.append(counted(abs(steps), f"{die} {'up' if steps > 0 else 'down'}grade"))
        if not changes:
            return ()
        return (Line(label=self.why or "Adjusted", amount=", ".join(changes), source=Source.YOURS),)


def build_pool(reasons: Iterable[Reason], adjustment: Adjustment | None = None) -> Pool:
    """Add, then upgrade, then downgrade, then remove."""
    adjustment = adjustment or Adjustment()
    counts = Counter({die: n for die, n in adjustment.dice.items() if n > 0})
    for reason in reasons:
        counts.update(reason.dice.counts)
    _regrade(counts, Die.ABILITY, Die.MASTERY, adjustment.our_upgrades)
    _regrade(counts, Die.DIFFICULTY, Die.CHALLENGE, adjustment.their_upgrades)
    return Pool.of(counts - Counter({die: -n for die, n in adjustment.dice.items() if n < 0}))


def _regrade(counts: Counter[Die], lesser: Die, greater: Die, steps: int) -> None:
    for _ in range(steps):
        if counts[lesser]:
            counts.update({lesser: -1, greater: 1})
        else:
            counts[lesser] += 1
    lowered = min(max(0, -steps), counts[greater])
    counts.update({lesser: lowered, greater: -lowered})


class How(StrEnum):
    ROLLED = "Rolled"
    TYPED = "Rolled at the table"
    OVERRIDDEN = "Overridden by the GM"


class Result(Record):
    tally: Tally
    how: How = How.TYPED
    who: str = ""
    reasons: tuple[Line, ...] = ()
    faces: tuple[Face, ...] = ()
    roller: str = ""
    """The key of `who`."""
    topic: str = ""
    """The game's rule of its dice, for a result that the GM has overridden."""

    @property
    def lines(self) -> tuple[Line, ...]:
        """The whole roll, for the log."""
        source = Source.YOURS if self.how is How.OVERRIDDEN else None
        faces = tuple((face.die, face.symbols) for face in self.faces if self.how is How.ROLLED)
        outcome = Line(
            label=self.how,
            amount=str(self.tally),
            source=source,
            topic=self.topic if source else "",
            total=True,
            is_roll=True,
            faces=faces,
        )
        return (*self.reasons, outcome)


def roll_check(check: Check, dice: Dice, sides: Faces) -> Result:
    """Rolls a check just as it is suggested, for someone whom no player rolls for."""
    who = check.rollers.suggested[0] if check.rollers else ""
    reasons = check.suggested_reasons()
    faces = roll(build_pool(reasons), dice, sides)
    tally, lines = (
        tally_of(face.symbols for face in faces),
        tuple(reason.line for reason in reasons),
    )
    return Result(
        tally, How.ROLLED, check.rollers.names[who] if check.rollers else "", lines, faces, who
    )
