"""Finding the way along the saved course, off the window's thread."""

import datetime
from concurrent.futures import Future, ThreadPoolExecutor, wait

from PySide6.QtCore import QObject, QTimer, Signal

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.chart.passages import Passage
from quarterdeck_rules.chart.waters import Waters
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.passing import days_of
from quarterdeck_rules.shared.waters import waters

_NAVIGATOR = ThreadPoolExecutor(1, "navigator")
_AT_ONCE = 0.004
"""Seconds to wait for an answer. One that has been found before comes in time, with no flicker."""

_Question = tuple[Waters, tuple[Point, ...], datetime.date, int]


class Plotter(QObject):
    """Keeps the legs of a course, or the reason that it cannot be sailed."""

    answered = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.legs: tuple[Passage, ...] | None = None
        self.problem = ""
        self._asked: _Question | None = None
        self._answer: Future[tuple[Passage, ...]] | None = None
        self._poll = QTimer(self, interval=10)
        self._poll.timeout.connect(self._look)

    @property
    def busy(self) -> bool:
        return self._answer is not None

    def plot(self, campaign: Campaign) -> None:
        """Begins on the campaign's course, unless that is the one in hand."""
        at, points, asked = campaign.chart.at, campaign.chart.course.points, None
        if at and points:
            speed = days_of(campaign).speed(campaign)
            asked = waters(campaign), (at, *points), campaign.date, speed
        if asked != self._asked:
            if self._answer:
                self._answer.cancel()
            self._asked, self.legs, self.problem = asked, None, ""
            self._answer = _NAVIGATOR.submit(Waters.course, *asked) if asked else None
            self._poll.start()
            self._collect(_AT_ONCE)

    def _look(self) -> None:
        if self._collect(0):
            self.answered.emit()

    def _collect(self, patience: float) -> bool:
        answer = self._answer
        if answer and not wait([answer], patience).done:
            return False
        self._poll.stop()
        self._answer = None
        try:
            self.legs = answer.result() if answer else None
        except RuleError as error:
            self.problem = str(error)
        return True
