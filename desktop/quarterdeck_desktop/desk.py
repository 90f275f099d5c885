"""What every screen is given to work with."""

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path

from quarterdeck_desktop.projector import Projector
from quarterdeck_desktop.store import Store
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.ref import Ref


class ScreenId(StrEnum):
    """The screens that games share. A game names its own in its `places` module."""

    TABLE = "Table"
    CHART = "Chart"
    PRIZES = "Prizes"
    SHIP = "Ship"
    LEDGER = "Ledger"
    NOTEBOOK = "Notebook"
    LOG = "Log"
    RULES = "Rules"


Target = str | Ref
"""A screen, by its name; or a thing, which is opened on whichever screen has such things."""
Due = tuple[str, str, Target | Callable[[], object]]
"""What is waiting for the GM, the words on its button, and where that leads or what it does."""
AskWhere = Callable[[str, Callable[[Point], object]], object]
"""Has the GM click the chart, given what is to go there and what to do with the spot."""


class Desk(Record):
    store: Store
    dice: Dice
    projector: Projector
    go: Callable[[Target], None]
    pictures: Path
    """The folder of the campaign's pictures."""

    @property
    def campaign(self) -> Campaign:
        return self.store.campaign
