"""What a campaign saves of the miniatures aid. It names none of the roster, and keeps no money."""

from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.saved import GameState
from quarterdeck_rules.miniatures.design import Design
from quarterdeck_rules.miniatures.fight import Fight
from quarterdeck_rules.miniatures.tables import HouseRules, tables


class Miniatures(GameState):
    rules: HouseRules = HouseRules()
    own_templates: tuple[Design, ...] = ()
    """One with the name of a stock template stands in its place."""
    fight: Fight | None = None

    @property
    def templates(self) -> dict[str, Design]:
        return {design.name: design for design in (*tables().templates, *self.own_templates)}

    @property
    def under_way(self) -> Fight:
        if not self.fight:
            raise RuleError("No sea fight is under way.")
        return self.fight
