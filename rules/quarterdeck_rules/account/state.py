"""What a campaign saves of On the Account."""

import datetime
from collections.abc import Iterator
from enum import StrEnum
from typing import Literal, Self

from pydantic import Field, PositiveInt

from quarterdeck_rules.account.prize import Prize
from quarterdeck_rules.core.model import Count, Model, Name, find
from quarterdeck_rules.core.saved import TakesPrizes
from quarterdeck_rules.ship.encounter import Encounter
from quarterdeck_rules.ship.prize import held_after, held_alike


class Upkeep(Model):
    """A ship's skill that has been seen to. With no record for this session, it is at −1."""

    session: Count
    ship: Name
    skill: Name
    kept: bool
    """If not, its one drill has failed."""


class PlunderEntry(Model):
    date: datetime.date
    amount: int
    memo: Name
    origin: str = ""


class PrepAction(StrEnum):
    BUYERS = "Find buyers"
    REST = "Rest"
    SHIP = "See to the ship"
    OWN = "Their own affairs"


class Prep(Model):
    """A character's one Prep action of a game session."""

    session: Count
    person: Name
    action: PrepAction = PrepAction.BUYERS


class Payout(Model):
    """What one cashing out came to."""

    plunder: Count
    rolls: Count
    dirty_rolls: Count
    booty: Count
    characters: tuple[Name, ...]

    @property
    def each(self) -> int:
        return self.booty // len(self.characters) if self.characters else 0

    @property
    def to_chest(self) -> int:
        return self.booty - self.each * len(self.characters)


class Account(TakesPrizes):
    kind: Literal["account"] = "account"
    thirst: Count = 0
    unrest: Count = 0
    """Rises in Thirst past its limit, each of which still calls for a Leadership roll."""
    notoriety: Count = 0
    packed: bool = False
    gassed: bool = False
    upkeep: tuple[Upkeep, ...] = ()
    plunder_book: tuple[PlunderEntry, ...] = ()
    preps: tuple[Prep, ...] = ()
    to_retire: dict[str, PositiveInt] = Field(default_factory=dict)
    """The Booty that a character is saving toward, if it is not the usual sum."""
    last_payout: Payout | None = None
    prizes: tuple[Prize, ...] = ()
    encounters: dict[str, Encounter[Prize]] = Field(default_factory=dict)

    @property
    def plunder(self) -> int:
        return sum(entry.amount for entry in self.plunder_book)

    def prize(self, prize_id: str) -> Prize:
        return find(self.prizes, prize_id)

    def in_prison(self) -> frozenset[str]:
        return held_after(self.prizes)

    def parted(self, group_id: str, part_id: str) -> Self:
        return self.changed(prizes=held_alike(self.prizes, group_id, part_id))

    def people_named(self) -> Iterator[tuple[str, str]]:
        yield from (("A Prep action", prep.person) for prep in self.preps)
        yield from (("A sum to retire on", key) for key in self.to_retire)
        for prize in self.prizes:
            yield from ((f"The prize {prize.name}", each.person) for each in prize.fight.prisoners)
        if self.last_payout:
            yield from (("The last payout", person) for person in self.last_payout.characters)
