"""The Company's own scenes, as the players see them."""

from quarterdeck_rules.player_view import Scene


class ArticlesScene(Scene):
    ship: str
    agreed: str
    clauses: tuple[str, ...]
    signatures: tuple[str, ...]
    marks: int


class WantedScene(Scene):
    name: str
    description: str
    deeds: tuple[str, ...]
    reward: str
    terms: str
