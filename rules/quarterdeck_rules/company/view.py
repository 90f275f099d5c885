"""The Company's own scenes, as the players see them."""

from dataclasses import dataclass

from quarterdeck_rules.player_view import Scene


@dataclass(frozen=True)
class ArticlesScene(Scene):
    ship: str
    agreed: str
    clauses: tuple[str, ...]
    signatures: tuple[str, ...]
    marks: int


@dataclass(frozen=True)
class WantedScene(Scene):
    name: str
    description: str
    deeds: tuple[str, ...]
    reward: str
    terms: str
