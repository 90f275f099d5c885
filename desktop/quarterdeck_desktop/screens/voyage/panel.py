"""The panel itself: the course that is laid, what it would bring, and sailing it."""

import datetime
from collections.abc import Iterator

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.registry import main_plugin
from quarterdeck_desktop.screens.days.due_list import DueList
from quarterdeck_desktop.screens.navy.due import open_the_fight
from quarterdeck_desktop.screens.voyage.figures import CourseFigures
from quarterdeck_desktop.screens.voyage.here import Here
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import Button, Handler, Tick
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, column, fill, filling, row
from quarterdeck_desktop.widgets.text import Label, caption, note, restyle, small
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.passages import Passage as Leg
from quarterdeck_rules.chart.state import MOST_DAYS
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.core.words import short_date
from quarterdeck_rules.games import coming
from quarterdeck_rules.passing import cruise, days_of, set_sail
from quarterdeck_rules.shared.days.passage import Passage
from quarterdeck_rules.shared.days.topics import Topic
from quarterdeck_rules.shared.voyage.course import Route, lay_course, name_of_point
from quarterdeck_rules.shared.voyage.lookout import hail
from quarterdeck_rules.shared.voyage.sailing import days_in_all
from quarterdeck_rules.ship.fight.terms import Temperament

WIDTH = 346
A_CRUISE = 14


class Pin(Record):
    """Marks the course where something falls due."""

    days: float
    """Along the legs, by the wind alone."""
    label: str
    weighty: bool


