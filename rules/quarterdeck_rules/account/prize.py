"""A prize, and the record of each step from sighting her to bringing her Plunder home."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from quarterdeck_rules.account.black_red import Grade, Roll
from quarterdeck_rules.account.tables import Lading
from quarterdeck_rules.core.held_aboard import Motion
from quarterdeck_rules.core.model import Count, Model, Name
from quarterdeck_rules.ship.prize import BasePrize, BaseSettled

MOST_SLOTS = 99


class Step(StrEnum):
    SIGHTING = "Sighting"
    FIGHT = "Fight"
    PEOPLE = "People aboard"
    SEARCH = "Search"
    HAUL = "Haul"
    PASSAGE = "Passage"


class Settled(BaseSettled[Step]):
    """How one step ended."""


class Search(Model):
    awareness: Grade
    charm: Grade
    charm_skill: Name


class Prize(BasePrize[Step, Settled]):
    roll: Roll
    cargo: Name
    value: int = Field(ge=1, le=10)
    lading: Lading
    slots: Annotated[int, Field(ge=0, le=MOST_SLOTS)] | None = None
    """The GM's own count, in place of what her lading gives."""

    our_hurt: Count = 0
    our_dead: Count = 0
    """Those of the hurt who will die of it, if the GM agrees when the fight is over."""
    notoriety: Count = 0
    """What taking her added."""
    motion: Motion | None = None
    search: Search | None = None
    adjustment: int = 0
    """What the GM adds to her Plunder, or takes from it."""
    crew_sent: Count = 0
    came_in: bool = False

    @property
    def description(self) -> str:
        return f"{self.flag} {self.ship.type.lower()}" if self.flag else self.ship.type

    @property
    def laden_slots(self) -> int:
        return int(self.lading.slots_a_mast * self.ship.scale) if self.slots is None else self.slots

    @property
    def steps(self) -> list[Step]:
        return [step for step in Step if step is not Step.PASSAGE or self.crew_sent]

    @property
    def is_taken(self) -> bool:
        return not self.lost and self.outcome(Step.FIGHT) is not None

    @property
    def ending(self) -> Settled | None:
        """The step that brought her Plunder home, or failed to."""
        return self.outcome(self.steps[-1])
