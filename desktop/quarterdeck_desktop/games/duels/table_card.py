"""All 165 rows, with the duellists' names written in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.duels.cell_editor import CellEditor
from quarterdeck_desktop.games.duels.strip import Strip, tints
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.fields import search_field
from quarterdeck_desktop.widgets.layout import Card, fill, row
from quarterdeck_desktop.widgets.table import Column
from quarterdeck_desktop.widgets.wrapped_table import WrappedTable
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import folded, sentence_case
from quarterdeck_rules.duel.matchup import reach
from quarterdeck_rules.duel.table import ROWS, Cell, Side, Weapon
from quarterdeck_rules.duel.topics import Topic
from quarterdeck_rules.duel.wording import Names


class TableCard(Card):
    topic = Topic.TABLE

    moved = Signal()
    """To another row."""

    def __init__(self, desk: Desk, on_weapon: Callable[[], object]) -> None:
        super().__init__("", gap=6)
        self.weapon = Weapon.SWORD
        self._desk, self._on_weapon = desk, on_weapon
        self._names, self._you, self._reach = Names(), 0, ROWS
        self._strip = Strip()
        self._strip.row_clicked.connect(self.go_to)
        self._search = search_field("Go to a row, or search", self._seek)
        self._table = WrappedTable[int](
            "Duel table",
            [
                Column("Row", str, 44, quiet=lambda n: n not in self._reach),
                Column("Favours", self._favours, 104),
                Column("Result", self.told, quiet=lambda n: not self.cell(n).effects),
                Column("", lambda n: self.cell(n).source, 58),
            ],
            key=lambda n: n,
            empty="No row says that.",
        )
        self._table.picked.connect(self._mark)
        self._weapons = {w: Button(w, partial(self._pick, w)) for w in Weapon}
        group = QButtonGroup(self)
        for button in self._weapons.values():
            button.setCheckable(True)
            group.addButton(button)
        write = Button("Write this row", self._write, "pencil")
        top = row(*self._weapons.values(), (self._search, 1), write)
        fill(self.body, top, self._strip, (self._table, 1))

    @property
    def current(self) -> int | None:
        return self._table.current

    def cell(self, number: int) -> Cell:
        return self._desk.campaign.rules.duels.cell(self.weapon, number)

    def told(self, number: int) -> str:
        return self._names.fill(self.cell(number).text)

    def display(self, names: Names, you: int, edge: int) -> None:
        self._names, self._you, self._reach = names, you, reach(edge)
        self._weapons[self.weapon].setChecked(True)
        self._list()

    def go_to(self, number: int) -> None:
        self._search.clear()
        self._table.select(number, centre=True)
        self._mark()

    def unlight(self) -> None:
        """Clears the lit row, and turns to where the dice can reach."""
        self.go_to(self._reach[0])
        self._table.clearSelection()

    def _list(self) -> None:
        sought = folded(self._search.value())
        every = not sought or sought.isdecimal()
        self._table.display([n for n in ROWS if every or sought in folded(self.told(n))])
        self._mark()

    def _mark(self) -> None:
        colours = tints(self._you)
        favoured = [colours[self.cell(number).favours] for number in ROWS]
        self._strip.display(favoured, self._reach, self.current or 0)
        self.moved.emit()

    def _favours(self, number: int) -> str:
        side = self.cell(number).favours
        return "Neither" if side is Side.DRAW else sentence_case(getattr(self._names, side))

    def _pick(self, weapon: Weapon) -> None:
        self.weapon = weapon
        self._on_weapon()

    def _seek(self) -> None:
        self._list()
        if (sought := self._search.value()).isdecimal():
            self._table.select(int(sought), centre=True)
            self._mark()

    def _write(self) -> None:
        if not self.current:
            raise RuleError("Pick a row of the table first.")
        CellEditor(self, self._desk, self.weapon, self.current)
