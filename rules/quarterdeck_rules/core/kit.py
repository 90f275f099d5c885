"""Talents and gear, and the tables of weapons and healing that games share."""

from collections.abc import Iterable

from pydantic import Field

from quarterdeck_rules.core.model import Model, Name
from quarterdeck_rules.core.words import folded

MOST_BONUS = 5


class Talent(Model):
    name: Name
    about: str = ""
    checks: tuple[Name, ...] = ()
    bonus: int = Field(default=0, ge=-MOST_BONUS, le=MOST_BONUS)
    """What it adds to those checks, in the game's own terms: Boon Dice, or a figure on Black."""


class Gear(Talent):
    """Something carried. It may help with checks as a talent does."""

    weapon: str = ""
    """Its row in the game's table of weapons."""


class Weapon(Model):
    damage: int = Field(ge=0, le=100)
    skill: Name = Field(title="Rolled with")


class Healing(Model):
    in_port: int = Field(title="In port, days for a Wound to heal", ge=1, le=365)
    at_sea: int = Field(title="At sea, days for a Wound to heal", ge=1, le=365)


def weapon_called(name: str, weapons: Iterable[str]) -> str:
    """Finds the weapon that a name mentions, as Pistol in "Brace of pistols", or gives nothing."""
    words = f" {folded(name)} "
    mentioned = (w for w in weapons for end in (" ", "s ") if f" {folded(w)}{end}" in words)
    return next(mentioned, "")
