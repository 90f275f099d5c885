"""A duel, as the players see it."""

from quarterdeck_rules.core.record import Record
from quarterdeck_rules.player_view import Scene

UNHURT = "Unhurt"


class Fighter(Record):
    name: str
    condition: str
    rounds_lost: int
    won: bool


class DuelScene(Scene):
    terms: str
    pistols: bool
    fighters: tuple[Fighter, ...]
    heading: str
    blow: str
    results: tuple[str, ...]
    """What has come of the latest blow."""
    outcome: str
