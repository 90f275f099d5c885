"""What a prize is, and the table she is read from."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.fight.dialogs import EnemyForm
from quarterdeck_desktop.screens.ship.dialogs import ShipForm
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import Field, Notes, TotalField, number_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, boxed, grid, row
from quarterdeck_desktop.widgets.text import caption, note, strong
from quarterdeck_rules.account.black_red import SIDES
from quarterdeck_rules.account.house import AccountRules
from quarterdeck_rules.account.prize import MOST_SLOTS, Prize
from quarterdeck_rules.account.steps import flow, sighting
from quarterdeck_rules.account.tables import Lading, PrizeTable, Sail
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import LARGEST_GROUP
from quarterdeck_rules.core.typed_numbers import read_whole
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.ship.tables import SCALES


def edit_her(
    parent: QWidget, desk: Desk, prize: Prize, on_keep: Callable[[Prize], object] | None = None
) -> None:
    """Opens her form. `on_keep` takes her, if she is not yet one of the campaign's prizes."""
    take = on_keep or (lambda her: desk.store.apply("Edit the prize", sighting.describe, her))
    notes = Notes("GM notes")
    flag, cargo = text_field("Flag").display(prize.flag), text_field("Cargo").display(prize.cargo)
    value = number_field("Cargo value", 1, SIDES).display(prize.value)
    lading = Choice("Her captain", Lading).display(prize.lading)
    slots = Field[int | None](
        "Slots worth looting",
        lambda text: read_whole(text, 0, MOST_SLOTS) if text else None,
        lambda slots: "" if slots is None else str(slots),
        width=64,
    ).display(prize.slots)
    held = TotalField("People held aboard", 0, LARGEST_GROUP).display(prize.held_aboard)
    notes.display(prize.notes)
    enemy = EnemyForm(prize)

    def keep() -> None:
        her = prize.changed(
            **enemy.read(form.read()),
            flag=flag.value(),
            cargo=cargo.value(),
            value=value.value(),
            lading=lading.value(),
            slots=slots.value(),
            held_aboard=held.value(),
            notes=notes.toPlainText(),
        )
        take(her)

    form = ShipForm(
        prize.ship,
        ("Flag", flag),
        ("Cargo", row(cargo, "worth", value)),
        ("Captain", row((lading, 1), "or slots", slots)),
        *enemy.rows,
        ("GM notes", notes),
    )
    enemy.follow(form)
    people = boxed(row(held, "people are held aboard her. They are no part of her cargo.", STRETCH))
    Dialog(parent, f"The {prize.name}", "Keep these", keep, width=560).present(
        form, people, focus=form
    )
    people.setVisible(flow.FLOW.has_people(desk.campaign))


class _Line:
    def __init__(self, face: int) -> None:
        self._face = face
        self._cargo = text_field(f"Cargo on Black {face}")
        self._flag, self._type = (text_field(f"{part} on Red {face}") for part in ("Flag", "Type"))
        self._scale = Choice(f"Scale on Red {face}", {scale: figure(scale) for scale in SCALES})
        self._lading = Choice(f"Captain on Red {face}", Lading)
        self.cells = (
            strong(str(face)),
            self._cargo,
            self._flag,
            self._type,
            self._scale,
            self._lading,
        )

    def display(self, cargo: str, sail: Sail) -> None:
        self._cargo.display(cargo)
        self._flag.display(sail.flag)
        self._type.display(sail.type)
        self._scale.display(sail.scale)
        self._lading.display(sail.lading)

    def read(self) -> tuple[str, Sail]:
        if not (self._cargo.value() and self._type.value()):
            raise RuleError(f"Line {self._face} needs both a cargo and a type of ship.")
        flag, kind = self._flag.value(), self._type.value()
        sail = Sail(flag=flag, type=kind, scale=self._scale.value(), lading=self._lading.value())
        return self._cargo.value(), sail


def edit_the_table(parent: QWidget, desk: Desk) -> None:
    lines = [_Line(face + 1) for face in range(SIDES)]

    def display(table: PrizeTable) -> None:
        for line, cargo, sail in zip(lines, table.cargoes, table.sails, strict=True):
            line.display(cargo, sail)

    def keep() -> None:
        cargoes, sails = zip(*(line.read() for line in lines), strict=True)
        table = PrizeTable(cargoes=cargoes, sails=sails)
        desk.store.apply("Edit the prize table", sighting.set_table, table)

    display(desk.campaign.rules.account.prizes)
    heads = map(caption, ("Die", "Black: cargo", "Red: flag", "Type", "Scale", "Captain"))
    dialog = Dialog(parent, "The prize table", "Keep this table", keep, width=860)
    dialog.footer.insertWidget(
        0, Button("Back to the house table", lambda: display(AccountRules.usual().prizes))
    )
    dialog.present(
        note("A cargo is worth what Black shows. Red gives the ship."),
        grid(heads, *(line.cells for line in lines), gap=4, stretch=(1, 2, 3)),
    )
