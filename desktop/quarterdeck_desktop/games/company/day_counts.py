"""The counts of days that bring low Morale, scurvy and Foul, for the GM to see and to correct."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import TotalField, flush_fields
from quarterdeck_desktop.widgets.gauges import Meter
from quarterdeck_desktop.widgets.layout import Card, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.company.calendar.days import with_calendar
from quarterdeck_rules.company.fouling import with_bottom
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic

LONGEST_COUNT = 100_000
_CHANGE = "Change a count of days"


class _Clock(Card):
    def __init__(self, title: str, rule: str, on_set: Callable[[int], None]) -> None:
        self._days, self._meter = TotalField(title, 0, LONGEST_COUNT, on_set), Meter()
        self._rule, self._note = rule, note()
        super().__init__(title, row(self._days, (self._meter, 1), gap=12), self._note, gap=6)

    def display(self, days: int, toward: int, full: int) -> None:
        self._days.display(days)
        self._note.say(self._rule.format(full))
        self._meter.display(toward, full, sound=toward < full)


class DayCounts(Dialog):
    topic = Topic.CALENDAR

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, "Counts of days")
        self._desk, store = desk, desk.store
        self._dry = _Clock(
            "Days at sea without a prize",
            "Morale falls every {}.",
            lambda n: store.apply(_CHANGE, with_calendar, dry_days=n),
        )
        self._salt = _Clock(
            "Days without fresh food",
            "After {}, scurvy takes hold each week.",
            lambda n: store.apply(_CHANGE, with_calendar, salt_days=n),
        )
        self._sea = _Clock(
            "Days at sea since careening",
            "The flagship gains 1 Foul every {}.",
            lambda n: store.apply(_CHANGE, with_bottom, desk.campaign.flagship.id, sea_days=n),
        )
        self._fever = Tick(
            "A swamp port, or the hot season",
            lambda on: store.apply("Change the season", with_calendar, fever_season=on),
        )
        season = Card("", self._fever, note("A Calamity then proposes a fever."), gap=2)
        store.changed.connect(self._refresh)
        self._refresh()
        self.present(self._dry, self._salt, self._sea, season, focus=self.cancel)

    def reject(self) -> None:
        if flush_fields(self):
            super().reject()

    def _refresh(self) -> None:
        campaign, dry = self._desk.campaign, tables().dry_cruise
        calendar, days = campaign.company.calendar, campaign.rules.company.days
        self._dry.display(calendar.dry_days, calendar.dry_days % dry, dry)
        self._salt.display(calendar.salt_days, calendar.salt_days, days.month)
        at_sea = campaign.company.bottom_of(campaign.flagship.id).sea_days
        self._sea.display(at_sea, at_sea % days.season, days.season)
        self._fever.setChecked(calendar.fever_season)
