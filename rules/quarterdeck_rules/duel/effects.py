"""The small vocabulary in which a row of the duel table says what happens.

"You" is the duellist with the edge, whoever throws the dice, and "foe" is the other.
"""

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from quarterdeck_rules.core.model import Model

Duellist = Literal["you", "foe"]
Duration = Literal["next", "duel", "combat", "permanent"] | int
"""A combat lasts until four hours' sleep. A number is so many rounds."""

BLOCKED_RETREAT = -15


class Crew(Model):
    """Some of the onlookers. With nothing to narrow it, all of that side."""

    of: Literal["you", "foe", "loser", "both"]
    within: int | Literal["command", "your command", "that officer's command"] | None = None
    """In inches, or a command radius."""
    nearest: int | None = None
    but_the_nearest: bool = False
    rank: Literal["senior", "subordinates"] | None = None


Target = Literal["you", "foe", "both", "them"] | Crew
"""Inside a check's branches, "them" is whoever made the check."""


class Modifier(Model):
    do: Literal["modify"]
    who: Target
    by: int
    scope: Literal["all", "duel", "sword", "pistol", "morale"] = "all"
    lasts: Duration


class Slow(Model):
    do: Literal["slow"]
    who: Duellist
    to: Fraction
    lasts: Duration


class Retreat(Model):
    do: Literal["retreat"]
    who: Duellist
    inches: int
    blocked: int = BLOCKED_RETREAT
    """Next round's modifier if there is no room."""
    if_room: "Effects" = ()


class Move(Model):
    do: Literal["move"]
    who: Target
    inches: int
    how: Literal["where you choose", "toward your crew", "apart"]


class State(Model):
    do: Literal["state"]
    who: Target
    state: Literal[
        "dead", "incapacitated", "at mercy", "surrendered", "fled", "overboard", "prone",
        "stunned", "skips a turn", "avoids the foe", "spectating", "deposed", "removed", "bound",
    ]  # fmt: skip
    lasts: Duration | None = None
    may_spare: bool = False


class Wound(Model):
    do: Literal["wound"]
    who: Duellist
    site: Literal[
        "body", "face", "stomach", "foot", "ankle", "off arm", "left arm", "weapon arm",
        "hand disabled", "hand lost", "mortal", "minor",
    ]  # fmt: skip
    lasts: Duration = "combat"


class Disarm(Model):
    do: Literal["disarm"]
    who: Duellist
    weapon: Literal["dropped", "destroyed"]


class Check(Model):
    """With neither branch, the result is only reported to the GM."""

    do: Literal["check"]
    who: Target
    test: Literal["luck", "morale", "mutiny"]
    passed: "Effects" = ()
    failed: "Effects" = ()


class If(Model):
    do: Literal["if"]
    condition: Literal[
        "you have a spare", "foe has a spare", "at sea", "near your crew", "six or more about",
        "both agree", "you live",
    ]  # fmt: skip
    then: "Effects" = ()
    otherwise: "Effects" = ()


class Option(Model):
    label: str
    then: "Effects" = ()


class Choose(Model):
    do: Literal["choose"]
    who: Target
    options: tuple[Option, ...]


class Chance(Model):
    do: Literal["chance"]
    percent: int
    then: "Effects" = ()
    otherwise: "Effects" = ()


class Later(Model):
    do: Literal["later"]
    when: Literal["next", "duel end", "combat end"]
    then: "Effects"


class Surgeon(Model):
    do: Literal["surgeon"]
    who: Duellist
    required: bool = False
    """Without one, the patient dies."""


class BreakOff(Model):
    do: Literal["break off"]


Effect = Annotated[
    Modifier
    | Slow
    | Retreat
    | Move
    | State
    | Wound
    | Disarm
    | Check
    | If
    | Choose
    | Chance
    | Later
    | Surgeon
    | BreakOff,
    Field(discriminator="do"),
]
Effects = tuple[Effect, ...]
