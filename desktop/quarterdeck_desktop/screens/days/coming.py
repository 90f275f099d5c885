"""What is coming, as the Table shows it, and the GM's reminders."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.layout import Card
from quarterdeck_desktop.widgets.table import Column
from quarterdeck_desktop.widgets.wrapped_table import WrappedTable
from quarterdeck_rules.core.words import brief_date, counted
from quarterdeck_rules.shared.days.reminders import Coming
from quarterdeck_rules.shared.days.topics import Topic


class ComingCard(Card):
    topic = Topic.DAYS

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._list = WrappedTable[Coming](
            "What is coming",
            [
                Column("Date", lambda each: brief_date(each.date), 102),
                Column("When", self._when, 90, quiet=lambda _: True),
                Column("What", lambda each: each.text),
                Column("", lambda each: each.source, 60, topic=lambda each: each.topic),
            ],
            key=lambda each: each,
            empty="Nothing is on the calendar.",
        )
        super().__init__("Coming", self._list)
        self._list.horizontalHeader().hide()
        self._list.opened.connect(self._dismiss_chosen)
        self.head.addWidget(Button("Add a reminder", self._add_a_reminder, kind="link"))

    def display(self, coming: list[Coming]) -> None:
        self._list.display(coming)

    def _when(self, each: Coming) -> str:
        days = (each.date - self._desk.campaign.date).days
        return "overdue" if days < 0 else f"in {counted(days, 'day')}" if days else "today"

    def _add_a_reminder(self) -> None:
        from quarterdeck_desktop.screens.days.reminders import add_reminder

        add_reminder(self, self._desk)

    def _dismiss_chosen(self) -> None:
        from quarterdeck_desktop.screens.days.reminders import offer_to_dismiss

        if (each := self._list.current) and each.reminder:
            offer_to_dismiss(self, self._desk, each.reminder)
