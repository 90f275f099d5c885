"""The text’s numbers, and the templates that forces start from."""

from functools import cache
from pathlib import Path

from pydantic import Field

from quarterdeck_rules.core.model import Model
from quarterdeck_rules.core.words import signed
from quarterdeck_rules.miniatures.design import Design, Size

D6 = range(1, 7)


class Bomb(Model):
    """What one face of the stink bomb table does to each side's Fighting Points."""

    throwers: int = Field(default=0, ge=-9, le=9)
    enemy: int = Field(default=0, ge=-9, le=9)

    def __str__(self) -> str:
        return ", ".join(f"{who} {signed(n)}" for who, n in self if n) or "nothing"


class GalleyLimits(Model):
    bow_guns: int
    heavier: int
    oar_teams: int


class BatteryLimits(Model):
    guns: int
    fighting_points: int
    armour: int


class Faces(Model):
    extra_hex: frozenset[int]
    gamble_fire: frozenset[int]
    gamble_oars: frozenset[int]
    spikes: frozenset[int]
    mine_snags: frozenset[int]
    mine_freed: frozenset[int]
    mine_explodes: frozenset[int]
    mine_damp: frozenset[int]
    raft_snags: frozenset[int]
    raft_ignites: frozenset[int]
    raft_freed: frozenset[int]
    raft_burns_out: frozenset[int]


class Tables(Model):
    boat_hits: int
    most_mines: int
    turns_to_change: int
    rowed_hexes: int
    weakened_hexes: int
    march_cm: int
    bow_rake: int
    rake: int
    corsair_bonus: int
    spike_penalty: int
    spike_damage: int
    strength_per_team: int
    galley_broadside: int
    battery: BatteryLimits
    galleys: dict[Size, GalleyLimits]
    faces: Faces
    templates: tuple[Design, ...]


@cache
def tables() -> Tables:
    return Tables.from_toml(Path(__file__).with_name("tables.toml"))
