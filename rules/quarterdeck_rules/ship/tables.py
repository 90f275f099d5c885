"""Ship types, Speeds, hit locations and the eight ship's skills."""

from enum import StrEnum
from fractions import Fraction
from functools import cache
from pathlib import Path

from quarterdeck_rules.core.model import Model, RuleError

SCALES = (Fraction(1, 2), Fraction(1), Fraction(2), Fraction(3))


class Location(StrEnum):
    HULL = "Hull"
    SAILS = "Sails"
    GUNS = "Guns"
    CREW = "Crew"
    CARGO = "Cargo"


TRACKS = (Location.HULL, Location.SAILS, Location.GUNS)


class ShipSkill(Model):
    drawn_from: tuple[str, ...]
    posts: tuple[str, ...]


class ShipTables(Model):
    types: dict[str, Fraction]
    speeds: dict[Fraction, int]
    hit_locations: dict[Location, tuple[int, ...]]
    skills: dict[str, ShipSkill]


@cache
def ship_tables() -> ShipTables:
    return ShipTables.from_toml(Path(__file__).with_name("tables.toml"))


def hit_location(d10: int) -> Location:
    for location, rolls in ship_tables().hit_locations.items():
        if d10 in rolls:
            return location
    raise RuleError(f"A d10 shows 1 to 10, not {d10}.")
