"""Who has the edge in a round, by how much, and the exact odds."""

from collections import Counter
from fractions import Fraction

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import RuleError, clamp
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.duel.house import DuelRules
from quarterdeck_rules.duel.state import Duel
from quarterdeck_rules.duel.table import D100, ROWS, Cell, Side

GREATEST_EDGE = ROWS[-1] - D100[-1]
LEAST_EDGE = 10
"""House: the low rows go so hard against the edge that a smaller one would be a handicap."""
RAISED = f"An edge of 1 to {LEAST_EDGE - 1} counts as {LEAST_EDGE}"


def a_d100(number: int) -> int:
    if number not in D100:
        raise RuleError(f"A d100 shows 1 to 100, not {number}.")
    return number


def row_for(d100: int, edge: int) -> int:
    return clamp(a_d100(d100) + edge, ROWS[0], ROWS[-1])


def reach(edge: int) -> range:
    return range(row_for(D100[0], edge), row_for(D100[-1], edge) + 1)


class Matchup(Record):
    duel: Duel
    rules: DuelRules
    you: int
    edge: int
    """Below nothing only when the edge goes by rank, and penalties have outweighed it."""
    level: bool
    """Neither is the better, so the edge went with the initiative."""
    raised: bool = False
    """The bonuses differ by less than the least edge."""

    @classmethod
    def of(cls, duel: Duel, rules: DuelRules) -> "Matchup":
        bonuses = [duellist.bonus(duel.weapon) for duellist in duel.duellists]
        first, second = [each.rank for each in duel.duellists] if rules.edge_by_rank else bonuses
        you = duel.initiative if first == second else int(second > first)
        edge = min(GREATEST_EDGE, bonuses[you] - bonuses[1 - you])
        raised = 0 < edge < LEAST_EDGE
        return cls(duel, rules, you, LEAST_EDGE if raised else edge, first == second, raised)

    def seat(self, side: Side) -> int:
        return self.you if side is Side.YOU else 1 - self.you

    def cell(self, row: int) -> Cell:
        """Reads a row. Nothing can go the way of a duellist who has lost the turn."""
        cell = self.rules.cell(self.duel.weapon, row)
        favoured = self.duel.duellists[self.seat(cell.favours)]
        if cell.favours is Side.DRAW or "skips a turn" not in favoured.plights:
            return cell
        text = f"{{{cell.favours}}} has lost this turn and cannot take the opening: a draw."
        return Cell(favours=Side.DRAW, text=text, source=Source.HOUSE)

    def odds(self) -> dict[Side, Fraction]:
        rows = Counter(self.cell(row_for(d100, self.edge)).favours for d100 in D100)
        return {side: Fraction(rows[side], len(D100)) for side in Side}
