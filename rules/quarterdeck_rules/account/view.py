"""The scene that only this game has."""

from quarterdeck_rules.core.record import Record
from quarterdeck_rules.player_view import Row, Scene


class Way(Record):
    title: str
    plunder: int
    rows: tuple[Row, ...]


class HaulScene(Scene):
    """The two ways to get a prize's Plunder home, for the table to choose between."""

    name: str
    description: str
    ways: tuple[Way, Way]
