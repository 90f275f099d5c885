"""The articles: a draft the GM edits, and each edition the Company has put its name to."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from quarterdeck_rules.company.cuts import Cut
from quarterdeck_rules.core.model import Count, Model, Name
from quarterdeck_rules.core.people import BOY, HAND, Person, Shares, is_officer, same

OTHER_OFFICERS = "Other officers"
SAILOR, LANDSMAN = "Sailor", "Landsman"
STANDARD = "Standard"
FLAT_SHARES = {BOY: Fraction(1, 2)}


class Franchise(StrEnum):
    EVERY_HAND = "Every hand"
    OFFICERS = "Officers and the mess"


class Quarter(StrEnum):
    ALWAYS = "Given when called for"
    AT_CHOICE = "As the Company chooses"
    NEVER = "Never given"


class Discipline(StrEnum):
    QUARTERMASTER = "Quartermaster’s court"
    COMPANY = "The Company judges"


class Lights(StrEnum):
    OUT_AT_EIGHT = "Lights out at eight"
    NO_RULE = "No rule"


class WomenAndBoys(StrEnum):
    BY_VOTE = "By the Company’s vote"
    BARRED = "Not allowed"


class SellingPeople(StrEnum):
    FORBIDDEN = "Forbidden"
    NOT_FORBIDDEN = "Not forbidden"


CHOICES: dict[str, tuple[StrEnum, ...]] = {
    "vote": tuple(Franchise),
    "quarter": tuple(Quarter),
    "discipline": tuple(Discipline),
    "lights": tuple(Lights),
    "women_and_boys": tuple(WomenAndBoys),
    "selling_people": tuple(SellingPeople),
}
HEADINGS = {
    "vote": "The vote",
    "shares": "Shares",
    "off_the_top": "Standing claims",
    "parts_off_the_top": "Standing claims",
    "service_share": "A deposed captain’s share",
    "injury_pay": "Injury pay",
    "quarter": "Quarter",
    "discipline": "Discipline",
    "lights": "Drink and lights",
    "women_and_boys": "Women and boys",
    "selling_people": "Selling people",
    "own": "Our own articles",
}


@cache
def _singular(rank: str) -> str:
    return re.sub("men$", "man", rank.casefold().replace("’", "'")).removesuffix("s")


def same_rank(one: str, other: str) -> bool:
    """Whether they name one rank. A table may say Landsmen or Sailors, and the roster not."""
    return _singular(one) == _singular(other)


def is_kind_of_hand(rank: str) -> bool:
    return same_rank(rank, SAILOR) or same_rank(rank, LANDSMAN)


class Terms(Model):
    """What the articles say.

    Offices, injuries and sums off the top are open lists. Sums are in reales.
    """

    vote: Franchise = Franchise.EVERY_HAND
    shares: dict[Name, Shares]
    off_the_top: dict[Name, Count] = Field(default_factory=dict)
    parts_off_the_top: dict[Name, Annotated[Fraction, Field(ge=0)]] = Field(default_factory=dict)
    """Standing claims to a part of all that a prize brings, such as the owners'."""
    service_share: Shares = Fraction(0)
    """What a deposed captain draws beyond a hand's share."""
    injury_pay: dict[Name, Count]
    quarter: Quarter = Quarter.ALWAYS
    discipline: Discipline = Discipline.QUARTERMASTER
    lights: Lights = Lights.OUT_AT_EIGHT
    women_and_boys: WomenAndBoys = WomenAndBoys.BY_VOTE
    selling_people: SellingPeople = SellingPeople.FORBIDDEN
    own: tuple[Name, ...] = ()

    @model_validator(mode="after")
    def _no_more_than_the_whole(self) -> Self:
        if sum(self.parts_off_the_top.values()) > 1:
            raise ValueError("The standing claims come to more than the whole prize.")
        return self

    @property
    def standing_claims(self) -> dict[str, Cut]:
        return {**self.parts_off_the_top, **self.off_the_top}

    def with_claims(self, claims: Mapping[str, Cut]) -> Self:
        parts = {name: cut for name, cut in claims.items() if isinstance(cut, Fraction)}
        sums = {name: cut for name, cut in claims.items() if name not in parts}
        return self.changed(parts_off_the_top=parts, off_the_top=sums)

    def rank_of(self, person: Person) -> str:
        """What someone is paid as: their office, or sailor or landsman if the table names that."""
        kind = SAILOR if person.sailor else LANDSMAN
        named = person.holds(HAND) and any(same_rank(rank, kind) for rank in self.shares)
        return kind if named else person.office

    def shares_for(self, office: str) -> Fraction:
        for named, shares in self.shares.items():
            if same_rank(named, office):
                return shares
        if is_kind_of_hand(office):
            return self.shares_for(HAND)
        if is_officer(office) and not same(office, OTHER_OFFICERS):
            return self.shares_for(OTHER_OFFICERS)
        return Fraction(1)

    def shares_of(self, person: Person) -> Fraction:
        """Gives the shares that someone draws. In a group, it is for each head."""
        return self.shares_for(self.rank_of(person)) if person.shares is None else person.shares

    def by_shares(self, people: Iterable[Person]) -> list[tuple[Fraction, list[Person]]]:
        """Groups people by their shares, the largest first, and names before groups."""
        ranks: dict[Fraction, list[Person]] = {}
        # Fractions are slow, and a crew has few offices.
        rank_of: dict[tuple[str, bool, Fraction | None], list[Person]] = {}
        for person in sorted(people, key=lambda person: not person.name):
            if (kind := (person.office, person.sailor, person.shares)) not in rank_of:
                rank_of[kind] = ranks.setdefault(self.shares_of(person), [])
            rank_of[kind].append(person)
        return sorted(ranks.items(), key=lambda rank: -rank[0])

    def holders(self, people: Iterable[Person]) -> Counter[Fraction]:
        """How many draw each number of shares."""
        ranks = self.by_shares(people)
        return Counter({shares: sum(person.count for person in rank) for shares, rank in ranks})

    def differences(self, other: "Terms") -> tuple[str, ...]:
        changed = (h for key, h in HEADINGS.items() if getattr(self, key) != getattr(other, key))
        return tuple(dict.fromkeys(changed))


class Edition(Model):
    date: datetime.date
    place: Name
    terms: Terms
    signatories: tuple[Name, ...]
    marks: Count
    """Hands without a name of their own, who made their mark."""
    amended: tuple[str, ...] = ()
    """The headings that changed. There are none when the articles are signed afresh."""


class Articles(Model):
    draft: Terms
    editions: tuple[Edition, ...] = ()

    @property
    def in_force(self) -> Terms:
        """Gives the terms that bind the Company: until something is signed, the draft."""
        return self.editions[-1].terms if self.editions else self.draft

    @property
    def has_draft(self) -> bool:
        return not self.editions or self.draft != self.in_force

    def lineage(self, index: int = -1) -> tuple[Edition, ...]:
        """An edition, last, after the signing and the amendments it descends from."""
        editions = self.editions if index == -1 else self.editions[: index + 1]
        signings = [n for n, edition in enumerate(editions) if not edition.amended]
        return editions[max(signings, default=0) :]


class _Presets(Model):
    presets: dict[str, Terms]


@cache
def presets() -> dict[str, Terms]:
    return _Presets.from_toml(Path(__file__).with_name("presets.toml")).presets
