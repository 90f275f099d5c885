"""Sending many named hands back to their groups at once."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import STRETCH, column, scrolled
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.company.roster import return_to_groups, spare_names


def shorten_the_roster(parent: QWidget, desk: Desk) -> None:
    ticks: dict[str, Tick] = {}
    for person in spare_names(desk.campaign):
        has_a_sheet = bool(person.skills or person.characteristics or person.story or person.notes)
        ticks[person.id] = Tick(f"{person.name}, who has a sheet" if has_a_sheet else person.name)
        ticks[person.id].setChecked(not has_a_sheet)

    def send() -> None:
        chosen = [key for key, tick in ticks.items() if tick.isChecked()]
        desk.store.apply("Shorten the roster", return_to_groups, chosen)

    names = scrolled(column(*ticks.values(), STRETCH, gap=4))
    names.setFixedHeight(px(min(360, 30 * len(ticks))))
    Dialog(parent, "Shorten the roster", "Send them back", send).present(
        note("Those ticked are counted with a group again, and their purses join its purse."), names
    )
