"""Working out forecasts in the window's idle moments."""

import random
from collections.abc import Iterable
from fractions import Fraction
from functools import partial
from typing import Any

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import column
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.words import percent
from quarterdeck_rules.shared.sea_fight.arena import Arena
from quarterdeck_rules.ship.fight.forecast import Forecast, QuickLuck, margin
from quarterdeck_rules.ship.fight.orders import Command
from quarterdeck_rules.ship.fight.plans import Plan, close_in, guns_first, plan_after
from quarterdeck_rules.ship.prize import AnyPrize

FIGHTS = 400
MARGIN = f"±{margin(FIGHTS) * 100:.0f}"
METHOD = (
    f"Each forecast plays the rest of the fight {FIGHTS} times by the same rules, starting with "
    f"that order and going on in its spirit. It is right to {MARGIN} points, 19 times in 20. "
    "The players never see it."
)
_SLICE_MS = 6
_SEED = 1718


def in_words(chance: float) -> str:
    """Words a simulated chance, which can never be known to be nothing or certain."""
    return percent(Fraction(min(0.99, max(0.01, chance))))


class Forecaster(QObject):
    """Plays a few milliseconds of fights at a time, so that no click or key has to wait.

    It has dice of its own, and the same fight always gets the same forecast.
    """

    finished_one = Signal()

    def __init__(self, parent: QObject, arena: Arena[Any]) -> None:
        super().__init__(parent)
        self._arena = arena
        self._about: tuple[Campaign, AnyPrize] | None = None
        self._forecasts: dict[Command | Plan, Forecast] = {}
        self._wanted: list[Forecast] = []
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._work)

    def ask(self, campaign: Campaign, prize: AnyPrize, wanted: Iterable[Command | Plan]) -> None:
        """Starts on these, in order. What is already known of the same campaign is kept."""
        if not self._about or self._about[0] is not campaign or self._about[1] is not prize:
            self._about, self._forecasts = (campaign, prize), {}
        battle, chances = self._arena.battle(campaign, prize), self._arena.chances
        self._wanted = []
        for each in wanted:
            if each not in self._forecasts:
                luck = QuickLuck(partial(chances, campaign, prize), random.Random(_SEED))
                plan, first = (
                    (plan_after(each), each) if isinstance(each, Command) else (each, None)
                )
                self._forecasts[each] = Forecast(battle, plan, luck, first, prize.fight.her_order)
            self._wanted.append(self._forecasts[each])
        self._timer.start()

    def of(self, wanted: Command | Plan) -> Forecast | None:
        """Gives a forecast, once it is finished."""
        forecast = self._forecasts.get(wanted)
        return forecast if forecast and forecast.fights >= FIGHTS else None

    def _work(self) -> None:
        if not (forecast := next((each for each in self._wanted if each.fights < FIGHTS), None)):
            self._timer.stop()
            return
        clock = QElapsedTimer()
        clock.start()
        while forecast.fights < FIGHTS and clock.elapsed() < _SLICE_MS:
            forecast.play(1)
        if forecast.fights >= FIGHTS:
            self.finished_one.emit()


class AttackForecast(QWidget):
    """The chances of an attack, for the GM to know before it is decided on."""

    _PLANS = (("Close and board", close_in), ("Guns first", guns_first))

    def __init__(self, arena: Arena[Any]) -> None:
        super().__init__()
        self._lines, self._forecaster = Explanation(compact=True), Forecaster(self, arena)
        self._forecaster.finished_one.connect(self._show)
        self.setLayout(column(self._lines))

    def display(self, campaign: Campaign, prize: AnyPrize) -> None:
        self._forecaster.ask(campaign, prize, [plan for _, plan in self._PLANS])
        self._show()

    def _show(self) -> None:
        lines = []
        for label, plan in self._PLANS:
            words = "Working it out"
            if forecast := self._forecaster.of(plan):
                words = f"Take her {in_words(forecast.taken)} {MARGIN}, {forecast.hurt:.0f} hurt"
            lines.append(Line(label=label, amount=words, secret=True))
        self._lines.display(lines)
