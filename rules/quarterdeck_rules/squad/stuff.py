"""What people have: stuff with a die, gear without one, and ships."""

from enum import StrEnum
from itertools import permutations
from typing import Self

from pydantic import Field, model_validator

from quarterdeck_rules.core.model import Count, Keyed, Model, Name
from quarterdeck_rules.core.words import bare_name
from quarterdeck_rules.squad.dice import SIZES, Sides
from quarterdeck_rules.squad.topics import Topic

SLOTS = 4
SHIP_HP = 15
SHIP_DICE = ("Speed", "Agility", "Guns")


class Kind(StrEnum):
    MELEE = "Melee weapon"
    RANGED = "Ranged weapon"
    DARING = "Daring"
    DODGE = "Dodge"
    ROAR = "Pirate’s Roar"
    SON_OF_A_GUN = "Son of a Gun"
    SALTY_DOG = "Salty Dog"
    SEX_APPEAL = "Sex Appeal"
    DAZZLE = "Dazzle"
    FIREBALL = "Fireball"
    HEALING = "Healing"
    LIGHT = "Light"
    LIGHTNING = "Lightning"
    SHIELD = "Magic Shield"
    RUM = "Rum"
    SHIP = "Ship"


WEAPONS = (Kind.MELEE, Kind.RANGED)
TRICKS = (Kind.DARING, Kind.DODGE, Kind.ROAR, Kind.SON_OF_A_GUN, Kind.SALTY_DOG, Kind.SEX_APPEAL)
SPELLS = (Kind.DAZZLE, Kind.FIREBALL, Kind.HEALING, Kind.LIGHT, Kind.LIGHTNING, Kind.SHIELD)
LIMITS = {
    **dict.fromkeys((Kind.ROAR, Kind.SON_OF_A_GUN, Kind.SALTY_DOG), "battle"),
    **dict.fromkeys((Kind.DAZZLE, Kind.SHIELD), "battle"),
    Kind.FIREBALL: "adventure",
}
"""What works only once, and in what span."""


class Activity(StrEnum):
    """What the rules know that costly gear can help with. The GM may name any other."""

    SNEAKING = "Sneaking"
    LOCKS = "Picking locks"
    RIGGING = "Climbing"
    TRAPS = "Disarming traps"
    MELEE = "Hitting in melee"
    SHOOTING = "Shooting"
    CASTING = "Casting"
    TRICKS = "Tricks"
    COMMAND = "Commanding a ship"


class Stuff(Model):
    name: Name
    kind: Kind = Kind.MELEE
    die: Sides = 4
    flat: Count | None = None
    """Damage in place of the die, for the smallest foes."""
    magic: bool = False
    metal: bool = False
    ruined: bool = False
    scroll: bool = False
    """A spell that is gone once it has worked."""
    uses: Count = 0
    """In this battle, or for Fireball in this adventure."""

    @model_validator(mode="after")
    def _not_a_ship(self) -> Self:
        if self.kind is Kind.SHIP:
            raise ValueError("A ship has three dice, and is kept with the ships.")
        return self

    @property
    def topic(self) -> Topic:
        if self.kind in TRICKS:
            return Topic.SHIPS if self.kind in (Kind.SON_OF_A_GUN, Kind.SALTY_DOG) else Topic.TRICKS
        if self.kind in SPELLS:
            return Topic.SPELLS
        return Topic.FIGHTS if self.kind in WEAPONS else Topic.CHARACTERS

    @property
    def title(self) -> str:
        return f"{self.name} +1" if self.magic else self.name

    @property
    def rating(self) -> str:
        return f"d{self.die}" if self.flat is None else str(self.flat)


FISTS = Stuff(name="Fists or a dagger")


class Gear(Model):
    name: Name
    helps: str = ""
    """The one activity for which costly gear steps a die up."""


class Ship(Keyed):
    name: Name
    speed: Sides
    agility: Sides
    guns: Sides
    hp: int = Field(default=SHIP_HP, ge=0, le=SHIP_HP)
    owner: str = ""
    """A character, one of whose four slots she takes. Other ships have none."""

    @model_validator(mode="after")
    def _has_a_best_die(self) -> Self:
        if max(self.dice.values()) == SIZES[0]:
            raise ValueError("A ship’s best die is at least a d6.")
        return self

    @classmethod
    def launch(cls, name: str, dice: tuple[int, ...]) -> Self:
        """She is given an id of her own when she joins a campaign."""
        return cls(id="ship", name=bare_name(name), speed=dice[0], agility=dice[1], guns=dice[2])

    @property
    def dice(self) -> dict[str, int]:
        return dict(zip(SHIP_DICE, (self.speed, self.agility, self.guns), strict=True))

    @property
    def rating(self) -> str:
        return ", ".join(f"{name} d{sides}" for name, sides in self.dice.items())


def riggings(best: int) -> list[tuple[int, ...]]:
    """Every way to place a new ship's dice."""
    return list(dict.fromkeys(permutations((best, 6, 4))))
