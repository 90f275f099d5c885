"""Raising, lowering or setting Morale by hand."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.dialogs import Dialog, confirm
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import TotalField, text_field
from quarterdeck_desktop.widgets.layout import row
from quarterdeck_desktop.widgets.text import caption
from quarterdeck_rules.company.morale import HIGHEST_MORALE, explain_morale, morale, set_morale
from quarterdeck_rules.company.topics import Topic

MORALE_LINES = 8


def step_morale(parent: QWidget, desk: Desk, step: int) -> None:
    value = morale(desk.campaign) + step

    def change() -> None:
        desk.store.apply("Raise Morale" if step > 0 else "Lower Morale", set_morale, value)

    if value:
        change()
    else:
        text = "At Morale 0 it mutinies or puts out its captain at sea, and deserts in port."
        confirm(parent, "Break the Company?", text, "It breaks", change)


def ask_morale(parent: QWidget, desk: Desk) -> None:
    value = TotalField("Morale", 0, HIGHEST_MORALE).display(morale(desk.campaign))
    reason = text_field("Reason")
    reason.setPlaceholderText("Why, if you care to say")

    def change() -> None:
        desk.store.apply("Change Morale", set_morale, value.value(), reason.value())

    history = Explanation().display(explain_morale(desk.campaign)[-MORALE_LINES:])
    dialog = Dialog(parent, "Morale", "Set Morale", change, width=520, topic=Topic.MORALE)
    dialog.present(caption("How it came to this"), history, row(value, reason), focus=value)
