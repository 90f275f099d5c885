"""Where the ship lies, and what can be done there."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.plugin import Errand, Seafaring
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import Repeater, boxed, column, row
from quarterdeck_desktop.widgets.text import Label, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.core.words import short_date
from quarterdeck_rules.passing import days_of, expected_ships
from quarterdeck_rules.shared.voyage import grounds
from quarterdeck_rules.shared.voyage.course import lay_course
from quarterdeck_rules.shared.voyage.position import port_here, put_ship
from quarterdeck_rules.shared.waters import waters


class Here(QWidget):
    def __init__(self, desk: Desk, game: Seafaring) -> None:
        super().__init__()
        self._desk, self._game = desk, game
        self._about, self._chance = note(), Explanation()
        self.sail_to = Choice[Point | None]("Sail to", on_pick=self._lay_course, letters=12)
        self._put_at = Choice[Point | None]("Put her in a port", on_pick=self._put, letters=12)
        self._errands = Repeater(self._errand_row, gap=6)
        parts = (self._about, self.sail_to, self._put_at, self._errands, self._chance)
        self.setLayout(column(*parts, gap=10))

    def display(self, campaign: Campaign) -> None:
        at, lookout = campaign.chart.at, days_of(campaign).lookout
        self._about.say("\n".join(self._lines_about(campaign)))
        self._about.setVisible(bool(self._about.text()))
        ports = waters(campaign).ports_by_name
        by_name: dict[Point | None, str] = {port.at: port.name for port in ports}
        self._put_at.offer({None: "Choose a port", **by_name})
        self.sail_to.offer({None: "Sail to…", **_destinations(campaign)})
        for choice, wanted in ((self.sail_to, at is not None), (self._put_at, at is None)):
            choice.display(None).setVisible(wanted)
        self._errands.sync(self._game.errands(campaign) if at else ())
        self._chance.display(
            grounds.explain_chance(
                campaign, grounds.ground_at(campaign, at), lookout.captures(campaign)
            )
            if at and lookout and campaign.at_sea
            else ()
        )

    def _lines_about(self, campaign: Campaign) -> Iterator[str]:
        if campaign.chart.at is None:
            yield f"“{campaign.place}” is not a port on this chart. Click where she lies, or:"
        elif port := port_here(campaign):
            fever = " · the fever season" if port.has_fever(campaign.date) else ""
            yield f"{port.description}{fever}"
        for prize, meeting in expected_ships(campaign):
            dates = f"{short_date(meeting.since)} to {short_date(meeting.until)}"
            yield f"The {prize.name} is expected: {meeting.where}, {dates}."

    def _lay_course(self, point: Point | None) -> None:
        if point:
            self._desk.store.apply("Lay a course", lay_course, [point])

    def _put(self, point: Point | None) -> None:
        if point:
            self._desk.store.apply("Put the ship on the chart", put_ship, point)

    def _errand_row(self, errand: Errand) -> QWidget:
        parts = row((Label(errand.text, wrap=True), 1))
        if errand.run:
            button = Button(errand.verb, partial(errand.run, self, self._desk))
            button.setMinimumWidth(px(124))
            parts.addWidget(button)
        return boxed(parts)


def _destinations(campaign: Campaign) -> dict[Point | None, str]:
    """Lists the other ports and cruising grounds, nearest first, with any ship expected there."""
    sea, at = waters(campaign), campaign.chart.at
    if at is None:
        return {}
    names = {port.at: port.name for port in sea.ports}
    for name, ground in grounds.grounds(campaign).items():
        names[grounds.middle(ground)] = f"{name} (cruising ground)"
    for prize, meeting in expected_ships(campaign):
        names[meeting.at] = f"{meeting.where}: the {prize.name}, until {short_date(meeting.until)}"
    return {
        point: names[point] for point in sorted(names, key=partial(sea.miles, at)) if point != at
    }
