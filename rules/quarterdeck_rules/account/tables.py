"""Posts, skills, and the shape of the prize table."""

from enum import StrEnum
from fractions import Fraction
from functools import cache
from pathlib import Path

from pydantic import Field, field_validator

from quarterdeck_rules.core.model import Model, Name
from quarterdeck_rules.ship.tables import SCALES, ship_tables


class Lading(StrEnum):
    """How much of her is given over to cargo."""

    PLAIN = "Not a merchant"
    CAUTIOUS = "A cautious merchant"
    CARELESS = "A careless merchant"

    @property
    def slots_a_mast(self) -> int:
        return {Lading.PLAIN: 2, Lading.CAUTIOUS: 3, Lading.CARELESS: 4}[self]


class Sail(Model):
    flag: str
    type: Name
    scale: Fraction
    lading: Lading

    @field_validator("scale")
    @classmethod
    def _known_scale(cls, scale: Fraction) -> Fraction:
        if scale not in SCALES:
            raise ValueError("A ship’s Scale is ½, 1, 2 or 3.")
        return scale


class PrizeTable(Model):
    cargoes: tuple[Name, ...] = Field(min_length=10, max_length=10)
    sails: tuple[Sail, ...] = Field(min_length=10, max_length=10)


class Tables(Model):
    posts: tuple[str, ...]
    charm_skills: tuple[str, ...]
    speaker_skills: tuple[str, ...]
    speaker_aims: tuple[str, ...]
    characters: dict[str, dict[str, int]]


@cache
def tables() -> Tables:
    return Tables.from_toml(Path(__file__).with_name("tables.toml"))


def usual_skills() -> list[str]:
    """Those that the ship or the search calls on."""
    aboard = (skill.drawn_from[0] for skill in ship_tables().skills.values())
    return list(dict.fromkeys([*aboard, *tables().charm_skills]))
