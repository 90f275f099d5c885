"""A thread's clock, and the day that it falls due."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.art.medallion import paint_clock
from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button, IconButton, Stepper, Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import date_field
from quarterdeck_desktop.widgets.layout import STRETCH, boxed, column, fill, row
from quarterdeck_desktop.widgets.page_cards import PageCard
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.core.notebook import MOST_SEGMENTS, Clock, Page, PageKind
from quarterdeck_rules.core.words import counted, long_date
from quarterdeck_rules.shared.notebook.pages import fill_clock, resize_clock

_SIZES = {0: "No clock"} | {n: f"A clock of {n}" for n in range(2, MOST_SEGMENTS + 1)}


class _Dial(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.clock = Clock()
        self.setFixedSize(px(84), px(84))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_clock(painter, QRectF(self.rect()), self.clock.filled, self.clock.segments)


class ThreadCard(PageCard):
    kinds = (PageKind.THREAD,)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "How it stands")
        self._size = Choice[int]("Clock", _SIZES, self._resize)
        self._dial, self._filled = _Dial(), Stepper("the clock", self._fill, width=56)
        self._seen = Tick("The players see it", self._set_seen)
        beside = column(STRETCH, row(self._filled, STRETCH), self._seen, STRETCH)
        self._clock = boxed(row(self._dial, (beside, 1), gap=14))
        self._due, self._when = Button("", self._ask_for_a_date, "calendar-days"), note()
        self._undate = IconButton("Take the date off", partial(self.edit, "Undate", due=None), "x")
        self._settled = Tick("It is settled", lambda on: self.edit("Settle a thread", done=on))
        dated = row((self._due, 1), self._undate, gap=2)
        fill(self.body, self._size, self._clock, dated, self._when, self._settled)
        self.body.setSpacing(px(8))

    def display(self, page: Page) -> None:
        self._size.display(page.clock.segments if page.clock else 0)
        self._clock.setVisible(bool(page.clock))
        if clock := page.clock:
            self._dial.clock = clock
            self._dial.update()
            self._filled.display(clock.filled, 0, clock.segments, str(clock))
            self._seen.setChecked(clock.known)
        self._due.say(f"Due {long_date(page.due)}" if page.due else "Give it a date")
        self._undate.setVisible(bool(page.due))
        self._when.setVisible(bool(page.due) and not page.done)
        if page.due and (days := (page.due - self.desk.campaign.date).days) > 0:
            self._when.say(f"In {counted(days, 'day')}. Time stops there.", "quiet")
        else:
            self._when.say("It has fallen due.", "warning")
        self._settled.setChecked(page.done)

    def _resize(self, segments: int) -> None:
        self.desk.store.apply("Change a clock", resize_clock, self.page_id, segments)

    def _fill(self, step: int) -> None:
        self.desk.store.apply("Move a clock", fill_clock, self.page_id, step)

    def _set_seen(self, seen: bool) -> None:
        self.edit("Change a clock", clock=(self.page.clock or Clock()).changed(known=seen))

    def _ask_for_a_date(self) -> None:
        day = date_field("Date").display(self.page.due or self.desk.campaign.date)
        Dialog(
            self,
            "When does it fall due?",
            "Set it",
            lambda: self.edit("Set a date", due=day.value()),
        ).present(day, note("The Table tells you on the day. The players never see it."), focus=day)
