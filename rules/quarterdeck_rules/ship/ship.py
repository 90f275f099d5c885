"""A ship. Nearly everything about her follows from her Scale, which is her number of masts."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Self

from pydantic import Field, model_validator

from quarterdeck_rules.core.model import BUILT_ONCE, Count, Keyed, Model, Name, RuleError, clamp
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.ship.tables import SCALES, TRACKS, Location, ship_tables

GUNS_A_SLOT = 4
BERTHS_A_SLOT = 10
NAVAL_STORES = "Naval Stores"
TOP_SPEED = 20

Speeds = Mapping[Fraction, int]
"""What a new ship of each Scale makes."""


class Lot(Model):
    """What fills one slot of the hold."""

    name: Name
    origin: str = ""


class Post(Model):
    skill: Name
    person: Name


class Ship(Keyed):
    model_config = BUILT_ONCE

    name: Name
    type: Name
    scale: Fraction
    speed: int = Field(ge=1, le=TOP_SPEED)
    hull_damage: Count = 0
    sails_damage: Count = 0
    guns_damage: Count = 0
    gun_slots: int = 0
    """Slots of the hold given over to guns. Below zero, guns were landed to make room."""
    berth_slots: int = 0
    hold: tuple[Lot, ...] = ()
    posts: tuple[Post, ...] = ()
    prize_crew: Count = 0
    """Sailors lent from the flagship."""
    ours: bool = True
    notes: str = ""
    origin: str = ""

    @model_validator(mode="after")
    def _seaworthy(self) -> Self:
        if self.scale not in SCALES:
            raise ValueError("A ship’s Scale is ½, 1, 2 or 3.")
        if self.guns < 0:
            raise ValueError(f"It takes {GUNS_A_SLOT} guns to free a slot, and she has fewer.")
        if self.berths < self.skeleton_crew:
            raise ValueError(f"She must keep berths for the {self.skeleton_crew} who sail her.")
        if self.slots < len(self.hold):
            raise ValueError("There is no free slot in her hold. Empty one or refit first.")
        return self

    @classmethod
    def launch(
        cls,
        key: str,
        name: str,
        kind: str,
        scale: Fraction | None = None,
        speeds: Speeds | None = None,
    ) -> Self:
        scale = scale or ship_tables().types.get(kind, Fraction(1))
        speed = (speeds or ship_tables().speeds).get(scale, 1)
        return cls(id=key, name=name, type=kind, scale=scale, speed=speed)

    @property
    def guns(self) -> int:
        """Counts her guns as mounted, whether or not they can fire."""
        return int(10 * self.scale) + GUNS_A_SLOT * self.gun_slots

    @property
    def berths_as_built(self) -> int:
        return int(40 * self.scale)

    @property
    def berths(self) -> int:
        return self.berths_as_built + BERTHS_A_SLOT * self.berth_slots

    @property
    def slots(self) -> int:
        return int(2 * self.scale) - self.gun_slots - self.berth_slots

    @property
    def free_slots(self) -> int:
        return self.slots - len(self.hold)

    @property
    def skeleton_crew(self) -> int:
        return int(10 * self.scale)

    @property
    def light_crew(self) -> int:
        """Counts the hands it takes to fight her. A dismounted gun needs none."""
        return self.skeleton_crew + 2 * self.left(Location.GUNS)

    def full(self, track: Location) -> int:
        return self.guns if track is Location.GUNS else int(10 * self.scale)

    def left(self, track: Location) -> int:
        damage: int = getattr(self, f"{track.lower()}_damage")
        return max(0, self.full(track) - damage)

    def damaged(self, track: Location, points: int) -> Self:
        """Points below zero are repairs."""
        if track not in TRACKS:
            raise RuleError(f"{track} has no points to lose.")
        full = self.full(track)
        damage = clamp(full - self.left(track) + points, 0, full)
        return self.changed(**{f"{track.lower()}_damage": damage})

    def refitted(self, gun_slots: int = 0, berth_slots: int = 0) -> Self:
        ship = self.changed(
            gun_slots=self.gun_slots + gun_slots, berth_slots=self.berth_slots + berth_slots
        )
        return ship.changed(guns_damage=min(ship.guns_damage, ship.guns))

    def rescaled(self, scale: Fraction, speeds: Speeds | None = None) -> Self:
        """Changes her Scale. A new Scale is a new hull, so her refit and Speed start again."""
        if scale == self.scale:
            return self
        if len(self.hold) > 2 * scale:
            room = counted(2 * scale, "slot")
            raise RuleError(f"At that Scale she has {room}. Empty some of her hold first.")
        speed = (speeds or ship_tables().speeds).get(scale, self.speed)
        return self.changed(scale=scale, speed=speed, gun_slots=0, berth_slots=0)

    def supplier(self, skill: str) -> str | None:
        return next((post.person for post in self.posts if post.skill == skill), None)
