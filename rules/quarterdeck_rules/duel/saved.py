"""What a campaign saves of its duels. One that has had none imports no more than this."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from quarterdeck_rules.core.model import Model
from quarterdeck_rules.core.on_demand import OnDemand
from quarterdeck_rules.core.saved import GameState


def _duellist() -> type[Model]:
    from quarterdeck_rules.duel.duellist import Duellist

    return Duellist


def _duel() -> type[Model]:
    from quarterdeck_rules.duel.state import Duel

    return Duel


if TYPE_CHECKING:
    from quarterdeck_rules.duel.duellist import Duellist
    from quarterdeck_rules.duel.state import Duel
else:
    Duellist = Annotated[Model, OnDemand(_duellist)]
    Duel = Annotated[Model, OnDemand(_duel)]


class Duels(GameState):
    known: tuple[Duellist, ...] = ()
    """Everyone who has duelled, with whatever they still carry from it."""
    current: Duel | None = None

    def people_named(self) -> Iterator[tuple[str, str]]:
        fighting = self.current.duellists if self.current else ()
        return (("A duel", each.person) for each in (*self.known, *fighting) if each.person)
