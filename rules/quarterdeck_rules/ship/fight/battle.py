"""A fight in working form: plain numbers that a round changes in place.

A forecast plays thousands of rounds, which is too many for validated copies. Each real round
makes a `Battle` from the campaign, plays it and writes it back.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from quarterdeck_rules.ship.fight.house import SeaRules
from quarterdeck_rules.ship.fight.terms import Ending, Mark, Quality, Temperament
from quarterdeck_rules.ship.ship import NAVAL_STORES, Ship
from quarterdeck_rules.ship.tables import TRACKS, Location


@dataclass(slots=True)
class Side:
    size: int
    """Ten times her Scale: her full Hull and Sails, and her skeleton crew."""
    hull: int
    sails: int
    guns: int
    hands: int
    mustered: int
    """Her hands when the fight began."""
    sound_speed: int
    quality: Quality
    lots: int = 0
    stores: int = 0

    @classmethod
    def of(cls, ship: Ship, speed: int, quality: Quality, hands: int, hurt: int = 0) -> Self:
        hull, sails, guns = map(ship.left, TRACKS)
        stores = sum(lot.name == NAVAL_STORES for lot in ship.hold)
        standing, lots = max(0, hands - hurt), len(ship.hold)
        return cls(
            ship.skeleton_crew, hull, sails, guns, standing, hands, speed, quality, lots, stores
        )

    @property
    def speed(self) -> int:
        if not self.sails:
            return 0
        lost = 3 * (self.size - self.sails) // self.size
        if 2 * self.hull <= self.size:
            lost += 1
        if self.hands < self.size:
            lost += 1
        return max(1, self.sound_speed - lost)

    @property
    def manned_guns(self) -> int:
        return max(0, min(self.guns, (self.hands - self.size) // 2))

    @property
    def is_beaten(self) -> bool:
        return not self.sails or 2 * self.hull <= self.size or 2 * self.hands <= self.mustered

    def lose(self, location: Location, points: int) -> int:
        """Takes the damage, or below zero the repair. Returns how much of it told."""
        if location is Location.CARGO:
            self.lots = max(0, self.lots - 1)
            return 1
        name = _FIELDS[location]
        before: int = getattr(self, name)
        after = max(0, before - points) if points > 0 else min(self.size, before - points)
        setattr(self, name, after)
        return before - after


_FIELDS = {
    Location.HULL: "hull",
    Location.SAILS: "sails",
    Location.GUNS: "guns",
    Location.CREW: "hands",
}


class Harm(NamedTuple):
    on_her: bool
    location: Location
    points: int
    """Below zero, a repair."""


@dataclass(slots=True)
class Battle:
    rules: SeaRules
    us: Side
    her: Side
    temperament: Temperament
    gap: int
    infamy: int = 0
    no_quarter: bool = False
    marks: set[Mark] = field(default_factory=set)
    round: int = 0
    won: int = 0
    lost: int = 0
    repairs: int = 0
    ending: Ending | None = None

    harms: list[Harm] = field(default_factory=list)
    told: list[str] = field(default_factory=list)
    reply: list[str] = field(default_factory=list)
    she_fired: bool = False
    score: tuple[int, int] = (0, 0)
    """These five say what has happened since the battle was made."""

    def copy(self) -> Self:
        us, her = replace(self.us), replace(self.her)
        return replace(self, us=us, her=her, marks=set(self.marks), harms=[], told=[], reply=[])

    @property
    def our_speed(self) -> int:
        if Mark.HOVE_DOWN in self.marks or Mark.AT_ANCHOR in self.marks or not self.us.sails:
            return 0
        return self.us.speed + (self.rules.ruses.lightened if Mark.LIGHTENED in self.marks else 0)

    @property
    def our_guns(self) -> int:
        return 0 if Mark.HOVE_DOWN in self.marks else self.us.manned_guns

    @property
    def odds(self) -> int:
        """The steps by which we outnumber her, or below zero she us."""
        ours, hers = self.us.hands, self.her.hands
        more, fewer = max(ours, hers), min(ours, hers)
        steps = sum(100 * more >= odds * fewer for odds in self.rules.boarding.odds)
        return steps if ours > hers else -steps

    def harm(self, on_her: bool, location: Location, points: int) -> int:
        if told := (self.her if on_her else self.us).lose(location, points) if points else 0:
            self.harms.append(Harm(on_her, location, told))
        return told

    def move(self, steps: int) -> None:
        self.gap = max(0, min(self.rules.chase.escapes_at, self.gap + steps))
