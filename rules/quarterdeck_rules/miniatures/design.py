"""What a unit is, before any harm comes to it. A template is a design with no unit."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from quarterdeck_rules.core.model import Model, Name
from quarterdeck_rules.core.words import listed

MOST, MOST_COST = 99, 9999
Figure = Annotated[int, Field(ge=0, le=MOST)]


class Kind(StrEnum):
    SHIP = "Ship"
    BOAT = "Boat"
    BATTERY = "Shore battery"
    GALLEY = "Galley"
    CHINESE = "Chinese ship"
    LORCHA = "Lorcha"
    PARTY = "Landing party"


class Size(StrEnum):
    SMALL = "Small"
    MEDIUM = "Medium"
    LARGE = "Large"


_ARMED = {"fighting_points", "corsairs", "stink_bombs", "cost"}
_SAILING = _ARMED | {"size", "hull", "sails", "broadside", "bow", "spikes", "mines"}
_ROWING = _SAILING | {"oar_teams", "enslaved_rowers"}
PARTS = {
    Kind.SHIP: _SAILING,
    Kind.BOAT: _ARMED | {"hull", "broadside", "mines"},
    Kind.BATTERY: _ARMED | {"broadside", "armour", "deep_water", "landing_stage"},
    Kind.GALLEY: _ROWING,
    Kind.CHINESE: _ROWING,
    Kind.LORCHA: _SAILING,
    Kind.PARTY: _ARMED,
}
"""The fields of a design that mean something for each kind."""


class Guns(Model):
    light: Figure = 0
    medium: Figure = 0
    heavy: Figure = 0

    @property
    def heavier(self) -> int:
        return self.medium + self.heavy

    @property
    def total(self) -> int:
        return self.light + self.heavier

    def __str__(self) -> str:
        return listed([f"{count} {weight}" for weight, count in self if count])


class Design(Model):
    name: Name
    kind: Kind
    size: Size = Size.SMALL
    hull: Figure = 0
    sails: Figure = 0
    fighting_points: Figure = 0
    broadside: Guns = Guns()
    """Both sides together, or all the guns of a boat or battery."""
    bow: Guns = Guns()
    oar_teams: Figure = 0
    enslaved_rowers: bool = False
    armour: Figure = 0
    deep_water: bool = False
    landing_stage: bool = False
    corsairs: bool = False
    """Any crew may be given this, whoever they are."""
    spikes: bool = False
    stink_bombs: bool = False
    mines: Figure = 0
    cost: Annotated[int, Field(ge=0, le=MOST_COST)] = 0

    @model_validator(mode="after")
    def _has_only_its_own_parts(self) -> Self:
        for part, field in Design.model_fields.items():
            if not (field.is_required() or self.has(part) or getattr(self, part) == field.default):
                raise ValueError(f"A {self.kind.lower()} has no {part.replace('_', ' ')}.")
        if self.afloat and not self.hull:
            raise ValueError("She needs at least 1 point of hull.")
        return self

    def has(self, part: str) -> bool:
        return part in PARTS[self.kind]

    @property
    def afloat(self) -> bool:
        return self.has("hull")

    @property
    def oared(self) -> bool:
        return self.kind is Kind.GALLEY or self.oar_teams > 0

    @property
    def guns(self) -> int:
        return self.broadside.total + self.bow.total
