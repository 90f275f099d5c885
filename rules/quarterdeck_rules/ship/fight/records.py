"""What is saved of a sea fight."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

from pydantic import Field, PositiveInt

from quarterdeck_rules.core.model import BUILT_ONCE, Count, Model, Name
from quarterdeck_rules.core.on_demand import OnDemand
from quarterdeck_rules.core.people import LARGEST_GROUP
from quarterdeck_rules.ship.fight.terms import Ending, HerOrder, Mark, Order
from quarterdeck_rules.ship.tables import Location


def _board() -> type[Model]:
    from quarterdeck_rules.core.board import Board

    return Board


if TYPE_CHECKING:
    from quarterdeck_rules.core.board import Board
else:
    Board = Annotated[Model, OnDemand(_board)]


class Hit(Model):
    on_her: bool
    location: Location
    points: PositiveInt


class Shown(Model):
    """A roll as the whole table saw it."""

    who: str
    skill: str
    pick_up: str
    dice: tuple[tuple[str, str | None], ...]
    """Each one's kind, and its face if it was rolled here."""
    outcome: str


class Round(Model):
    """One order and what came of it, in words that the players may hear."""

    number: Count
    order: Order
    aim: Location | None = None
    text: str
    reply: str = ""
    """What she did to us."""
    roll: Shown | None = None
    """Our first. The rest are in the log."""
    score: tuple[Count, Count] = (0, 0)
    """In a boarding, our net Successes and hers."""
    she_ran: bool = False
    she_fired: bool = False

    @property
    def in_full(self) -> str:
        return f"{self.text} {self.reply}".strip()


class Custody(StrEnum):
    HELD = "In prison"
    WATCHED = "Failed to escape"
    ESCAPED = "Escaped"
    TRIED = "Tried"
    RELEASED = "Released"


class Prisoner(Model):
    """One person, or a counted group."""

    person: Name
    custody: Custody = Custody.HELD

    @property
    def is_held(self) -> bool:
        return self.custody in (Custody.HELD, Custody.WATCHED)


class Whereabouts(Model):
    place: Name
    at_sea: bool
    fixes: Count
    """How long the track on the chart was."""


class LostCargo(Model):
    prize: Name
    steps: tuple[str, ...]
    """Those of her steps that were still to be played."""


class Fight(Model):
    model_config = BUILT_ONCE

    ship: str = ""
    """Which of ours fights. Until the first order it may be left to mean the flagship."""
    hands: int | None = Field(default=None, ge=0, le=LARGEST_GROUP)
    """How many are aboard, if the GM has said."""
    absent: tuple[Name, ...] = ()
    """The named people who are not."""
    gap: Count | None = None
    """None until it has moved from the opening gap."""
    marks: tuple[Mark, ...] = ()
    her_order: HerOrder | None = None
    """The GM's choice for the next round, in place of what her temperament gives."""
    every_die: bool = False
    """Her gunnery and the d10 of each hit are asked for, and not just thrown."""
    rounds: tuple[Round, ...] = ()
    won: Count = 0
    lost: Count = 0
    """Rounds of boarding."""
    repairs: Count = 0
    board: Board | None = None
    ending: Ending | None = None
    ship_lost: bool = False
    prison: str = ""
    prisoners: tuple[Prisoner, ...] = ()
    carried_from: Whereabouts | None = None
    """Where we were, if the whole crew was then carried to prison."""
    lost_cargoes: tuple[LostCargo, ...] = ()

    @property
    def round(self) -> int:
        """How many have been played."""
        return self.rounds[-1].number if self.rounds else 0
