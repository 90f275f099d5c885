"""The forms for a port, a mark and another sea."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.art.chart.other_sea import picture_of_a_sea
from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.storage.picture_import import PICTURE_FILES, bring_in
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.choices import Choice, OpenChoice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import Notes, number_field, text_field
from quarterdeck_desktop.widgets.file_dialogs import ask_to_open
from quarterdeck_desktop.widgets.layout import STRETCH, grid, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.chart.markings import MOST_LEAGUES, Mark, MarkKind, OtherSea
from quarterdeck_rules.chart.ports import Port, PortKind, given_ports
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import MONTHS, long_date
from quarterdeck_rules.shared import markings

_SHOWN = "The players can see it"
_A_SEA = 200
"""Leagues across, until the GM says otherwise."""


def ask_for_a_mark(parent: QWidget, desk: Desk, at: Point, kind: MarkKind) -> None:
    title = "Place a ship" if kind is MarkKind.SHIP else "Add a mark"
    _mark_form(
        parent,
        title,
        None,
        lambda **fields: desk.store.apply(title, markings.add_mark, at, kind, **fields),
    )


def edit_mark(parent: QWidget, desk: Desk, mark: Mark) -> None:
    title = f"Edit the {mark.kind}"
    _mark_form(
        parent,
        title,
        mark,
        lambda **fields: desk.store.apply(title, markings.edit_mark, mark.id, **fields),
    )


def _mark_form(parent: QWidget, title: str, mark: Mark | None, save: Callable[..., None]) -> None:
    name, notes, shown = text_field("Name"), Notes("Your note"), Tick(_SHOWN)
    if mark:
        name.display(mark.name)
        notes.display(mark.note)
        shown.setChecked(not mark.hidden)

    def accept() -> None:
        save(name=name.value(), note=notes.toPlainText(), hidden=not shown.isChecked())

    form = grid(("Name", name), ("Your note", notes), ("", shown))
    Dialog(parent, title, "Save", accept).present(form, focus=name)


class PortForm(Dialog):
    """Adds a port at a point, or edits one as it stands on the campaign's date."""

    def __init__(self, parent: QWidget, desk: Desk, at: Point, port: Port | None = None) -> None:
        super().__init__(
            parent, f"Edit {port.name}" if port else "Add a port", "Save", self._save, 520
        )
        self._desk, self._at, self._port = desk, at, port
        self._name, self._notes, self._shown = text_field("Name"), Notes("Your note"), Tick(_SHOWN)
        self._nation = OpenChoice("Nation", sorted({each.nation for each in given_ports()}))
        self._kind = Choice[PortKind]("Kind", {kind: kind.label for kind in PortKind})
        self._fever = [Tick(month[:3]) for month in MONTHS]
        self._later = (
            [each for each in port.changes if each.since > desk.campaign.date] if port else []
        )
        self._changes = [
            Tick(f"From {long_date(each.since)}: {each.kind.label}, {each.nation}")
            for each in self._later
        ]
        if port:
            self._fill(port)
        form = grid(
            ("Name", self._name),
            ("Nation", self._nation),
            ("Kind", self._kind),
            *(("", tick) for tick in self._changes),
            ("Fever", grid(self._fever[:6], self._fever[6:], gap=2, stretch=range(6))),
            ("Your note", self._notes),
            ("", self._shown),
        )
        self.present(form, focus=self._name)

    def _fill(self, port: Port) -> None:
        self._name.display(port.name)
        self._nation.display(port.nation)
        self._kind.display(port.kind)
        self._notes.display(port.note)
        self._shown.setChecked(not port.hidden)
        for month, tick in enumerate(self._fever, 1):
            tick.setChecked(month in port.fever_months)
        for tick in self._changes:
            tick.setChecked(True)

    def _save(self) -> None:
        """Saves the port.

        A change that is past is dropped, or it would overrule what the GM has typed.
        """
        later = zip(self._later, self._changes, strict=True)
        fields = {
            "name": self._name.value(),
            "nation": self._nation.value(),
            "kind": self._kind.value(),
            "changes": [change for change, tick in later if tick.isChecked()],
            "fever_months": [n for n, tick in enumerate(self._fever, 1) if tick.isChecked()],
            "note": self._notes.toPlainText(),
            "hidden": not self._shown.isChecked(),
        }
        if self._port:
            self._desk.store.apply("Edit a port", markings.edit_port, self._port.id, **fields)
        else:
            self._desk.store.apply("Add a port", markings.add_port, self._at, **fields)


def ask_for_another_sea(parent: QWidget, desk: Desk) -> None:
    def chosen(source: Path) -> None:
        picture = bring_in(source, desk.pictures)
        image = picture_of_a_sea(desk.pictures / picture.file)
        shape = image.height() / image.width()
        if not 0.1 <= shape <= 10:
            raise RuleError(
                f"{source.name} is over ten times as long as it is wide. Crop it first."
            )
        sea = OtherSea(name=picture.name, file=picture.file, shape=shape, leagues_across=_A_SEA)
        scale_the_sea(parent, desk, sea)

    ask_to_open(parent, "A picture of another sea", PICTURE_FILES, chosen)


def scale_the_sea(parent: QWidget, desk: Desk, sea: OtherSea) -> None:
    name = text_field("Name of the sea").display(sea.name)
    across = number_field("Leagues across", 1, MOST_LEAGUES).display(sea.leagues_across)
    a_day = number_field("Leagues a day", 1, 200).display(sea.leagues_a_day)

    def accept() -> None:
        scaled = sea.changed(
            name=name.value(), leagues_across=across.value(), leagues_a_day=a_day.value()
        )
        desk.store.apply("Sail another sea", markings.use_sea, scaled)

    form = grid(
        ("Name", name),
        ("The picture is", row(across, "leagues from left to right", STRETCH)),
        ("A ship makes", row(a_day, "leagues a day, at Speed 4", STRETCH)),
    )
    about = note(
        "Each leg is sailed in a straight line, and the players see the whole picture. "
        "A change of sea takes the ship and her track off the chart."
    )
    Dialog(parent, "Another sea", "Sail it", accept, 500).present(form, about, focus=across)
