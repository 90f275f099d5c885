"""What a campaign saves of the miniatures aid. It names none of the roster, and keeps no money."""

from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.saved import GameState
from quarterdeck_rules.miniatures.fight import Fight


class Miniatures(GameState):
    fight: Fight | None = None

    @property
    def under_way(self) -> Fight:
        if not self.fight:
            raise RuleError("No sea fight is under way.")
        return self.fight
