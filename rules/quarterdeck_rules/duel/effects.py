"""The small vocabulary in which a row of the duel table says what happens.

"You" is the duellist with the edge, whoever throws the dice, and "foe" is the other.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from quarterdeck_rules.core.model import Model, Name

Role = Literal["you", "foe"]
Span = Literal["next", "duel", "combat", "permanent"]
Duration = Span | Annotated[int, Field(ge=1, le=99)]
"""A combat lasts until four hours' sleep. A number is so many rounds."""
Percent = Annotated[int, Field(ge=0, le=100)]
Bonus = Annotated[int, Field(ge=-200, le=200)]
Inches = Annotated[int, Field(ge=0, le=99)]

Part = Literal[
    "all", "in command radius", "nearest", "three nearest", "all but the nearest",
    "senior officer", "subordinates", "those who checked",
]  # fmt: skip
Scope = Literal["all", "duel", "sword", "pistol", "morale"]
Plight = Literal[
    "dead", "overboard", "fled", "bound", "incapacitated", "at mercy", "surrendered", "withdrawn",
    "prone", "stunned", "skips a turn", "avoids the foe", "spectating", "deposed", "removed",
]  # fmt: skip
Site = Literal[
    "body", "face", "stomach", "foot", "ankle", "off arm", "left arm", "weapon arm",
    "hand disabled", "hand lost", "mortal", "minor",
]  # fmt: skip
Test = Literal["luck", "morale", "mutiny", "sparing", "surgery"]
Condition = Literal[
    "you draw a spare", "foe draws a spare", "at sea", "you live",
    "near your crew", "six or more about", "both agree", "a surgeon comes",
]  # fmt: skip

FATES: tuple[Plight, ...] = (
    "dead", "overboard", "fled", "bound", "incapacitated", "at mercy", "surrendered", "withdrawn",
)  # fmt: skip
"""Those that end a duel, the gravest first."""
BLOCKED_RETREAT = -15


class Crew(Model):
    """Some of the onlookers. They are not tracked, so what befalls them is told to the GM."""

    of: Literal["you", "foe", "loser", "both"]
    part: Part = "all"
    within: Inches = 0
    """None, for any distance."""


Target = Role | Literal["both"] | Crew


class _Effect(Model):
    branches: ClassVar[tuple[str, ...]] = ()
    """The fields that hold further effects. Of two, the first is taken on a yes."""

    house: bool = False
    """The book leaves this, or how long it lasts, unsaid."""

    def branch(self, name: str) -> "Effects":
        effects: Effects = getattr(self, name)
        return effects


class Modifier(_Effect):
    do: Literal["modify"] = "modify"
    who: Target = "foe"
    by: Bonus = -10
    scope: Scope = "all"
    lasts: Duration = "next"


class Slow(_Effect):
    do: Literal["slow"] = "slow"
    who: Role = "foe"
    to: Annotated[Fraction, Field(ge=0, le=1)] = Fraction(3, 4)
    lasts: Duration = "combat"


class State(_Effect):
    do: Literal["state"] = "state"
    who: Target = "foe"
    state: Plight = "prone"
    lasts: Duration = "duel"
    may_spare: bool = False
    """Of a death by the sword: the winner may try to wound instead."""


class Wound(_Effect):
    do: Literal["wound"] = "wound"
    who: Role = "foe"
    site: Site = "body"
    lasts: Duration = "combat"


class Retreat(_Effect):
    branches = ("if_room",)
    do: Literal["retreat"] = "retreat"
    who: Role = "foe"
    inches: Inches = 2
    blocked: Bonus = BLOCKED_RETREAT
    """Next round's modifier if there is no room."""
    if_room: "Effects" = ()


class Move(_Effect):
    do: Literal["move"] = "move"
    who: Role | Literal["both"] = "foe"
    inches: Inches = 3
    how: Literal["where you choose", "toward your crew", "apart"] = "where you choose"


class Disarm(_Effect):
    do: Literal["disarm"] = "disarm"
    who: Role = "foe"
    weapon: Literal["dropped", "destroyed"] = "dropped"


class Check(_Effect):
    """A test, with what follows from passing or failing.

    With neither branch, the result is only reported.
    """

    branches = ("passed", "failed")
    do: Literal["check"] = "check"
    who: Target = "foe"
    test: Test = "morale"
    passed: "Effects" = ()
    failed: "Effects" = ()


class If(_Effect):
    branches = ("then", "otherwise")
    do: Literal["if"] = "if"
    condition: Condition = "at sea"
    then: "Effects" = ()
    otherwise: "Effects" = ()


class Choose(_Effect):
    """A choice between branches.

    The forecast takes the first answer, so that is the one that fights on.
    """

    branches = ("then", "otherwise")
    do: Literal["choose"] = "choose"
    question: Name = "What does {you} do?"
    first: Name = "Fight on"
    then: "Effects" = ()
    second: Name = "Break off"
    otherwise: "Effects" = ()


class Chance(_Effect):
    branches = ("then", "otherwise")
    do: Literal["chance"] = "chance"
    question: Name = "Do they fight on?"
    percent: Percent = 50
    then: "Effects" = ()
    otherwise: "Effects" = ()


class Later(_Effect):
    branches = ("then",)
    do: Literal["later"] = "later"
    when: Literal["next", "duel end", "combat end"] = "duel end"
    then: "Effects" = ()


class Surgeon(_Effect):
    do: Literal["surgeon"] = "surgeon"
    who: Role = "foe"
    required: bool = False
    """Without one, the patient dies."""


class Mend(_Effect):
    """Lifts the wound and the penalties that the same row gave."""

    do: Literal["mend"] = "mend"
    who: Role = "foe"


Lasting = Modifier | Slow | State | Wound
Branching = Retreat | Check | If | Choose | Chance
Effect = Annotated[
    Lasting | Branching | Move | Disarm | Later | Surgeon | Mend, Field(discriminator="do")
]
Effects = tuple[Effect, ...]


def other(role: Role) -> Role:
    return "foe" if role == "you" else "you"


def outlasts_a_duel(effect: Lasting) -> bool:
    return effect.lasts in ("combat", "permanent")


def every(effects: Effects) -> Iterator[Effect]:
    """Yields every effect, down every branch."""
    for effect in effects:
        yield effect
        for name in effect.branches:
            yield from every(effect.branch(name))
