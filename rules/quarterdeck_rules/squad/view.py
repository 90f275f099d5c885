"""The scenes that Freeport Squad shows the players."""

from dataclasses import dataclass

from quarterdeck_rules.player_view import Gauge, Row, Scene, ShipFigure


@dataclass(frozen=True)
class Sheet:
    name: str
    concept: str
    hp: Gauge
    aspects: tuple[tuple[str, int], ...]
    stuff: tuple[Row, ...]
    facts: str
    state: str


@dataclass(frozen=True)
class PartyScene(Scene):
    sheets: tuple[Sheet, ...]


@dataclass(frozen=True)
class SheetScene(Scene):
    sheet: Sheet
    gear: tuple[Row, ...]


@dataclass(frozen=True)
class Turn:
    name: str
    state: str
    hp: Gauge | None
    """None, for a foe."""
    now: bool
    down: bool


@dataclass(frozen=True)
class FightScene(Scene):
    title: str
    aside: str
    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class Vessel:
    name: str
    about: str
    figure: ShipFigure
    sunk: bool
    hp: Gauge | None = None
    dice: tuple[tuple[str, int], ...] = ()
    """Both are left out for a ship that is not the party's."""


@dataclass(frozen=True)
class SeaScene(Scene):
    vessels: tuple[Vessel, ...]
    contests: tuple[Row, ...] = ()
