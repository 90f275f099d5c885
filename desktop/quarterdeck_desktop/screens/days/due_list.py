"""The ticked list of all that falls due in a stretch of days."""

import random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.layout import column
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.explain import Proposal
from quarterdeck_rules.shared.days.digest import Item, digest
from quarterdeck_rules.shared.days.passage import Passage


class DueList(QWidget):
    """The list, with the GM's ticks and the seed of its dice, which outlast each reworking."""

    changed = Signal()

    def __init__(self, dice: Dice) -> None:
        super().__init__()
        self.ticks: dict[str, bool] = {}
        self.items: list[Item] = []
        self._seed = dice.randint(1, 2**62)
        self._listed: dict[str, Proposal[set[str]]] = {}
        self._list, self._quiet = Consequences[set[str]](), note("The days pass quietly.")
        self._list.changed.connect(self._ticked)
        self.setLayout(column(self._list, self._quiet))

    def dice_for(self, key: str) -> random.Random:
        return random.Random(f"{self._seed} {key}")

    def display(self, passage: Passage | None, *, fold: bool = True) -> None:
        self.items = digest(passage, fold=fold) if passage else []
        # A line that is still there keeps its row, and with it the focus.
        self._listed = {
            item.text: self._listed.get(item.text) or _proposal(item) for item in self.items
        }
        self._list.propose(self._listed.values())
        self._quiet.setVisible(passage is not None and not passage.events)

    def forget_ticks(self) -> None:
        self.ticks = {}
        self.display(None)

    def _ticked(self) -> None:
        kept = self._list.carry_out(set())
        for item in self.items:
            # Single events all keep the ticks they show, so that changing one never flips another.
            if not item.whole_series or item.ticked != (item.text in kept):
                self.ticks = item.set_in(self.ticks, item.text in kept)
        self.changed.emit()


def _proposal(item: Item) -> Proposal[set[str]]:
    event = item.event
    return Proposal(
        item.text, event.source, lambda kept: kept | {item.text}, item.ticked, event.topic
    )
