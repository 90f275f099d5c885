"""One who fights a duel, and what it has done to them."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from fractions import Fraction
from math import prod
from typing import Annotated, Self

from pydantic import Field

from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import Count, Model, Name
from quarterdeck_rules.core.words import signed
from quarterdeck_rules.duel.effects import (
    FATES,
    Crew,
    Lasting,
    Modifier,
    Percent,
    Plight,
    Slow,
    State,
    Wound,
)
from quarterdeck_rules.duel.table import RANKS, Weapon, rank_bonus
from quarterdeck_rules.duel.topics import Topic

USUAL_CHECK = 50


class Station(StrEnum):
    CAPTAIN = "Pirate or naval captain"
    LIEUTENANT = "Lieutenant"
    NOBLE = "Noble"
    MERCHANT = "Merchant captain who duels"
    TRADER = "Merchant captain with +1 trading"
    OTHER = "Anyone else"

    @property
    def first_rank(self) -> int:
        return 0 if self in (Station.TRADER, Station.OTHER) else RANKS[0]


class Mark(Model):
    """An effect that has not worn off yet."""

    effect: Annotated[Lasting, Field(discriminator="do")]
    source: Source
    cause: str
    secret: bool = False

    @property
    def on_crew(self) -> bool:
        return isinstance(self.effect.who, Crew)

    @property
    def is_fate(self) -> bool:
        return isinstance(self.effect, State) and self.effect.state in FATES and not self.on_crew

    def a_round_older(self) -> Iterator[Self]:
        lasts = self.effect.lasts
        if isinstance(lasts, int):
            if lasts > 1:
                yield self.changed(effect=self.effect.changed(lasts=lasts - 1))
        elif lasts != "next":
            yield self


class Duellist(Model):
    name: Name
    person: str = ""
    """Their id in the roster. A stranger has none."""
    station: Station = Station.CAPTAIN
    rank: int = Field(default=RANKS[0], ge=0, le=RANKS[-1])
    luck: Percent = USUAL_CHECK
    morale: Percent = USUAL_CHECK
    mutiny: Percent = USUAL_CHECK
    """The chance that their crew stays loyal."""
    spares: Count = 0
    rounds_lost: Count = 0
    marks: tuple[Mark, ...] = ()

    @property
    def key(self) -> str:
        return self.person or f"stranger {self.name.casefold()}"

    @property
    def plights(self) -> set[Plight]:
        own = (mark.effect for mark in self.marks if not mark.on_crew)
        return {effect.state for effect in own if isinstance(effect, State)}

    @property
    def fate(self) -> Plight | None:
        """What has put them out of the duel."""
        plights = self.plights
        return next((fate for fate in FATES if fate in plights), None) if plights else None

    @property
    def wounds(self) -> list[Wound]:
        return [mark.effect for mark in self.marks if isinstance(mark.effect, Wound)]

    @property
    def pace(self) -> Fraction:
        factors = (mark.effect.to for mark in self.marks if isinstance(mark.effect, Slow))
        return prod(factors, start=Fraction(1))

    def modifiers(self, *scopes: str, crew: bool = False) -> list[tuple[int, Mark]]:
        return [
            (mark.effect.by, mark)
            for mark in self.marks
            if isinstance(mark.effect, Modifier)
            and mark.effect.scope in scopes
            and mark.on_crew == crew
        ]

    def bonus(self, weapon: Weapon) -> int:
        return rank_bonus(self.rank) + sum(by for by, _ in self._with(weapon))

    def bonus_explained(self, weapon: Weapon) -> list[Line]:
        label, source = (
            (f"Rank {self.rank}", Source.BOOK) if self.rank else ("No rank", Source.HOUSE)
        )
        return [
            Line(
                label=label, amount=signed(rank_bonus(self.rank)), source=source, topic=Topic.RANK
            ),
            *(
                Line(label=m.cause, amount=signed(by), source=m.source, topic=Topic.RANK)
                for by, m in self._with(weapon)
            ),
            Line(label="Bonus", amount=signed(self.bonus(weapon)), total=True),
        ]

    def marked(self, mark: Mark) -> Self:
        return self.changed(marks=(*self.marks, mark))

    def keeping(self, keep: Callable[[Mark], object]) -> Self:
        return self.changed(marks=tuple(filter(keep, self.marks)))

    def _with(self, weapon: Weapon) -> list[tuple[int, Mark]]:
        return self.modifiers("all", "duel", weapon.lower())
