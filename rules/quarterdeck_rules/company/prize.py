"""A prize, and the record of each step from first word of her to the last coin spent."""

import datetime
from collections.abc import Callable, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Self

from pydantic import Field, WrapValidator

from quarterdeck_rules.company.law.records import Deed
from quarterdeck_rules.company.tables import PrizeClass
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import Count, Model, Name
from quarterdeck_rules.core.people import Person, Shares
from quarterdeck_rules.ship.prize import BasePrize, BaseSettled
from quarterdeck_rules.ship.tables import Location

DEAD = "Dead"
HEALS = "A hurt that heals"


class Step(StrEnum):
    INTELLIGENCE = "Intelligence"
    CHASE = "Chase"
    BOARDING = "Boarding"
    PEOPLE = "People aboard"
    APPRAISAL = "Appraisal"
    FENCE = "Fence"
    SHARES = "Shares"
    SPENDING = "Spending"
    BASE = "Base and navy"


class Settled(BaseSettled[Step]):
    skipped: bool = False
    roll_length: Count = 0
    """How many entries the roster had. It only grows, so any beyond these came later."""

    @classmethod
    def passed_over(cls, step: Step, date: datetime.date) -> Self:
        return super().passed_over(step, date).changed(skipped=True)

    def counted_in(self, group_id: str, people: Sequence[Person]) -> list[Person]:
        """Those who were of this group at the time, and have since been named or have deserted."""
        parted = {group_id}
        for person in people[self.roll_length :]:
            if person.named_from in parted:
                parted.add(person.id)
        return [person for person in people[self.roll_length :] if person.id in parted - {group_id}]


class Casualty(Model):
    person: Name
    """Who it is, or the group they are one of."""
    name: str = ""
    """One of a group who is given no name is only counted."""
    fate: Name
    pay: Count = 0

    @property
    def title(self) -> str:
        return self.name or "A hand"

    @property
    def needs_a_name(self) -> bool:
        """Whether they must be named, as are the maimed and anyone who is to be paid."""
        return bool(self.pay) or self.fate not in (HEALS, DEAD)


class Appraisal(Model):
    identified: bool
    spoiled: bool
    loss: Count = 0
    """What the spoiling took off her value, by the prize classes of the day."""


class Sale(Model):
    label: Name
    price: Count
    fee: Count = 0
    condemned: bool = False


class OutsideClaim(Model):
    """An owner's due: a sum, or so much in the hundred of all the prize brings."""

    name: Name
    reales: Count = 0
    rate: Shares | None = Field(default=None, le=100)


_read: dict[str, Fraction] = {}


def _read_once(shares: object, read: Callable[[object], Fraction]) -> Fraction:
    """Thousands of payouts have a handful of shares among them, and a fraction is slow to read."""
    if not isinstance(shares, str):
        return read(shares)
    if shares not in _read:
        _read[shares] = read(shares)
    return _read[shares]


class Payout(Model):
    person: Name
    heads: Count
    shares: Annotated[Shares, WrapValidator(_read_once)]
    each: Count
    rank: str = ""
    """What they were paid as, where that is not their office: a sailor, or a landsman."""


class Division(Model):
    lines: tuple[Line, ...]
    a_share: Count
    """What one share comes to, rounded down to the real."""
    payouts: tuple[Payout, ...]
    to_chest: int
    still_owed: Count
    rounded_by: Source = Source.HOUSE
    left_unpaid: tuple[Name, ...] = ()
    """The claims for injury pay that the pot could not meet."""


class Stay(Model):
    """Days ashore, paid for in advance."""

    person: Name
    days: Count
    spree: bool = True
    paid: Count = 0
    """What each head paid, at the rate of the day."""


class Prize(BasePrize[Step, Settled]):
    port: str = ""
    goods: tuple[Name, ...] = ()
    cargo_class: PrizeClass
    value: Count
    """What the goods are worth, in reales, before any spoilage is found."""
    coin: Count = 0

    goods_known: bool = False
    casualties: tuple[Casualty, ...] = ()
    """Ours. Until the fight is over they are only a list, which the GM may edit."""
    commissioned: bool = False
    """Taken from the enemy that our commission named."""
    under_bond: bool = False
    """Taken while we held a commission, against her flag or another."""
    pardoned_aboard: tuple[Name, ...] = ()
    """Who held a pardon when she was taken."""
    reopened_deed: Deed | None = None
    """Her capture, while Boarding is reopened. Taken again, she keeps its date and its doers."""
    dry_days_ended: Count = 0
    stowed: bool = False
    appraisal: Appraisal | None = None
    sale: Sale | None = None
    outside_claims: tuple[OutsideClaim, ...] = ()
    reserve: Count = 0
    withheld: tuple[Name, ...] = ()
    """Whose shares the chest keeps."""
    pays_the_dead: bool = False
    """Whether the injury pay of those who have since died is met, after that of the living."""
    division: Division | None = None
    stays: tuple[Stay, ...] = ()

    @property
    def steps(self) -> list[Step]:
        return list(Step)

    @property
    def description(self) -> str:
        whence = self.port or self.flag
        return f"{whence} {self.ship.type.lower()}" if whence else self.ship.type

    @property
    def is_taken(self) -> bool:
        return bool(self.outcome(Step.BOARDING)) and not self.lost

    @property
    def is_lawful(self) -> bool:
        return self.commissioned and bool(self.sale and self.sale.condemned)

    @property
    def true_class(self) -> PrizeClass:
        spoiled = self.appraisal and self.appraisal.spoiled
        return self.cargo_class.spoiled if spoiled else self.cargo_class

    @property
    def shot_away(self) -> int:
        """What hits on her cargo have cost: each spoils a slot, and that part of her value."""
        slots = max(1, int(2 * self.ship.scale))
        return self.value * min(slots, len(self.hits_on_her(Location.CARGO))) // slots

    @property
    def true_value(self) -> int:
        return max(0, self.value - self.shot_away - (self.appraisal.loss if self.appraisal else 0))

    @property
    def value_known(self) -> bool:
        """Whether the players have learned what her cargo is worth."""
        return bool(self.appraisal and self.appraisal.identified)
