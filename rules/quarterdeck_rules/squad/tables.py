"""The bestiary, prices and target numbers."""

from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, model_validator

from quarterdeck_rules.core.model import Count, Model, Name
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.squad.dice import Sides
from quarterdeck_rules.squad.stuff import Kind, Stuff

MOST_HP = 999
Price = Literal[1, 5, 10, 20, 50, 75, 100]


class Aspect(StrEnum):
    WARRIOR = "Warrior"
    WIZARD = "Wizard"
    PIRATE = "Pirate"


class Tier(StrEnum):
    VERMIN = "Vermin"
    WEAK = "Weak"
    AVERAGE = "Average"
    TOUGH = "Tough"
    TOP = "Top tier"


class Size(StrEnum):
    SMALL = "Small"
    MAN = "Man-sized"
    LARGE = "Large"


class Quirk(StrEnum):
    POISON = "Poisons with a hit"
    SLIME = "Ruins metal"
    SPONGE = "Feeds on magic"


class Breed(Model):
    """An entry in the bestiary."""

    name: Name
    tier: Tier
    hp: int = Field(ge=1, le=MOST_HP)
    attacks: tuple[Stuff, ...] = Field(min_length=1)
    size: Size = Size.MAN
    tricks: Count = 0
    shock: Count = 0
    quirk: Quirk | None = None
    called: str = ""
    """What one is usually called, where the entry covers several."""

    @property
    def emblem(self) -> str:
        """The name of its icon. One of the GM's own has none."""
        return tables().emblems.get(self.name, "")

    @property
    def arms(self) -> str:
        return ", ".join(f"{attack.name} {attack.rating}" for attack in self.attacks)

    @property
    def specials(self) -> list[str]:
        tricks = counted(self.tricks, "trick") if self.tricks else ""
        shock = f"shock {self.shock}" if self.shock else ""
        return [words for words in (tricks, shock, (self.quirk or "").lower()) if words]


class Ware(Model):
    name: Name
    price: Price
    kind: Kind | None = None
    """None, for gear without a die."""
    die: Sides = 6
    metal: bool = False
    helps: str = ""

    @model_validator(mode="after")
    def _seaworthy(self) -> Self:
        if self.kind is Kind.SHIP and self.die == 4:
            raise ValueError("A ship’s best die is at least a d6.")
        return self

    @property
    def effect(self) -> str:
        if self.kind:
            return f"{self.kind}, d{self.die}"
        return f"A die up for {self.helps.lower()}" if self.helps else "Plain gear"


class TierRow(Model):
    die: Sides
    melee_target: Count
    """None at all, for vermin."""
    usual_number: int


class Task(Model):
    aspect: Aspect
    target: int


class Prices(Model):
    bigger_die: int
    hit_point: int
    ease_insanity: int


class SquadTables(Model):
    foes_hit_on: int
    cast_in_danger: int
    cast_in_safety: int
    ranges: dict[str, int]
    shocks: dict[str, int]
    dazzle_points: dict[Size, int]
    prices: Prices
    tasks: dict[str, Task]
    tiers: dict[Tier, TierRow]
    descriptions: dict[Kind, str]
    emblems: dict[str, str]
    """For each breed, the icon that stands in until the GM gives it a picture."""
    bestiary: tuple[Breed, ...]


@cache
def tables() -> SquadTables:
    return SquadTables.from_toml(Path(__file__).with_name("tables.toml"))
