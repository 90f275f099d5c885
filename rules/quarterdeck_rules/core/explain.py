"""How a number explains itself, and how a rule proposes its consequences."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Generic, TypeVar

from quarterdeck_rules.core.model import Model
from quarterdeck_rules.core.record import Record

T = TypeVar("T")


class Source(StrEnum):
    """Whose rule it is: the text's, our default for a gap in it, or this campaign's."""

    BOOK = "Book"
    HOUSE = "House"
    YOURS = "Yours"


class Line(Model):
    """One line of an explanation. A plain fact or a sum has no source."""

    label: str
    amount: str = ""
    source: Source | None = None
    topic: str = ""
    """The id of its rule in the rulebook."""
    total: bool = False
    secret: bool = False
    is_roll: bool = False
    faces: tuple[tuple[str, str], ...] = ()
    """If the dice were rolled here: each one's kind, and what it showed."""


class Proposal(Record, Generic[T]):
    """A consequence that happens only if the GM leaves it ticked."""

    text: str
    source: Source
    action: Callable[[T], T]
    ticked: bool = True
    topic: str = ""


def carry_out(state: T, proposals: Iterable[Proposal[T]]) -> T:
    for proposal in proposals:
        state = proposal.action(state)
    return state