class VoyagePanel(Card):
    """The card beside the map.

    Its screen finds the way by sea, off the window's thread, and passes it to `display`.
    """

    topic = Topic.COURSE
    pins_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__("Here", gap=6)
        self._desk, self._problem = desk, ""
        self._legs: tuple[Leg, ...] | None = None
        self._stage: QWidget = self
        self.pins: list[Pin] = []
        self._game = main_plugin(desk.campaign).seafaring()
        self._stopped: tuple[Campaign, str] | None = None
        """Why the ship stopped, for as long as the campaign is as that left it."""
        self._heading = Label(font=serif(px(24), bold=True), wrap=True)
        self._news = Label(tone="brass", wrap=True)
        self._answer = Button("", self._attend, kind="main")
        self._here, self._figures = Here(desk, self._game), CourseFigures(desk)
        self._cruise_days = number_field("Days to cruise", 1, MOST_DAYS).display(A_CRUISE)
        self._cruising = boxed(row("Cruise here for", self._cruise_days, "days", STRETCH))
        self._due, self._later = DueList(desk.dice), note()
        self._sails = Tick("Stop for me if a sail is sighted", lambda _: self.refresh())
        self._sails.setChecked(True)
        head = row(caption("Falls due on the way"), STRETCH, small("untick to skip"))
        self._on_the_way = boxed(column(head, self._due, self._later, self._sails, gap=6))
        self._warning = Label(tone="warning", wrap=True)
        self._clear = Button("Clear", lambda: desk.store.apply("Clear the course", lay_course, ()))
        self._vote = Button("Vote", self.put_to_the_vote, "flag")
        self._go = Button("Set sail", self.go, "sailboat", "main")
        self._lay_out()
        self._due.changed.connect(self.refresh)
        self._cruise_days.textEdited.connect(self.refresh)

    def _lay_out(self) -> None:
        parts = (self._here, self._figures, self._cruising, self._on_the_way)
        fill(
            self.body,
            self._heading,
            row((self._news, 1), self._answer),
            (filling(column(*parts, STRETCH, gap=10)), 1),
            self._warning,
            row(self._clear, self._vote, (self._go, 1)),
        )
        self.setFixedWidth(px(WIDTH))

    def display(self, legs: tuple[Leg, ...] | None, problem: str = "") -> None:
        """Shows the course.

        `legs` is None with no course, while it is being found, or if there is a `problem`.
        """
        self._legs, self._problem = legs, problem
        self.refresh()

    def refresh(self) -> None:
        campaign = self._desk.campaign
        has_course = bool(campaign.chart.course.points)
        cruising = campaign.at_sea and campaign.chart.at is not None and not has_course
        had_the_keyboard = self.isAncestorOf(self.window().focusWidget() or self.window())
        self._show_heading(campaign)
        self._show_news(campaign)
        self._here.setVisible(not has_course)
        if not has_course:
            self._here.display(campaign)
        self._cruising.setVisible(cruising)
        self._clear.setVisible(has_course)
        self._vote.setVisible(has_course and self._game.vote is not None)
        self._go.setVisible(has_course or cruising)
        self._go.say("Cruise" if cruising else "Sail on" if campaign.at_sea else "Set sail")
        self._sails.setVisible(days_of(campaign).lookout is not None)
        self._preview(campaign, has_course, cruising)
        if had_the_keyboard and (stage := self._next_control()) is not self._stage:
            stage.setFocus()
        self._stage = self._next_control()

    def go(self) -> None:
        """Sets sail, or with no course cruises, as one undo step."""
        stops: list[str] = []

        def play(campaign: Campaign) -> Campaign:
            passage = self._work_out(campaign)
            stops[:] = passage.stops
            return passage.campaign

        self._desk.store.apply(self._go.accessibleName(), play)
        self._stopped = self._desk.campaign, " ".join(stops)
        self._due.forget_ticks()
        self.refresh()
        open_the_fight(self._desk, days_of(self._desk.campaign).hunt)

    def put_to_the_vote(self) -> None:
        if self._game.vote:
            self._game.vote(self, self._desk)

    def _next_control(self) -> QWidget:
        """Where the keyboard goes as a voyage moves on, so that Enter never clears a course."""
        if not self._answer.isHidden():
            return self._answer
        if self._go.isHidden():
            return self._here.sail_to
        return self._go if self._go.isEnabled() else self

    def _work_out(self, campaign: Campaign) -> Passage:
        due, sails = self._due, self._sails.isChecked()
        if campaign.chart.course.points:
            return set_sail(campaign, due.ticks, due.dice_for, sails=sails)
        return cruise(campaign, self._cruise_days.value(), due.ticks, due.dice_for, sails=sails)

    def _preview(self, campaign: Campaign, has_course: bool, cruising: bool) -> None:
        course, rules, legs = campaign.chart.course, days_of(campaign), self._legs or ()
        is_found = has_course and tuple(leg.end for leg in legs) == course.points
        way = Route(course.points, legs, course.days) if is_found else None
        passage, warnings = None, []
        if has_course and not way:
            warnings.append(self._problem or "Working out the course…")
        elif (way or cruising) and not campaign.chart.gale:
            try:
                passage = self._work_out(campaign)
            except RuleError as error:
                warnings.append(str(error))
        days = days_in_all(campaign, way, passage) if way else 0
        if way:
            self._figures.display(way, passage)
            warnings += rules.warnings(campaign, days)
        self._figures.setVisible(way is not None)
        self._due.display(passage)
        self._on_the_way.setVisible(passage is not None)
        self._later.say("\n".join(_after_the_stop(campaign, passage, days)))
        self._later.setVisible(bool(self._later.text()))
        is_busy = has_course and not (way or self._problem)
        self._warning.say("\n".join(warnings), "quiet" if is_busy else "warning")
        self._warning.setVisible(bool(warnings))
        self._go.setEnabled(passage is not None)
        self.pins = list(self._pins(way, passage)) if way and passage else []
        self.pins_changed.emit()

    def _pins(self, way: Route, passage: Passage) -> Iterator[Pin]:
        """Marks the course with the day of the month on which anything falls due."""
        runs = passage.campaign.chart.track[len(self._desk.campaign.chart.track) :]
        dated = [item.event for item in self._due.items if item.ticked]
        for date in sorted({event.date for event in dated if event.date}):
            sailed = len({fix.date for fix in runs if passage.first_day < fix.date <= date})
            weighty = any(event.weighty for event in dated if event.date == date)
            yield Pin(way.sailed_by(min(sailed, way.days)), str(date.day), weighty)

    def _show_heading(self, campaign: Campaign) -> None:
        if campaign.chart.at is None:
            title, heading = "The ship", "Where is she?"
        elif points := campaign.chart.course.points:
            title = "The course"
            start = "Bound for" if campaign.at_sea else f"{campaign.place} to"
            heading = f"{start} {name_of_point(campaign, points[-1])}"
        else:
            title, heading = "At sea" if campaign.at_sea else "In port", campaign.place
        self.title.say(title)
        self._heading.say(heading)

    def _show_news(self, campaign: Campaign) -> None:
        stopped = self._stopped[1] if self._stopped and self._stopped[0] is campaign else ""
        text, verb, _ = self._waiting(campaign) or ("", "", None)
        self._news.say(stopped or text)
        self._news.setVisible(bool(stopped or text))
        self._answer.say(verb)
        self._answer.setVisible(bool(verb))
        # Or Ctrl+Return would sail on past a prize.
        restyle(self._go, "kind", "plain" if verb else "main")
        self._go.tint()

    def _waiting(self, campaign: Campaign) -> tuple[str, str, Handler] | None:
        """What the ship has stopped for, the words on its button, and what that does."""
        lookout, ride_out = days_of(campaign).lookout, self._game.ride_out_gale
        if (hunt := days_of(campaign).hunt) and (upon_us := next(hunt.actions(campaign), None)):
            text = f"The {upon_us.name} is upon us."
            return text, "To the fight", lambda: open_the_fight(self._desk, hunt)
        if campaign.chart.gale and ride_out:
            return "A gale.", "Ride it out", lambda: ride_out(self, self._desk)
        if lookout and (prize := lookout.in_sight(campaign)):
            her = Ref(RefKind.PRIZE, prize.id)
            verb = "Meet her" if prize.temperament is Temperament.WARSHIP else "Give chase"
            return hail(prize), verb, lambda: self._desk.go(her)
        return None

    def _attend(self) -> None:
        if waiting := self._waiting(self._desk.campaign):
            waiting[2]()


def _after_the_stop(campaign: Campaign, passage: Passage | None, days: int) -> Iterator[str]:
    """Says where the ship will stop short, and what is known to fall due on the rest of the way."""
    if passage and passage.stops:
        stop, arrival = passage.campaign.date, campaign.date + datetime.timedelta(days)
        yield f"She stops on {short_date(stop)}. {' '.join(passage.stops)}"
        for each in coming(passage.campaign):
            if stop < each.date <= arrival:
                yield f"Later, {short_date(each.date)}: {each.text}."
