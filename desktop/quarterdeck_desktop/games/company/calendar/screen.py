"""The Calendar: what is coming, and the counts that bring it."""

from collections.abc import Callable
from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.calendar.pass_time import PassTime
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.dialogs import Dialog, confirm
from quarterdeck_desktop.widgets.fields import TotalField, date_field, text_field
from quarterdeck_desktop.widgets.gauges import Meter
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, grid, row
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.calendar.coming import Coming, coming
from quarterdeck_rules.company.calendar.days import with_calendar
from quarterdeck_rules.company.calendar.passing import dismiss, remind
from quarterdeck_rules.company.fouling import with_bottom
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import counted, long_date
from quarterdeck_rules.shared.chronicle import whereabouts

LONGEST_COUNT = 100_000


class _Clock(Card):
    def __init__(self, title: str, rule: str, on_set: Callable[[int], None]) -> None:
        self._days, self._meter = TotalField(title, 0, LONGEST_COUNT, on_set), Meter()
        self._rule, self._note = rule, note()
        super().__init__(title, row(self._days, (self._meter, 1), gap=12), self._note, gap=6)

    def display(self, days: int, toward: int, full: int) -> None:
        self._days.display(days)
        self._note.say(self._rule.format(full))
        self._meter.display(toward, full, sound=toward < full)


class CalendarScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)

        def set_count(**counts: int) -> None:
            self.store.apply("Change a count of days", with_calendar, **counts)

        self._coming = Table[Coming](
            "What is coming",
            [
                Column("Date", lambda each: long_date(each.date), 150),
                Column("When", self._when, 110, quiet=lambda _: True),
                Column("What", lambda each: each.text),
                Column("", lambda each: each.source, 60, topic=lambda each: each.topic),
            ],
            key=lambda each: each,
        )
        self._coming.opened.connect(self._dismiss_chosen)
        self._dry = _Clock(
            "Days at sea without a prize",
            "Morale falls every {}.",
            lambda n: set_count(dry_days=n),
        )
        self._salt = _Clock(
            "Days without fresh food",
            "After {}, scurvy takes some hands each week.",
            lambda n: set_count(salt_days=n),
        )
        self._sea = _Clock(
            "Days at sea since careening",
            "The flagship gains 1 Foul every {}.",
            self._set_sea_days,
        )
        self._fever = Tick(
            "A swamp port, or the hot season",
            lambda on: self.store.apply("Change the season", with_calendar, fever_season=on),
        )
        season = Card("", self._fever, note("A Calamity then proposes a fever."), STRETCH, gap=2)
        self.arrange(
            [
                Button("Add a reminder", self.add_reminder, "plus"),
                Button("Pass time", partial(PassTime, self, desk), "calendar-days", "main"),
            ],
            row(
                (Card("What is coming", self._coming), 7),
                (column(self._dry, self._salt, self._sea, (season, 1), gap=GAP), 3),
                gap=GAP,
            ),
        )

    def open(self, ref: Ref) -> None:
        PassTime(self, self.desk)

    def refresh(self, campaign: Campaign) -> None:
        calendar, days = campaign.company.calendar, campaign.rules.company.days
        self.title.say("Calendar", aside=f"{long_date(campaign.date)} · {whereabouts(campaign)}")
        self._coming.display(coming(campaign))
        self._dry.display(
            calendar.dry_days, calendar.dry_days % tables().dry_cruise, tables().dry_cruise
        )
        self._salt.display(calendar.salt_days, calendar.salt_days, days.month)
        at_sea = campaign.company.bottom_of(campaign.flagship.id).sea_days
        self._sea.display(at_sea, at_sea % days.season, days.season)
        self._fever.setChecked(calendar.fever_season)

    def _when(self, each: Coming) -> str:
        days = (each.date - self.desk.campaign.date).days
        return "overdue" if days < 0 else f"in {counted(days, 'day')}" if days else "today"

    def _set_sea_days(self, days: int) -> None:
        self.store.apply(
            "Change a count of days", with_bottom, self.desk.campaign.flagship.id, sea_days=days
        )

    def add_reminder(self) -> None:
        today = self.desk.campaign.date
        date, text = date_field("Date").display(today), text_field("Reminder")

        def add() -> None:
            self.store.apply("Add a reminder", remind, date.value(), text.value())

        form = grid(("Reminder", text), ("Date", date))
        Dialog(self, "A reminder", "Remind me", add).present(
            form, note("Time stops for it."), focus=text
        )

    def _dismiss_chosen(self) -> None:
        if (each := self._coming.current) and each.reminder:
            done = partial(self.store.apply, "Dismiss a reminder", dismiss, each.reminder)
            confirm(self, "Done with this reminder?", each.text, "Dismiss it", done)
