"""Named people and counted groups."""

import datetime
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Self

from pydantic import Field, model_validator

from quarterdeck_rules.core.cache import cache_by_identity
from quarterdeck_rules.core.kit import Gear, Talent
from quarterdeck_rules.core.model import BUILT_ONCE, Keyed, Model, Name
from quarterdeck_rules.core.pictures import Portrait
from quarterdeck_rules.core.words import counted

CAPTAIN = "Captain"
QUARTERMASTER = "Quartermaster"
HAND = "Hand"
BOY = "Boy"
_NOT_OFFICES = {HAND.casefold(), BOY.casefold(), "sailor", "sailors", "landsman", "landsmen"}
HIGHEST_RANK = 10
LARGEST_GROUP = 10_000

MOST_SHARES = 1000
MOST_BANES = 5
MOST_WOUNDS = 999

Shares = Annotated[Fraction, Field(ge=0, le=MOST_SHARES)]
Wounds = Annotated[int, Field(ge=0, le=MOST_WOUNDS)]


class Standing(StrEnum):
    """People are never deleted, so that whatever refers to them still can."""

    CREW = "In the crew"
    PASSENGER = "Passenger"
    GONE = "Gone"
    DEAD = "Dead"
    STRUCK = "Struck from the roll"


class Rating(Model):
    name: Name
    rank: int = Field(ge=0, le=HIGHEST_RANK)
    rests_on: str = ""
    """The characteristic behind a skill of the GM's own."""


class Injury(Model):
    name: Name
    date: datetime.date
    origin: str = ""
    kind: str = ""
    """For a Critical Injury, its row in the table."""
    banes: int = Field(default=0, ge=0, le=MOST_BANES)
    """Its penalty on every check until it heals: Bane Dice, or a figure off Black."""
    heals: datetime.date | None = None
    scars: bool = True
    """Whether it stays on the sheet once it has healed."""
    unrolled: bool = False
    """A Critical Injury that is waiting for its d10."""
    dying: bool = False

    def has_healed(self, today: datetime.date) -> bool:
        return self.heals is not None and self.heals <= today

    def is_healing(self, today: datetime.date) -> bool:
        return self.heals is not None and self.heals > today

    def banes_on(self, today: datetime.date) -> int:
        return 0 if self.has_healed(today) else self.banes


class Person(Keyed):
    """One person, or with no name a group of like hands who share one purse."""

    model_config = BUILT_ONCE

    name: str = ""
    count: int = Field(default=1, ge=0, le=LARGEST_GROUP)
    office: Name = HAND
    standing: Standing = Standing.CREW
    player: bool = False
    sailor: bool = True
    shares: Shares | None = None
    """In place of what the office draws."""
    characteristics: tuple[Rating, ...] = ()
    skills: tuple[Rating, ...] = ()
    talents: tuple[Talent, ...] = ()
    gear: tuple[Gear, ...] = ()
    wounds: Wounds = 0
    injuries: tuple[Injury, ...] = ()
    under_fire: bool = False
    """They led the boarders and failed, and the shot at them has yet to be rolled."""
    portrait: Portrait | None = None
    story: str = ""
    """What anyone aboard would know of them. The notes are the GM's alone."""
    notes: str = ""
    joined: datetime.date | None = None
    named_from: str = ""
    """The group they were one of, whose past is theirs."""
    origin: str = ""

    @model_validator(mode="after")
    def _one_name_one_person(self) -> Self:
        if self.name and self.count != 1:
            raise ValueError(f"{self.name} is one person. Only a group without a name is counted.")
        return self

    @property
    def is_group(self) -> bool:
        return not self.name

    @property
    def is_serving(self) -> bool:
        """A group that has lost its last hand is still on the roll, and is nobody."""
        return self.standing is Standing.CREW and self.count > 0

    @property
    def is_officer(self) -> bool:
        return is_officer(self.office)

    @property
    def is_central(self) -> bool:
        """Whether the story turns on them: a player character, or the captain."""
        return self.player or self.holds(CAPTAIN)

    @property
    def title(self) -> str:
        """Salazar, or 53 hands."""
        if self.name:
            return self.name
        office = self.office.lower()
        if office.endswith("man"):
            return counted(self.count, office, office.removesuffix("man") + "men")
        return counted(self.count, office, office if office.endswith("s") else "")

    def holds(self, office: str) -> bool:
        return same(self.office, office)

    def skill(self, name: str) -> int:
        return rating.rank if (rating := self.rating_for(name)) else 0

    def rating_for(self, skill: str) -> Rating | None:
        """Finds the skill on the sheet.

        Failing its own name, Lore serves for Lore (Law), and the best speciality serves for Lore.
        """
        if not self.skills:
            return None
        field, speciality = _parts(skill)
        kin = {_parts(r.name)[1]: r for r in self.skills if _parts(r.name)[0] == field}
        if speciality:
            return kin.get(speciality) or kin.get("")
        return kin.get("") or max(kin.values(), key=lambda rating: rating.rank, default=None)


@lru_cache(maxsize=1024)
def _parts(skill: str) -> tuple[str, str]:
    field, _, speciality = skill.casefold().partition("(")
    return field.strip(), speciality.strip(" )")


def field_of(skill: str) -> str:
    """Gives a skill without its speciality: Lore, for Lore (Law)."""
    return skill.partition("(")[0].strip()


def same(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def is_officer(office: str) -> bool:
    return office.casefold() not in _NOT_OFFICES


def rank_in(ratings: tuple[Rating, ...], name: str, unrated: int) -> int:
    for rating in ratings:
        if same(rating.name, name):
            return rating.rank
    return unrated


def rated(ratings: tuple[Rating, ...], new: Rating) -> tuple[Rating, ...]:
    if not any(same(rating.name, new.name) for rating in ratings):
        return (*ratings, new)
    return tuple(new if same(rating.name, new.name) else rating for rating in ratings)


@cache_by_identity
def crew_among(people: tuple[Person, ...]) -> list[Person]:
    return [person for person in people if person.is_serving]


@cache_by_identity
def by_id(people: tuple[Person, ...]) -> dict[str, Person]:
    return {person.id: person for person in people}
