"""Bringing in a crew from a spreadsheet, with a look at it first."""

from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.roster.grid import Grid, grid_of_file, grid_of_text
from quarterdeck_desktop.storage.roster.reading import Layout, RosterRow, layout_of, people_in
from quarterdeck_desktop.storage.roster.spellings import Holds
from quarterdeck_desktop.store import Store
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.file_dialogs import ask_to_open
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, boxed, column, row, scrolled
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import Clipped, note
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import CAPTAIN, QUARTERMASTER, Standing
from quarterdeck_rules.core.words import counted, figure, listed
from quarterdeck_rules.roster import muster_in

_FILES = "Crew lists (*.csv *.tsv *.txt *.xlsx *.xls *.ods)"
_MEANINGS: dict[Holds | None, str] = {
    None: "Left out",
    **{each: each.capitalize() for each in Holds},
}
MOST_COLUMNS = 60


class RosterImport(Dialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, "Import a roster", "Bring them aboard", self._bring_aboard, 940)
        self._store, self._layout = store, Layout(0, ())
        self._grid: Grid = []
        self._columns = Repeater(self._column_row)
        self._first = number_field("First row of people", 1, 99_999).display(1)
        self._first.textEdited.connect(self._start_from)
        self._people = Table[RosterRow](
            "People read",
            [
                Column("Name", lambda each: each.name),
                Column("Office", lambda each: each.office, 140),
                Column("Count", lambda each: figure(each.count), 60, figures=True),
                Column(
                    "Shares",
                    lambda each: "" if each.shares is None else figure(each.shares),
                    64,
                    True,
                ),
            ],
            empty="Choose a file, or copy the rows in a spreadsheet and paste them here.",
        )
        self._people.setFixedHeight(px(320))
        self._read = Card("As it is read", self._people)
        self._instead = Tick("In place of the present crew", lambda _: self._show())
        self._outcome = note()
        columns = Card(
            "Its columns",
            scrolled(column(self._columns, STRETCH)),
            row("People start on row", self._first, STRETCH),
        )
        choose = Button(
            "Choose a file",
            partial(ask_to_open, self, "A crew list", _FILES, self._open),
            "folder-open",
        )
        self.present(
            row(choose, Button("Paste", self._paste), STRETCH, self._instead),
            row((columns, 2), (self._read, 3), gap=12),
            self._outcome,
            focus=choose,
        )

    def _open(self, path: Path) -> None:
        self._take(grid_of_file(path))

    def _paste(self) -> None:
        self._take(grid_of_text(QGuiApplication.clipboard().text()))

    def _take(self, grid: Grid) -> None:
        self._grid, self._layout = grid, layout_of(grid)
        self._first.display(self._layout.first_row + 1)
        top = (
            grid[self._layout.first_row - 1]
            if self._layout.first_row
            else next(filter(any, grid), [])
        )
        names = [*top, *[""] * (len(self._layout.columns) - len(top))]
        self._columns.sync(())
        self._columns.sync(enumerate(names[:MOST_COLUMNS]))
        self._show()

    def _column_row(self, numbered: tuple[int, str]) -> QWidget:
        index, name = numbered
        holds = Choice[Holds | None](f"Column {index + 1}", _MEANINGS, partial(self._assign, index))
        return boxed(
            row(
                (Clipped(name or f"Column {index + 1}"), 1),
                holds.display(self._layout.columns[index]),
            )
        )

    def _assign(self, index: int, holds: Holds | None) -> None:
        columns = [holds if n == index else each for n, each in enumerate(self._layout.columns)]
        self._layout = replace(self._layout, columns=columns)
        self._show()

    def _start_from(self) -> None:
        try:
            self._layout = replace(
                self._layout, first_row=min(self._first.value() - 1, len(self._grid))
            )
        except RuleError as error:
            self.refuse(str(error))
        else:
            self._show()

    def _show(self) -> None:
        try:
            people = people_in(self._grid, self._layout) if self._grid else []
            self.fault.hide()
        except StorageError as error:
            people = []
            self.refuse(str(error))
        self._people.display(people)
        self._outcome.say(self._foresee(people) if people else "")
        total = counted(sum(each.count for each in people), "person", "people")
        self._read.aside.say(f"{total} in {counted(len(people), 'row')}" if people else "")

    def _foresee(self, people: list[RosterRow]) -> str:
        before, instead = self._store.campaign, self._instead.isChecked()
        after = muster_in(before, self._as_given(people), instead=instead)
        known = len(people) - (len(after.people) - len(before.people))
        gone = [p.title for p in before.crew if after.person(p.id).standing is Standing.STRUCK]
        words = [f"The crew would go from {before.size:,} to {after.size:,}."]
        if known:
            words.append(f"Already aboard, and keeping their sheets: {known:,}.")
        if gone:
            words.append(f"Struck from the roll: {listed(gone[:8])}{'…' if gone[8:] else '.'}")
        held = Counter(person.office for person in after.crew)
        twice = [
            f"{held[office]} {office}s" for office in (CAPTAIN, QUARTERMASTER) if held[office] > 1
        ]
        if twice:
            words.append(f"It would have {listed(twice)}.")
        return " ".join(words)

    def _as_given(self, people: list[RosterRow]) -> list[dict[str, object]]:
        """Without what the list has no column for, which someone already aboard then keeps."""
        unsaid = {Holds.OFFICE, Holds.SHARES}.difference(self._layout.columns)
        return [
            {field: value for field, value in vars(each).items() if field not in unsaid}
            for each in people
        ]

    def _bring_aboard(self) -> None:
        people = self._as_given(people_in(self._grid, self._layout))
        self._store.apply("Import a roster", muster_in, people, instead=self._instead.isChecked())
