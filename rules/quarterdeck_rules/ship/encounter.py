"""What a prepared encounter holds, in the games that take prizes."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Generic, TypeVar

from pydantic import Field

from quarterdeck_rules.core.model import Model, Name, next_id
from quarterdeck_rules.core.people import LARGEST_GROUP
from quarterdeck_rules.ship.fight.terms import Quality

if TYPE_CHECKING:
    from quarterdeck_rules.ship.prize import AnyPrize

P = TypeVar("P", bound="AnyPrize")


class Band(Model):
    """Foes who roll as one body, like a ship's crew."""

    name: Name
    count: int = Field(ge=0, le=LARGEST_GROUP)
    quality: Quality = Quality.SEASONED


class Encounter(Model, Generic[P]):
    foes: tuple[Band, ...] = ()
    ship: P | None = None

    def her_as_a_prize(self, prizes: Iterable[P]) -> P | None:
        """Its ship, with an id that none of these has."""
        if not self.ship:
            return None
        key = next_id("prize", prizes)
        return self.ship.changed(id=key, ship=self.ship.ship.changed(id=key))
