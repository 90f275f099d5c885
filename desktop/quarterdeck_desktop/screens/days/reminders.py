"""Adding a reminder, and being done with one."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.dialogs import Dialog, confirm
from quarterdeck_desktop.widgets.fields import date_field, text_field
from quarterdeck_desktop.widgets.layout import grid
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.core.diary import Reminder
from quarterdeck_rules.shared.days.reminders import dismiss, remind
from quarterdeck_rules.shared.days.topics import Topic


def add_reminder(parent: QWidget, desk: Desk) -> None:
    date, text = date_field("Date").display(desk.campaign.date), text_field("Reminder")

    def add() -> None:
        desk.store.apply("Add a reminder", remind, date.value(), text.value())

    form = grid(("Reminder", text), ("Date", date))
    Dialog(parent, "A reminder", "Remind me", add, topic=Topic.DAYS).present(
        form, note("Time stops for it."), focus=text
    )


def offer_to_dismiss(parent: QWidget, desk: Desk, reminder: Reminder) -> None:
    done = partial(desk.store.apply, "Dismiss a reminder", dismiss, reminder)
    confirm(parent, "Done with this reminder?", reminder.text, "Dismiss it", done)
