"""One force, as a column of cards."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.games.miniatures.muster import NewUnit
from quarterdeck_desktop.games.miniatures.umpire import Umpire
from quarterdeck_desktop.games.miniatures.unit_card import UnitCard
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.layout import STRETCH, Repeater, column, row, scrolled
from quarterdeck_desktop.widgets.text import Title, note
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.miniatures.design import Design
from quarterdeck_rules.miniatures.fight import Fight
from quarterdeck_rules.miniatures.unit import Fate, Side


class ForceColumn(QWidget):
    def __init__(self, umpire: Umpire, side: Side) -> None:
        super().__init__()
        self._umpire, self._side = umpire, side
        self._name, self._add = (
            Title(20),
            Button("Add a unit", partial(NewUnit, umpire, side), "plus", "bare"),
        )
        self._cards = Repeater(self._card, gap=8)
        self._empty = note("No units. Add a ship, galley, junk, boat or shore battery.")
        self._area = scrolled(column(self._cards, self._empty, STRETCH))
        self.setLayout(column(row(self._name, self._add), self._area, gap=4))

    def display(self, fight: Fight) -> None:
        force, units = fight.forces[self._side], fight.units_of(self._side)
        cost = sum(unit.design.cost for unit in units if not unit.captured_on)
        asides = (counted(cost, "point") if cost else "", "" if force.open else "figures hidden")
        self._name.say(force.name, aside=" · ".join(filter(None, asides)))
        self._add.setAccessibleName(f"Add a unit to {force.called}")
        self._empty.setHidden(bool(units))
        for card in self._cards.sync((u.id, u.name, u.design, u.fate) for u in units).values():
            card.display(fight)

    def scroll_to(self, unit_id: str) -> None:
        for (key, *_), card in self._cards.widgets.items():
            if key == unit_id:
                self._area.ensureWidgetVisible(card, 0, 0)

    def _card(self, key: tuple[str, str, Design, Fate | None]) -> UnitCard:
        return UnitCard(self._umpire, self._umpire.fight.unit(key[0]))
