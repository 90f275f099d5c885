"""A prize, and the record of each step from sighting her to bringing her Plunder home."""

import datetime
from enum import StrEnum
from typing import Annotated

from pydantic import Field, PositiveInt

from quarterdeck_rules.account.black_red import Grade, Roll
from quarterdeck_rules.account.tables import Lading
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.held_aboard import Motion, Speaker
from quarterdeck_rules.core.model import Count, Keyed, Model, Name
from quarterdeck_rules.core.people import LARGEST_GROUP
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import TRACKS, Location

MOST_SLOTS = 99


class Step(StrEnum):
    SIGHTING = "Sighting"
    FIGHT = "Fight"
    PEOPLE = "People aboard"
    SEARCH = "Search"
    HAUL = "Haul"
    PASSAGE = "Passage"


class Settled(Model):
    step: Step
    date: datetime.date
    summary: str
    lines: tuple[Line, ...] = ()


class Hit(Model):
    on_her: bool
    location: Location
    points: PositiveInt


class Search(Model):
    awareness: Grade
    charm: Grade
    charm_skill: Name


class Prize(Keyed):
    ship: Ship
    """As she was sighted, before any hit."""
    roll: Roll
    flag: str = ""
    cargo: Name
    value: int = Field(ge=1, le=10)
    lading: Lading
    slots: Annotated[int, Field(ge=0, le=MOST_SLOTS)] | None = None
    """The GM's own count, in place of what her lading gives."""
    held_aboard: int = Field(default=0, ge=0, le=LARGEST_GROUP)
    notes: str = ""

    revealed: bool = False
    lost: bool = False
    settled: tuple[Settled, ...] = ()
    hits: tuple[Hit, ...] = ()
    speaker: Speaker | None = None
    motion: Motion | None = None
    search: Search | None = None
    adjustment: int = 0
    """The GM's, to her Plunder."""
    crew_sent: Count = 0
    came_in: bool = False

    @property
    def name(self) -> str:
        return self.ship.name

    @property
    def description(self) -> str:
        return f"{self.flag} {self.ship.type.lower()}" if self.flag else self.ship.type

    @property
    def steps(self) -> list[Step]:
        return [step for step in Step if step is not Step.PASSAGE or self.crew_sent]

    @property
    def next_step(self) -> Step | None:
        unplayed = (step for step in self.steps if not self.outcome(step))
        return None if self.lost else next(unplayed, None)

    @property
    def is_open(self) -> bool:
        return self.next_step is not None

    @property
    def is_taken(self) -> bool:
        return not self.lost and self.outcome(Step.FIGHT) is not None

    @property
    def ending(self) -> Settled | None:
        """The step that brought her Plunder home, or failed to."""
        return self.outcome(self.steps[-1])

    @property
    def battered(self) -> Ship:
        """As the fight has left her."""
        ship = self.ship
        for hit in self.hits:
            if hit.on_her and hit.location in TRACKS:
                ship = ship.damaged(hit.location, hit.points)
        return ship

    def hits_on_her(self, location: Location) -> list[Hit]:
        return [hit for hit in self.hits if hit.on_her and hit.location is location]

    def outcome(self, step: Step) -> Settled | None:
        return {settled.step: settled for settled in self.settled}.get(step)

    def origin(self, step: Step) -> str:
        """Marks all that a step adds to the campaign, so that reopening it can take that back."""
        return f"{self.id}/{step.name.lower()}"
