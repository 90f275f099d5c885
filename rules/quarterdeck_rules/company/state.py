"""What a campaign saves of the Company game."""

import datetime
from collections.abc import Iterator
from enum import StrEnum
from typing import Literal

from quarterdeck_rules.company.articles import Articles
from quarterdeck_rules.company.prize import Prize
from quarterdeck_rules.company.shares import Rounding
from quarterdeck_rules.company.tables import Quality
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import Count, Keyed, Model, Name, find
from quarterdeck_rules.core.saved import GameState


class HeldAboard(StrEnum):
    SCENES = "Played as scenes"
    SUMMARISED = "Summarised"
    ABSENT = "Absent"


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
    origin: str = ""
    """Only Infamy that was earned has one, and only that counts toward a session's limit."""


class Claim(Keyed):
    """Injury pay the Company has promised. The ledger says how much of it has been paid."""

    person: Name
    injury: Name
    reales: Count
    date: datetime.date
    by_share: bool = False
    """Voted an extra share at each division until it clears, in place of pay off the top."""
    origin: str = ""


class Pursuit(Model):
    warship: Name
    since: datetime.date
    origin: str = ""


class Base(Model):
    port: Name
    origin: str = ""


class Company(GameState):
    """Morale and Infamy are kept as their histories, so that one change can be taken back."""

    kind: Literal["company"] = "company"
    quality: Quality = Quality.SEASONED
    held_aboard: HeldAboard = HeldAboard.SCENES
    rounding: Rounding = Rounding.WHOLE_PIECES
    breaches_capped: bool = False
    articles: Articles
    morale: tuple[MoraleChange, ...] = ()
    infamy: tuple[InfamyChange, ...] = ()
    claims: tuple[Claim, ...] = ()
    prizes: tuple[Prize, ...] = ()
    bases: tuple[Base, ...] = ()
    pursuits: tuple[Pursuit, ...] = ()

    def prize(self, prize_id: str) -> Prize:
        return find(self.prizes, prize_id)

    def pots(self) -> Iterator[str]:
        return (prize.id for prize in self.prizes)

    def people_named(self) -> Iterator[tuple[str, str]]:
        for edition in self.articles.editions:
            yield from (("A signature on the articles", key) for key in edition.signatories)
        yield from (("A change of Infamy", change.person) for change in self.infamy)
        yield from (("A claim for injury pay", claim.person) for claim in self.claims)
        for prize in self.prizes:
            payouts = prize.division.payouts if prize.division else ()
            for records in (prize.boarding.casualties, payouts, prize.stays):
                yield from ((f"The prize {prize.name}", record.person) for record in records)
