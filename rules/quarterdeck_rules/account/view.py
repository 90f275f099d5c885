"""The scene that only this game has."""

from dataclasses import dataclass

from quarterdeck_rules.player_view import Row, Scene


@dataclass(frozen=True)
class Way:
    title: str
    plunder: int
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class HaulScene(Scene):
    """The two ways to get a prize's Plunder home, for the table to choose between."""

    name: str
    description: str
    ways: tuple[Way, Way]
