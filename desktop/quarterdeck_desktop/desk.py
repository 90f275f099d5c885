"""What every screen is given to work with."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from quarterdeck_desktop.projector import Projector
from quarterdeck_desktop.store import Store
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice


class ScreenId(StrEnum):
    """The names of the usual screens. A game may have others."""

    TABLE = "Table"
    PRIZES = "Prizes"
    SHIP = "Ship"
    COMPANY = "Company"
    ARTICLES = "Articles"
    COUNCIL = "Council"
    SICK_LIST = "Sick list"
    LAW = "Law"
    ASHORE = "Ashore"
    LEDGER = "Ledger"
    CALENDAR = "Calendar"
    DUELS = "Duels"
    SEA_FIGHT = "Sea fight"
    LOG = "Log"
    RULES = "Rules"


@dataclass(frozen=True)
class Desk:
    store: Store
    dice: Dice
    projector: Projector
    go: Callable[[str, str], None]
    """To a screen, and there to the person, ship or prize with that id, if one is given."""

    @property
    def campaign(self) -> Campaign:
        return self.store.campaign
