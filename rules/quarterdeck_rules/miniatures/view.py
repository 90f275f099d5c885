"""The sea fight as the players see it."""

from dataclasses import dataclass

from quarterdeck_rules.player_view import Gauge, Scene


@dataclass(frozen=True)
class UnitFigure:
    name: str
    type: str
    gauges: tuple[Gauge, ...]
    troubles: str
    doings: str
    in_play: bool


@dataclass(frozen=True)
class ForceFigure:
    name: str
    units: tuple[UnitFigure, ...]


@dataclass(frozen=True)
class Compass:
    """The bearings toward which they run."""

    wind: int
    current: int | None


@dataclass(frozen=True)
class FightScene(Scene):
    name: str
    turn: int
    compass: Compass
    wind: str
    current: str
    forces: tuple[ForceFigure, ...]
    on_the_mat: tuple[str, ...]
