"""Bringing in a crew from a spreadsheet, with a look at it first."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.roster.grid import Grid, grid_of_text, sheets_of_file
from quarterdeck_desktop.storage.roster.reading import (
    Layout,
    Meaning,
    Rated,
    Reading,
    RosterRow,
    layout_of,
    people_in,
    read_rows,
)
from quarterdeck_desktop.storage.roster.spellings import Holds, is_known_office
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
from quarterdeck_rules.games import main_game
from quarterdeck_rules.shared.roster import muster_in

_FILES = "Crew lists (*.csv *.tsv *.txt *.xlsx *.xls *.ods)"


class RosterImport(Dialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, "Import a roster", "Bring them aboard", self._bring_aboard, 940)
        self._store, self._layout = store, Layout(0, ())
        sheet = main_game(store.campaign).blank_sheet(store.campaign)
        self._ratings = [Rated(name, False) for name in sheet.characteristics] if sheet else []
        self._ratings += [Rated(name, True) for name in sheet.skills] if sheet else []
        self._grid: Grid = []
        self._sheets: dict[str, Grid] = {}
        self._left_out: set[int] = set()
        self._columns = Repeater(self._column_row)
        self._first = number_field("First row of people", 1, 99_999).display(1)
        self._first.textEdited.connect(self._start_from)
        self._sheet = Choice[str]("Sheet", {}, lambda name: self._take(self._sheets[name]))
        self._sheet.hide()
        self._people = Table[Reading](
            "People read",
            [
                Column("Row", lambda each: str(each.number), 48, True, lambda _: True),
                self._column("Name", lambda each: each.name, otherwise=self._as_written),
                self._column("Office", lambda each: each.office, 130, self._why_not),
                self._column("Count", lambda each: figure(each.count), 60),
                self._column("Shares", lambda p: "" if p.shares is None else figure(p.shares), 64),
            ],
            key=lambda each: each.number,
            empty="Choose a file, or copy the rows in a spreadsheet and paste them here.",
        )
        self._people.opened.connect(self._leave_out)
        self._people.setFixedHeight(px(320))
        self._read = Card(
            "As it is read", self._people, note("Click a row to leave it out, or to take it back.")
        )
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
            row(choose, Button("Paste", self._paste), self._sheet, STRETCH, self._instead),
            row((columns, 2), (self._read, 3), gap=12),
            self._outcome,
            focus=choose,
        )

    def _column(
        self,
        title: str,
        text: Callable[[RosterRow], str],
        width: int = 0,
        otherwise: Callable[[Reading], str] = lambda _: "",
    ) -> Column[Reading]:
        def shown(each: Reading) -> str:
            taken = each.number not in self._left_out
            return text(each.person) if each.person and taken else otherwise(each)

        figures = title in ("Count", "Shares")
        return Column(title, shown, width, figures, lambda each: each.number in self._left_out)

    def _as_written(self, reading: Reading) -> str:
        return " · ".join(filter(None, reading.cells))

    def _why_not(self, reading: Reading) -> str:
        return "Left out" if reading.number in self._left_out else "Cannot be read"

    def _leave_out(self) -> None:
        if reading := self._people.current:
            self._left_out ^= {reading.number}
            self._show()

    def _open(self, path: Path) -> None:
        self._offer(sheets_of_file(path))

    def _paste(self) -> None:
        self._offer({"": grid_of_text(QGuiApplication.clipboard().text())})

    def _offer(self, sheets: dict[str, Grid]) -> None:
        self._sheets, first = sheets, next(iter(sheets))
        self._sheet.offer({name: f"Sheet: {name}" for name in sheets})
        self._sheet.display(first).setVisible(len(sheets) > 1)
        self._take(sheets[first])

    def _take(self, grid: Grid) -> None:
        self._grid, self._layout = grid, layout_of(grid, self._ratings)
        self._left_out = set()
        with suppress(StorageError):
            self._left_out = {row.number for row in read_rows(grid, self._layout) if row.is_total}
        self._first.display(self._layout.first_row + 1)
        top = (
            grid[self._layout.first_row - 1]
            if self._layout.first_row
            else next(filter(any, grid), [])
        )
        names = [*top, *[""] * (len(self._layout.columns) - len(top))]
        self._columns.sync(())
        self._columns.sync(enumerate(names))
        self._show()

    def _column_row(self, numbered: tuple[int, str]) -> QWidget:
        index, name = numbered
        meanings: dict[Meaning, str] = {
            None: "Left out",
            **{each: each.capitalize() for each in Holds},
        }
        meanings |= {
            r: r.name for r in (*self._ratings, *self._layout.columns) if isinstance(r, Rated)
        }
        holds = Choice[Meaning](f"Column {index + 1}", meanings, partial(self._assign, index), 12)
        return boxed(
            row(
                (Clipped(name or f"Column {index + 1}"), 1),
                holds.display(self._layout.columns[index]),
            )
        )

    def _assign(self, index: int, holds: Meaning) -> None:
        columns = [holds if n == index else each for n, each in enumerate(self._layout.columns)]
        self._layout = replace(self._layout, columns=columns, doubt="")
        self._show()

    def _start_from(self) -> None:
        try:
            self._layout = replace(
                self._layout, first_row=min(self._first.value() - 1, len(self._grid)), doubt=""
            )
        except RuleError as error:
            self.refuse(str(error))
        else:
            self._show()

    def _taken(self, readings: list[Reading]) -> list[RosterRow]:
        return people_in([each for each in readings if each.number not in self._left_out])

    def _show(self) -> None:
        readings, people = [], []
        try:
            if self._grid:
                readings = read_rows(self._grid, self._layout)
                people = self._taken(readings)
            self.fault.hide()
        except StorageError as error:
            self.refuse(str(error))
        if people and self._layout.doubt:
            self.refuse(self._layout.doubt)
        self._people.display(readings)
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
        if rated := [str(each) for each in self._layout.columns if isinstance(each, Rated)]:
            words.append(f"Ratings to go on their sheets: {listed(rated)}.")
        if gone:
            words.append(f"Struck from the roll: {listed(gone[:8])}{'…' if gone[8:] else '.'}")
        offices = dict.fromkeys(each.office for each in people if each.shares is None)
        if unknown := [office for office in offices if not is_known_office(office)]:
            draws = [
                f"{office} ({figure(main_game(after).office_draws(after, office))})"
                for office in unknown[:8]
            ]
            words.append(f"Offices that are not the usual ones, and their shares: {listed(draws)}.")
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
        people = self._as_given(self._taken(read_rows(self._grid, self._layout)))
        self._store.apply("Import a roster", muster_in, people, instead=self._instead.isChecked())
