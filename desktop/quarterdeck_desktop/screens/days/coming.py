"""What is coming, as the Table shows it, and the GM's reminders."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.dialogs import Dialog, confirm
from quarterdeck_desktop.widgets.fields import date_field, text_field
from quarterdeck_desktop.widgets.layout import Card, grid
from quarterdeck_desktop.widgets.table import Column
from quarterdeck_desktop.widgets.text import note
from quarterdeck_desktop.widgets.wrapped_table import WrappedTable
from quarterdeck_rules.core.words import counted, long_date
from quarterdeck_rules.shared.days.reminders import Coming, dismiss, remind
from quarterdeck_rules.shared.days.topics import Topic


class ComingCard(Card):
    topic = Topic.DAYS

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._list = WrappedTable[Coming](
            "What is coming",
            [
                Column("Date", lambda each: long_date(each.date), 132),
                Column("When", self._when, 86, quiet=lambda _: True),
                Column("What", lambda each: each.text),
                Column("", lambda each: each.source, 60, topic=lambda each: each.topic),
            ],
            key=lambda each: each,
            empty="Nothing is on the calendar.",
        )
        super().__init__("Coming", self._list)
        self._list.horizontalHeader().hide()
        self._list.opened.connect(self._dismiss_chosen)
        self.head.addWidget(
            Button("Add a reminder", partial(add_reminder, self, desk), kind="link")
        )

    def display(self, coming: list[Coming]) -> None:
        self._list.display(coming)

    def _when(self, each: Coming) -> str:
        days = (each.date - self._desk.campaign.date).days
        return "overdue" if days < 0 else f"in {counted(days, 'day')}" if days else "today"

    def _dismiss_chosen(self) -> None:
        if (each := self._list.current) and each.reminder:
            done = partial(self._desk.store.apply, "Dismiss a reminder", dismiss, each.reminder)
            confirm(self, "Done with this reminder?", each.text, "Dismiss it", done)


def add_reminder(parent: QWidget, desk: Desk) -> None:
    date, text = date_field("Date").display(desk.campaign.date), text_field("Reminder")

    def add() -> None:
        desk.store.apply("Add a reminder", remind, date.value(), text.value())

    form = grid(("Reminder", text), ("Date", date))
    Dialog(parent, "A reminder", "Remind me", add, topic=Topic.DAYS).present(
        form, note("Time stops for it."), focus=text
    )
