"""Correcting the date, or the place."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import date_field, text_field
from quarterdeck_desktop.widgets.layout import grid, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.shared.chronicle import move_on


def ask_when_and_where(parent: QWidget, desk: Desk) -> None:
    """The place is typed only for a ship that is on no chart."""
    campaign = desk.campaign
    date, place = date_field("Date").display(campaign.date), text_field("Place")
    place.display(campaign.place)
    at_sea = Tick("At sea")
    at_sea.setChecked(campaign.at_sea)

    def change() -> None:
        where = (place.value(), at_sea.isChecked())
        desk.store.apply("Change the date or place", move_on, date.value(), *where)

    where = [] if campaign.chart.at else [("Place", row(place, at_sea, gap=14))]
    form = grid(("Date", date), *where)
    Dialog(parent, "When and where", "Set them", change).present(
        form, note("This only corrects the record. Nothing else comes of it."), focus=date
    )
