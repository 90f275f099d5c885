"""What a campaign may change of its duels."""

from pydantic import Field, field_validator

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.game_rules import GameRules
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.duel.duellist import USUAL_CHECK
from quarterdeck_rules.duel.effects import Inches, Percent
from quarterdeck_rules.duel.state import Row
from quarterdeck_rules.duel.table import Cell, Weapon, usual_cell


class Rewritten(Model):
    weapon: Weapon
    row: Row
    cell: Cell

    @field_validator("cell")
    @classmethod
    def _is_ours(cls, cell: Cell) -> Cell:
        """Marks a cell as Yours, whatever a file that was written by hand says of it."""
        return cell if cell.source is Source.YOURS else cell.changed(source=Source.YOURS, ruling="")


class DuelRules(GameRules):
    GAME = "duels"
    BY_THE_BOOK = (("rewritten",),)

    pressed: bool = Field(default=True, title="Pressed: check morale from a third lost round")
    edge_by_rank: bool = Field(default=False, title="The higher rank keeps the edge, however hurt")
    usual_check: Percent = Field(default=USUAL_CHECK, title="Usual figure for a check")
    command_radius: Inches = Field(default=6, title="Command radius, in inches")
    rewritten: tuple[Rewritten, ...] = Field(default=(), title="The duel table")

    @field_validator("rewritten")
    @classmethod
    def _once_each(cls, cells: tuple[Rewritten, ...]) -> tuple[Rewritten, ...]:
        if len({(own.weapon, own.row) for own in cells}) < len(cells):
            raise ValueError("A row of the duel table is rewritten twice.")
        return cells

    def cell(self, weapon: Weapon, row: int) -> Cell:
        for own in self.rewritten:
            if own.row == row and own.weapon is weapon:
                return own.cell
        return usual_cell(weapon, row)
