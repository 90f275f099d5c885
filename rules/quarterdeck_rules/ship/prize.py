"""What is saved of a prize in every game that takes them. Each game adds its own steps."""

import datetime
from enum import StrEnum
from typing import Any, Generic, Self, TypeVar

from pydantic import Field

from quarterdeck_rules.core.cache import cache_by_identity
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.held_aboard import Speaker
from quarterdeck_rules.core.model import Keyed, Model
from quarterdeck_rules.core.people import LARGEST_GROUP
from quarterdeck_rules.ship.fight.records import Fight, Hit
from quarterdeck_rules.ship.fight.terms import Quality, Temperament
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import TRACKS, Location

S = TypeVar("S", bound=StrEnum)


class BaseSettled(Model, Generic[S]):
    """How one step ended."""

    step: S
    date: datetime.date
    summary: str
    lines: tuple[Line, ...] = ()

    @classmethod
    def passed_over(cls, step: S, date: datetime.date) -> Self:
        return cls(step=step, date=date, summary="Skipped")


R = TypeVar("R", bound=BaseSettled[Any])


class BasePrize(Keyed, Generic[S, R]):
    """A prize whose steps are of type S, each of which leaves a record of type R."""

    ship: Ship
    """As she was sighted. `battered` has the hits."""
    hands: int = Field(ge=0, le=LARGEST_GROUP)
    quality: Quality = Quality.GREEN
    temperament: Temperament = Temperament.MERCHANT
    flag: str = ""
    held_aboard: int = Field(default=0, ge=0, le=LARGEST_GROUP)
    speaker: Speaker | None = None
    notes: str = ""
    revealed: bool = False
    lost: bool = False
    settled: tuple[R, ...] = ()
    fight: Fight = Field(default_factory=Fight)
    hits: tuple[Hit, ...] = ()

    @property
    def steps(self) -> list[S]:
        raise NotImplementedError

    @property
    def description(self) -> str:
        raise NotImplementedError

    @property
    def is_taken(self) -> bool:
        raise NotImplementedError

    @property
    def name(self) -> str:
        return self.ship.name

    @property
    def next_step(self) -> S | None:
        unplayed = (step for step in self.steps if not self.outcome(step))
        return None if self.lost else next(unplayed, None)

    @property
    def is_open(self) -> bool:
        return self.next_step is not None

    @property
    def is_prepared(self) -> bool:
        """Whether she is only the GM's plan: unknown to the players, with no step played."""
        return not (self.revealed or self.settled)

    @property
    def outline(self) -> Ship:
        """Any sound ship of her Scale, for the players: her guns and damage are secret."""
        return Ship.launch(self.id, self.name, self.ship.type, self.ship.scale)

    @property
    def battered(self) -> Ship:
        """Her ship as the fight has left it."""
        ship = self.ship
        for track in TRACKS:
            if points := sum(hit.points for hit in self.hits_on_her(track)):
                ship = ship.damaged(track, points)
        return ship

    @property
    def fallen(self) -> int:
        """How many of her hands have been hurt."""
        return sum(hit.points for hit in self.hits_on_her(Location.CREW))

    def hits_on_her(self, location: Location) -> list[Hit]:
        return [hit for hit in self.hits if hit.on_her and hit.location is location]

    def outcome(self, step: S) -> R | None:
        return next((settled for settled in self.settled if settled.step is step), None)

    def origin(self, step: S) -> str:
        """The mark on all that a step does to the campaign, by which it can be taken back."""
        return f"{self.id}/{step.name.lower()}"


AnyPrize = BasePrize[Any, Any]


@cache_by_identity
def held_after(prizes: tuple[AnyPrize, ...]) -> frozenset[str]:
    """Gives the ids of those whom any of these fights has left in prison."""
    prisoners = (each for prize in prizes for each in prize.fight.prisoners)
    return frozenset(each.person for each in prisoners if each.is_held)


def held_alike(prizes: tuple[AnyPrize, ...], group_id: str, part_id: str) -> list[AnyPrize]:
    """Gives the prizes, with those split off a group of prisoners held just as it is."""

    def with_the_part(prize: AnyPrize) -> AnyPrize:
        before = prize.fight.prisoners
        part = [p.changed(person=part_id) for p in before if p.person == group_id and p.is_held]
        return (
            prize.changed(fight=prize.fight.changed(prisoners=(*before, *part))) if part else prize
        )

    return [with_the_part(prize) for prize in prizes]
