"""A duel, as the players see it."""

from dataclasses import dataclass

from quarterdeck_rules.player_view import Scene


@dataclass(frozen=True)
class Fighter:
    name: str
    condition: str
    rounds_lost: int
    won: bool


@dataclass(frozen=True)
class DuelScene(Scene):
    terms: str
    pistols: bool
    fighters: tuple[Fighter, ...]
    heading: str
    blow: str
    results: tuple[str, ...]
    """What has come of the latest blow."""
    outcome: str
