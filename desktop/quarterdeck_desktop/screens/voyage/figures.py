"""A course in figures: its days, its leagues and the day of arrival."""

import datetime

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.layout import STRETCH, column, row
from quarterdeck_desktop.widgets.text import RIGHT, big_figure, note, small, strong
from quarterdeck_rules.chart.geo import MILES_IN_A_LEAGUE
from quarterdeck_rules.chart.state import MOST_DAYS
from quarterdeck_rules.core.words import counted, figure, short_date
from quarterdeck_rules.passing import days_of
from quarterdeck_rules.shared.days.passage import Passage
from quarterdeck_rules.shared.days.topics import Topic
from quarterdeck_rules.shared.voyage.course import Route, explain_route, set_days
from quarterdeck_rules.shared.voyage.sailing import days_in_all


class CourseFigures(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._sailing_days = desk, 1
        self._days, self._arrives, self._distance = big_figure(), strong(), small()
        self._arrives.setAlignment(RIGHT)
        self._distance.setAlignment(RIGHT)
        self._legs = Explanation()
        self._by_the_wind = Button("Go by the wind", lambda: self._set(None), kind="link")
        typing = row(Button("Set the days myself", self.ask_days, "pencil", "link"), STRETCH)
        typing.addWidget(self._by_the_wind)
        arrival = column(STRETCH, self._arrives, self._distance, STRETCH, gap=0)
        self.setLayout(column(row((self._days, 1), arrival, gap=0), self._legs, typing, gap=2))

    def display(self, route: Route, passage: Passage | None) -> None:
        campaign, self._sailing_days = self._desk.campaign, route.days
        days = days_in_all(campaign, route, passage)
        arrival = campaign.date + datetime.timedelta(days)
        self._days.say(figure(days), aside="day" if days == 1 else "days")
        self._arrives.say(f"Arrives {short_date(arrival)}")
        leagues = counted(round(route.miles / MILES_IN_A_LEAGUE), "league")
        self._distance.say(f"{leagues} · {counted(round(route.miles), 'sea mile')}")
        speed = days_of(campaign).speed(campaign)
        self._legs.display(explain_route(campaign, route, speed, days - route.days))
        self._by_the_wind.setVisible(bool(route.typed_days))

    def ask_days(self) -> None:
        days = number_field("Days", 1, MOST_DAYS).display(self._sailing_days)
        dialog = Dialog(
            self, "The days", "Set them", lambda: self._set(days.value()), topic=Topic.COURSE
        )
        dialog.present(
            row("The course takes", days, "days of sailing", STRETCH),
            note("A calm or a gale adds to them."),
            focus=days,
        )

    def _set(self, days: int | None) -> None:
        self._desk.store.apply("Set the days", set_days, days)
