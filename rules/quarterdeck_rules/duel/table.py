"""The duel table: 165 rows for each weapon, most of which the book leaves unwritten."""

from enum import StrEnum
from functools import cache
from pathlib import Path

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import Model, Name, RuleError
from quarterdeck_rules.duel.effects import Effects, State, every

ROWS = range(1, 166)
RANKS = range(1, 8)
D100 = range(1, 101)
EVEN_ROW = 50


class Weapon(StrEnum):
    SWORD = "Sword"
    PISTOL = "Pistol"

    @property
    def plural(self) -> str:
        return f"{self.lower()}s"


class Side(StrEnum):
    """Whom a row favours. "You" has the edge, whoever throws the dice."""

    YOU = "you"
    DRAW = "draw"
    FOE = "foe"


class Cell(Model):
    favours: Side
    text: Name
    """With {you} and {foe} where the duellists' names go."""
    effects: Effects = ()
    source: Source = Source.BOOK
    ruling: str = ""
    """What in a Book row had to be supplied, and so is House."""

    @property
    def deadly(self) -> bool:
        return any(isinstance(e, State) and e.state == "dead" for e in every(self.effects))


class _Written(Model):
    bonus_by_rank: tuple[int, ...]
    plain_losses: tuple[int, ...]
    sword: dict[int, Cell]
    pistol: dict[int, Cell]


@cache
def _written() -> _Written:
    return _Written.from_toml(Path(__file__).with_name("table.toml"))


@cache
def usual_cell(weapon: Weapon, row: int) -> Cell:
    """Reads the usual table.

    An unwritten row is a plain round, to whoever the sword row favours or else by its half.
    """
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
    """Gives a rank's bonus. Someone with no rank, whom the GM lets duel, has none."""
    return _written().bonus_by_rank[rank - 1] if rank else 0
