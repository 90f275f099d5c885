"""Founding a company. Every blank is filled in, so the GM changes only what they care to."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.widgets.buttons import Button, IconButton, Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import date_field, number_field, ship_name_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, grid, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.founding import Founding, Officer, found_company, suggest_founding
from quarterdeck_rules.company.tables import Quality
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.names import ship_name
from quarterdeck_rules.core.people import LARGEST_GROUP
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import ship_tables


class FoundingDialog(Dialog):
    def __init__(
        self, parent: QWidget, dice: Dice, campaign_id: str, on_found: Callable[[Campaign], object]
    ) -> None:
        def found() -> None:
            on_found(found_company(campaign_id, self._read()))

        super().__init__(parent, "Found a company", "Found the company", found, 900)
        self._dice, start = dice, suggest_founding(dice)
        types = {kind: f"{kind}, Scale {figure(n)}" for kind, n in ship_tables().types.items()}
        self._ship = ship_name_field().display(start.ship_name)
        self._type = Choice[str]("Type of ship", types, self._describe).display(start.ship_type)
        self._size = number_field("Hands", 1, LARGEST_GROUP).display(start.size)
        self._quality = Choice("Quality", Quality).display(start.quality)
        self._port = text_field("Port").display(start.port)
        self._date = date_field("Date").display(start.date)
        self._needs = note()
        self._officers = {
            o.office: (text_field(o.office).display(o.name), Tick("Player")) for o in start.officers
        }
        for office, (_, tick) in self._officers.items():
            tick.setAccessibleName(f"The {office} is a player character")
        another = IconButton("Another name for the ship", self._rename_ship, "refresh-cw")
        ship = grid(
            ("Ship", row(self._ship, another)),
            ("Type", self._type),
            ("Hands", row(self._size, "Quality", (self._quality, 1))),
            ("Port", self._port),
            ("Date", self._date),
        )
        officers = grid(*((office, *parts) for office, parts in self._officers.items()), gap=6)
        others = Button("Other names", self._rename_officers, "refresh-cw")
        self._size.textEdited.connect(self._describe)
        self._describe()
        self.present(
            row(
                (Card("The ship and her people", ship, self._needs, STRETCH), 1),
                (Card("Officers", column(officers, row(others, STRETCH))), 1),
                gap=12,
            ),
            note("Officers count among the hands. Clear a name to leave that office empty."),
            focus=self._ship,
        )

    def _describe(self, *_: object) -> None:
        ship = Ship.launch("ship", kind := self._type.value(), kind)
        try:
            fits = ship.light_crew <= self._size.value() <= ship.berths
        except RuleError:
            fits = True
        self._needs.say(
            f"She takes {ship.skeleton_crew} to sail and {ship.light_crew} to fight, "
            f"and has berths for {ship.berths}."
            + ("" if fits else " That many hands will not suit her."),
            "quiet" if fits else "warning",
        )

    def _rename_ship(self) -> None:
        self._ship.display(ship_name(self._dice, {self._ship.value()}))

    def _rename_officers(self) -> None:
        for officer in suggest_founding(self._dice).officers:
            field, _ = self._officers[officer.office]
            if not field.isModified():
                field.display(officer.name)

    def _read(self) -> Founding:
        return Founding(
            ship_name=self._ship.value(),
            officers=tuple(
                Officer(office, field.value(), tick.isChecked())
                for office, (field, tick) in self._officers.items()
            ),
            ship_type=self._type.value(),
            size=self._size.value(),
            quality=self._quality.value(),
            date=self._date.value(),
            port=self._port.value(),
        )
