"""The duel table: 165 rows for each weapon, most of which the book leaves unwritten."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache
from pathlib import Path

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import Model, RuleError
from quarterdeck_rules.core.words import sentence_case
from quarterdeck_rules.duel.effects import Effects

ROWS = range(1, 166)
RANKS = range(1, 8)
D100 = range(1, 101)
EVEN_ROW = 50


class Weapon(StrEnum):
    SWORD = "Sword"
    PISTOL = "Pistol"


class Side(StrEnum):
    """Whom a row favours. "You" has the edge, whoever throws the dice."""

    YOU = "you"
    FOE = "foe"
    DRAW = "draw"


class Cell(Model):
    favours: Side
    text: str
    """With {you} and {foe} where the duellists' names go."""
    effects: Effects = ()
    source: Source = Source.BOOK
    ruling: str = ""
    """What in a Book row had to be supplied, and so is House."""

    def told(self, you: str, foe: str) -> str:
        names = {"you": you, "foe": foe}
        return sentence_case(self.text.format_map(names))


class _Written(Model):
    bonus_by_rank: tuple[int, ...]
    plain_losses: tuple[int, ...]
    sword: dict[int, Cell]
    pistol: dict[int, Cell]


@cache
def _written() -> _Written:
    return _Written.from_toml(Path(__file__).with_name("table.toml"))


@cache
def cell(weapon: Weapon, row: int) -> Cell:
    """An unwritten row is a plain round, to whoever the sword row favours or else by its half."""
    if row not in ROWS:
        raise RuleError(f"The table runs from {ROWS[0]} to {ROWS[-1]}; there is no row {row}.")
    table = _written()
    if written := (table.sword if weapon is Weapon.SWORD else table.pistol).get(row):
        return written
    lost = row in table.plain_losses
    side = Side.FOE if lost or row <= EVEN_ROW else Side.YOU
    side = table.sword[row].favours if row in table.sword else side
    return Cell(
        favours=side,
        text="Neither gains the round." if side is Side.DRAW else f"{{{side}}} takes the round.",
        source=Source.BOOK if lost and weapon is Weapon.SWORD else Source.HOUSE,
    )


def rank_bonus(rank: int) -> int:
    if rank not in RANKS:
        raise RuleError(f"Duelling ranks run from {RANKS[0]} to {RANKS[-1]}.")
    return _written().bonus_by_rank[rank - 1]


@dataclass(frozen=True)
class Matchup:
    """Two ranks, in either order. Between equals, the first has the edge."""

    first: int
    second: int

    @property
    def first_has_edge(self) -> bool:
        return self.first >= self.second

    @property
    def edge(self) -> int:
        return abs(rank_bonus(self.first) - rank_bonus(self.second))

    @property
    def reach(self) -> range:
        return range(D100.start + self.edge, D100.stop + self.edge)

    def row(self, d100: int) -> int:
        if d100 not in D100:
            raise RuleError(f"A d100 shows 1 to 100, not {d100}.")
        return d100 + self.edge

    def odds(self, weapon: Weapon) -> dict[Side, Fraction]:
        rows = Counter(cell(weapon, row).favours for row in self.reach)
        return {side: Fraction(rows[side], len(D100)) for side in Side}
