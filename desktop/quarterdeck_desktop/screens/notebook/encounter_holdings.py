"""The foes and the ship of an encounter, in the games that take prizes."""

from functools import partial
from typing import Generic

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import Button, IconButton, Stepper
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import number_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Repeater, boxed, column, fill, row
from quarterdeck_desktop.widgets.page_cards import PageCard
from quarterdeck_desktop.widgets.text import as_tip, note
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.people import LARGEST_GROUP
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.notebook.prepared import Prepared
from quarterdeck_rules.ship.encounter import Band, Encounter, P
from quarterdeck_rules.ship.fight.terms import Quality

USUAL_BAND = 6


class HoldingsCard(PageCard, Generic[P]):
    """Each game says how its prizes are made up and edited, and how a band rolls."""

    kinds = (PageKind.ENCOUNTER,)

    def __init__(self, desk: Desk, prepared: Prepared[Encounter[P]]) -> None:
        super().__init__(desk, "Foes, or a ship")
        self._prepared = prepared
        self._bands = Repeater(self._band_row, gap=2)
        self._her, self._about = Button("", self._edit_her, "sailboat", "link"), note()
        drop = IconButton("Take the ship out", partial(self._change, ship=None), "x")
        self._ship = boxed(column(row((self._her, 1), drop), self._about, gap=0))
        self._add_ship = Button("Add a ship", self._edit_her, "plus", "link")
        adders = row(Button("Add foes", self._add_foes, "plus", "link"), self._add_ship, STRETCH)
        fill(self.body, self._bands, self._ship, adders)

    def make_up_a_ship(self) -> P:
        raise NotImplementedError

    def edit_ship(self, prize: P) -> None:
        """Opens her form, which hands her to `keep_ship`."""
        raise NotImplementedError

    def roll_for(self, band: Band) -> None:
        raise NotImplementedError

    def keep_ship(self, prize: P) -> None:
        self._change(ship=prize)

    def display(self, page: Page) -> None:
        held = self._held
        rows = self._bands.sync((n, band.name, band.quality) for n, band in enumerate(held.foes))
        for band, shown in zip(held.foes, rows.values(), strict=True):
            shown.count.display(band.count, 0, LARGEST_GROUP)
        self._bands.setVisible(bool(held.foes))
        self.aside.say("click a name to roll" if held.foes else "")
        self._ship.setVisible(bool(held.ship))
        self._add_ship.setVisible(not held.ship)
        if her := held.ship:
            self._her.say(f"The {her.name}", widest=190)
            crew = counted(her.hands, f"{her.quality.lower()} hand")
            armed = f"{counted(her.ship.guns, 'gun')} and {crew}"
            self._about.say(f"{her.description}, with {armed}. {her.temperament}.")

    @property
    def _held(self) -> Encounter[P]:
        return self._prepared.of(self.desk.campaign, self.page_id)

    def _change(self, **changes: object) -> None:
        self.desk.store.apply("Change an encounter", self._prepared.change, self.page_id, **changes)

    def _edit_her(self) -> None:
        self.edit_ship(self._held.ship or self.make_up_a_ship())

    def _add_foes(self) -> None:
        count = number_field("How many", 1, LARGEST_GROUP).display(USUAL_BAND)
        name, quality = text_field("Who they are"), Choice("Quality", Quality)
        name.setPlaceholderText("Marines, watchmen, a press gang")
        quality.display(Quality.SEASONED)

        def add() -> None:
            band = {"name": name.value(), "count": count.value(), "quality": quality.value()}
            self._change(foes=(*self._held.foes, band))

        Dialog(self, "Add foes", "Add them", add, 560).present(
            row(count, quality, (name, 1)),
            note("They roll as one body. Give their leader a page, and link it here with @."),
            focus=name,
        )

    def _band_row(self, key: tuple[int, str, Quality]) -> "_BandRow":
        index, name, quality = key
        roll = Button("", lambda: self.roll_for(self._held.foes[index]), kind="link")
        roll.say(name, widest=130)
        roll.setToolTip(as_tip(f"{quality}. Click to roll for them."))
        drop = IconButton(f"Take out {name}", partial(self._replace, index), "x")
        return _BandRow(roll, Stepper(name, partial(self._count, index)), drop)

    def _count(self, index: int, step: int) -> None:
        band = self._held.foes[index]
        self._replace(index, band.changed(count=band.count + step))

    def _replace(self, index: int, *new: Band) -> None:
        foes = self._held.foes
        self._change(foes=(*foes[:index], *new, *foes[index + 1 :]))


class _BandRow(QWidget):
    def __init__(self, roll: Button, count: Stepper, drop: Button) -> None:
        super().__init__()
        self.count = count
        self.setLayout(row((roll, 1), count, drop, gap=2))
