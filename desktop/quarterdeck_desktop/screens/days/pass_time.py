"""Pass time: every consequence is listed before any of it happens."""

import datetime

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.days.due_list import DueList
from quarterdeck_desktop.screens.navy.due import open_the_fight
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import date_field, number_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, column, grid, row, scrolled
from quarterdeck_desktop.widgets.options import Options
from quarterdeck_desktop.widgets.progress import Progress
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.state import MOST_DAYS
from quarterdeck_rules.core.diary import Food, Living, Plan
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted, long_date
from quarterdeck_rules.passing import days_of, pass_time
from quarterdeck_rules.shared.days.passage import Passage
from quarterdeck_rules.shared.days.passing import differences
from quarterdeck_rules.shared.days.topics import Topic

A_WEEK = 7


class PassTime(Dialog):
    topic = Topic.DAYS

    def __init__(self, parent: QWidget, desk: Desk, days: int | None = None) -> None:
        """With `days` it offers that many, in place of any plan that was cut short."""
        super().__init__(parent, "Pass time", "Pass the time", self._apply, width=1080)
        campaign, self._desk = desk.campaign, desk
        self._rules = rules = days_of(campaign)
        plan = campaign.diary.plan
        if days or not plan or plan.until <= campaign.date:
            living = Living.AT_SEA if campaign.at_sea else rules.livings[1]
            until = campaign.date + datetime.timedelta(
                min(days or A_WEEK, (datetime.date.max - campaign.date).days)
            )
            plan = Plan(until=until, living=living, food=_usual_food(living), place=campaign.place)
        self._days = number_field("Days", 1, MOST_DAYS).display((plan.until - campaign.date).days)
        self._until = date_field("Until").display(plan.until)
        self._place = text_field("Place").display(plan.place)
        self._sea = Tick("With weather, and sails to sight", lambda _: self._show())
        self._sea.setChecked(plan.weather)
        self._food = Choice("Food", Food, lambda _: self._show()).display(plan.food)
        self._ways = Options(rules.livings, self._live)
        self._ways.display(plan.living)
        self._list, self._after = DueList(desk.dice), Explanation(compact=True)
        self._stop = Label(tone="warning", wrap=True)
        self._unfold = Tick("List repeats one by one", lambda _: self._show())
        self._list.changed.connect(self._show)
        self._days.textEdited.connect(self._days_typed)
        self._until.textEdited.connect(self._date_typed)
        form = grid(
            ("Days", row(self._days, "until", self._until)),
            *([] if campaign.chart.at else [("Place", self._place)]),
            *([("Food", self._food)] if rules.counts_food else []),
        )
        left = column(
            Card("", form, self._ways, self._sea),
            (Card("How things will stand", scrolled(column(self._after, STRETCH))), 1),
            gap=12,
        )
        events = Card(
            "What will happen",
            (scrolled(column(self._list, STRETCH)), 1),
            self._stop,
            self._unfold,
        )
        events.aside.say("untick whatever should not")
        events.setFixedSize(px(600), px(470))
        standing = boxed(left)
        standing.setFixedSize(px(424), px(470))
        self.main.setMinimumWidth(px(150))
        self._show()
        self.present(row(standing, events, gap=12), focus=self._days)

    def _work_out(self, campaign: Campaign) -> Passage:
        living = self._ways.value or Living.AT_SEA
        place = self._place.value() or campaign.place
        plan = Plan(until=self._until.value(), living=living, food=self._food.value(), place=place)
        plan = plan.changed(weather=self._sea.isChecked(), sails=self._sea.isChecked())
        due = self._list
        with Progress(self, "Working out the days") as progress:
            return pass_time(campaign, plan, due.ticks, due.dice_for, progress.reached)

    def _show(self) -> None:
        has_weather = bool(self._rules.lookout and self._desk.campaign.chart.at)
        self._sea.setVisible(has_weather and self._ways.value is Living.AT_SEA)
        try:
            passage = self._work_out(self._desk.campaign)
        except RuleError as error:
            self._stop.say(str(error))
            self._list.display(None)
            self._after.display(())
            return
        self._list.display(passage, fold=not self._unfold.isChecked())
        before, after = self._desk.campaign, passage.campaign
        self._after.display(differences(before, after, self._rules))
        self._stop.say(
            f"Time stops on {long_date(after.date)}. {' '.join(passage.stops)}"
            if passage.stops
            else ""
        )
        self.main.say(f"Pass {counted((after.date - before.date).days, 'day')}")

    def _live(self) -> None:
        self._food.display(_usual_food(self._ways.value))
        self._show()

    def _days_typed(self) -> None:
        try:
            self._until.display(self._desk.campaign.date + datetime.timedelta(self._days.value()))
        except (RuleError, OverflowError):
            self._until.clear()
            self._stop.say(f"Type a whole number of days, from 1 to {MOST_DAYS:,}.")
        else:
            self._show()

    def _date_typed(self) -> None:
        try:
            self._days.display((self._until.value() - self._desk.campaign.date).days)
        except RuleError:
            self._days.clear()
        self._show()

    def _apply(self) -> None:
        self._desk.store.apply(self.main.accessibleName(), lambda c: self._work_out(c).campaign)
        open_the_fight(self._desk, self._rules.hunt)


def _usual_food(living: Living | None) -> Food:
    return Food.SALT if living is Living.AT_SEA else Food.GREENS
