"""The Company's own scenes, as the players see them."""

from dataclasses import dataclass

from quarterdeck_rules.player_view import Gauge, Scene, ShipFigure


@dataclass(frozen=True)
class ArticlesScene(Scene):
    ship: str
    agreed: str
    clauses: tuple[str, ...]
    signatures: tuple[str, ...]
    marks: int


@dataclass(frozen=True)
class ChaseScene(Scene):
    name: str
    ours: ShipFigure
    hers: ShipFigure
    gap: Gauge


@dataclass(frozen=True)
class WantedScene(Scene):
    name: str
    description: str
    deeds: tuple[str, ...]
    reward: str
    terms: str
