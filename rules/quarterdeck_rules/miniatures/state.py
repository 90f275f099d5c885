"""What a campaign saves of the miniatures aid. It names none of the roster, and keeps no money."""

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field

from quarterdeck_rules.core.model import Model, RuleError
from quarterdeck_rules.core.on_demand import OnDemand
from quarterdeck_rules.core.saved import GameState


def _fight() -> type[Model]:
    from quarterdeck_rules.miniatures.fight import Fight

    return Fight


if TYPE_CHECKING:
    from quarterdeck_rules.miniatures.fight import Fight
else:
    Fight = Annotated[Model, OnDemand(_fight)]


class Encounter(Model):
    fight: Fight | None = None


class Wargame(GameState):
    """Marks Miniatures as a campaign's main game. Its fight is kept where an extra's is."""

    has_chart: ClassVar[bool] = False

    kind: Literal["miniatures"] = "miniatures"
    encounters: dict[str, Encounter] = Field(default_factory=dict)


class Miniatures(GameState):
    fight: Fight | None = None

    @property
    def under_way(self) -> Fight:
        if not self.fight:
            raise RuleError("No sea fight is under way.")
        return self.fight
