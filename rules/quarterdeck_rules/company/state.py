"""What a campaign saves of the Company game."""

import datetime
from collections.abc import Iterator
from enum import StrEnum
from typing import Literal, Self

from pydantic import Field

from quarterdeck_rules.company.articles import Articles
from quarterdeck_rules.company.body.records import Health, SickBay
from quarterdeck_rules.company.calendar.records import Bottom, Calendar
from quarterdeck_rules.company.law.records import BOND, Audience, Law
from quarterdeck_rules.company.politics.records import Politics
from quarterdeck_rules.company.prize import Prize
from quarterdeck_rules.company.tables import Quality
from quarterdeck_rules.company.voyage.records import Harbour, Stores
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import Count, Keyed, Model, Name, find
from quarterdeck_rules.core.saved import TakesPrizes
from quarterdeck_rules.ship.encounter import Encounter
from quarterdeck_rules.ship.prize import held_after, held_alike


class MoraleChange(Model):
    date: datetime.date
    amount: int
    reason: str
    source: Source
    event: str = ""
    """Changes that share an event move Morale by one at most, between them."""
    origin: str = ""


class InfamyChange(Model):
    date: datetime.date
    session: Count
    person: Name
    amount: int
    reason: str
    earned: bool = False
    """Only this kind counts toward a game session's limit."""
    origin: str = ""


class Point(StrEnum):
    FORTUNE = "Fortune"
    PERIL = "Peril"


class PointChange(Model):
    kind: Point
    amount: int
    session: Count
    spent: bool = False
    """If so, the other side gained it."""
    origin: str = ""


class Claim(Keyed):
    """Injury pay the Company has promised. The ledger says how much of it has been paid."""

    person: Name
    injury: Name
    reales: Count
    date: datetime.date
    by_share: bool = False
    """Voted an extra share at each division until it clears, in place of pay off the top."""
    origin: str = ""


class Base(Model):
    port: Name
    port_id: str = ""
    """Empty if the chart has no port of that name."""
    closed_until: datetime.date | None = None
    origin: str = ""


class Company(TakesPrizes):
    """All that is saved of a company.

    Morale and Infamy are kept as their histories, so that one change can be taken back.
    """

    kind: Literal["company"] = "company"
    quality: Quality = Quality.SEASONED
    articles: Articles
    morale: tuple[MoraleChange, ...] = ()
    infamy: tuple[InfamyChange, ...] = ()
    claims: tuple[Claim, ...] = ()
    prizes: tuple[Prize, ...] = ()
    bases: tuple[Base, ...] = ()
    points: tuple[PointChange, ...] = ()
    politics: Politics = Field(default_factory=Politics)
    calendar: Calendar = Field(default_factory=Calendar)
    health: dict[str, Health] = Field(default_factory=dict)
    sick_bay: SickBay = Field(default_factory=SickBay)
    stores: Stores = Field(default_factory=Stores)
    harbour: Harbour = Field(default_factory=Harbour)
    law: Law = Field(default_factory=Law)
    audiences: tuple[Audience, ...] = ()
    facing: str = ""
    """The page of whoever the Company is before just now."""
    encounters: dict[str, Encounter[Prize]] = Field(default_factory=dict)

    def health_of(self, person_id: str) -> Health:
        return self.health.get(person_id) or Health()

    def bottom_of(self, ship_id: str) -> Bottom:
        return self.calendar.bottoms.get(ship_id) or Bottom()

    def prize(self, prize_id: str) -> Prize:
        return find(self.prizes, prize_id)

    def pots(self) -> Iterator[str]:
        yield BOND
        yield from (prize.id for prize in self.prizes)

    def in_prison(self) -> frozenset[str]:
        return held_after(self.prizes)

    def parted(self, group_id: str, part_id: str) -> Self:
        return self.changed(prizes=held_alike(self.prizes, group_id, part_id))

    def people_named(self) -> Iterator[tuple[str, str]]:
        for edition in self.articles.editions:
            yield from (("A signature on the articles", key) for key in edition.signatories)
        yield from (("A change of Infamy", change.person) for change in self.infamy)
        yield from (("A claim for injury pay", claim.person) for claim in self.claims)
        for prize in self.prizes:
            payouts = prize.division.payouts if prize.division else ()
            for records in (prize.casualties, prize.fight.prisoners, payouts, prize.stays):
                yield from ((f"The prize {prize.name}", record.person) for record in records)
        yield from (("The sick list", key) for key in self.health)
        yield from (("A hearing", hearing.officer) for hearing in self.politics.hearings)
        yield from (("A vote", vote.proposer) for vote in self.politics.votes if vote.proposer)
        for cases in (self.law.pardons, self.law.turnings, self.law.verdicts):
            yield from (("The record at law", case.person) for case in cases)
