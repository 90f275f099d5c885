"""The foes and the ship of an encounter, in the games that take prizes."""

from functools import partial
from typing import Generic

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.notebook.encounter_cards import FoesOrShipCard
from quarterdeck_desktop.widgets.buttons import Button, IconButton, Stepper
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import number_field, text_field
from quarterdeck_desktop.widgets.layout import Repeater, row
from quarterdeck_desktop.widgets.text import as_tip, note
from quarterdeck_rules.core.notebook import Page
from quarterdeck_rules.core.people import LARGEST_GROUP
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.notebook.prepared import Prepared
from quarterdeck_rules.ship.encounter import Band, Encounter, P
from quarterdeck_rules.ship.fight.terms import Quality
from quarterdeck_rules.ship.tables import Location

USUAL_BAND = 6


class HoldingsCard(FoesOrShipCard[Encounter[P]], Generic[P]):
    """An encounter's bands and ship.

    Each game says how its prizes are made up and edited, and how a band rolls.
    """

    def __init__(self, desk: Desk, prepared: Prepared[Encounter[P]]) -> None:
        self._bands = Repeater(self._band_row, gap=2)
        super().__init__(desk, prepared, self._bands)

    def make_up_a_ship(self) -> P:
        raise NotImplementedError

    def edit_ship(self, prize: P) -> None:
        """Opens her form, which hands her to `keep_ship`."""
        raise NotImplementedError

    def roll_for(self, band: Band) -> None:
        raise NotImplementedError

    def keep_ship(self, prize: P) -> None:
        self.change(ship=prize)

    def display(self, page: Page) -> None:
        held = self.held
        rows = self._bands.sync((n, band.name, band.quality) for n, band in enumerate(held.foes))
        for band, shown in zip(held.foes, rows.values(), strict=True):
            shown.count.display(band.count, 0, LARGEST_GROUP)
        self._bands.setVisible(bool(held.foes))
        self.aside.say("click a name to roll" if held.foes else "")
        if her := held.ship:
            crew = counted(her.hands, f"{her.quality.lower()} hand")
            armed = f"{counted(her.ship.left(Location.GUNS), 'gun')} and {crew}"
            self.show_her(her.name, f"{her.description}, with {armed}. {her.temperament}.")
        else:
            self.show_her()

    def edit_her(self) -> None:
        self.edit_ship(self.held.ship or self.make_up_a_ship())

    def add_foes(self) -> None:
        count = number_field("How many", 1, LARGEST_GROUP).display(USUAL_BAND)
        name, quality = text_field("Who they are"), Choice("Quality", Quality)
        name.setPlaceholderText("Marines, watchmen, a press gang")
        quality.display(Quality.SEASONED)

        def add() -> None:
            band = {"name": name.value(), "count": count.value(), "quality": quality.value()}
            self.change(foes=(*self.held.foes, band))

        Dialog(self, "Add foes", "Add them", add, 560).present(
            row(count, quality, (name, 1)),
            note("They roll as one body. Give their leader a page, and link it here with @."),
            focus=name,
        )

    def _band_row(self, key: tuple[int, str, Quality]) -> "_BandRow":
        index, name, quality = key
        roll = Button("", lambda: self.roll_for(self.held.foes[index]), kind="link")
        roll.say(name, widest=130)
        roll.setToolTip(as_tip(f"{quality}. Click to roll for them."))
        drop = IconButton(f"Take out {name}", partial(self._replace, index), "x")
        return _BandRow(roll, Stepper(name, partial(self._count, index)), drop)

    def _count(self, index: int, step: int) -> None:
        band = self.held.foes[index]
        self._replace(index, band.changed(count=band.count + step))

    def _replace(self, index: int, *new: Band) -> None:
        foes = self.held.foes
        self.change(foes=(*foes[:index], *new, *foes[index + 1 :]))


class _BandRow(QWidget):
    def __init__(self, roll: Button, count: Stepper, drop: Button) -> None:
        super().__init__()
        self.count = count
        self.setLayout(row((roll, 1), count, drop, gap=2))
