"""The exact odds of a round, and the forecast of the whole duel."""

import random
from fractions import Fraction

from PySide6.QtCore import QElapsedTimer, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.games.duels.strip import tints
from quarterdeck_desktop.screen import GAP
from quarterdeck_desktop.widgets.gauges import Bar, Bars
from quarterdeck_desktop.widgets.layout import Card, row
from quarterdeck_desktop.widgets.text import Clipped, as_tip, small
from quarterdeck_rules.core.words import counted, figure, percent
from quarterdeck_rules.duel.forecast import Forecast
from quarterdeck_rules.duel.matchup import Matchup, reach
from quarterdeck_rules.duel.table import Side

SLICE_MS = 6
"""The forecast gives the window back this often."""
_FIT_TO_SHOW = 100
_ASSUMED = (
    "The rest of the duel is played out many times, with room to retreat, no crowd and nobody "
    "choosing to break off. The true chance is within the margin nineteen times in twenty."
)


class Odds(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._matchup: Matchup | None = None
        self._forecast: Forecast | None = None
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._work)
        self._round, self._whole = Bars(), Bars()
        self._reach, self._margin = (Clipped(tone="quiet", font=small().font()) for _ in range(2))
        whole = Card("The whole duel, simulated", self._whole, self._margin, gap=0)
        whole.setToolTip(as_tip(_ASSUMED))
        exact = Card("Exact odds, next round", self._round, self._reach, gap=0)
        self.setLayout(row((exact, 1), (whole, 1), gap=GAP))

    def display(self, matchup: Matchup, *, toss: bool = False) -> None:
        if matchup == self._matchup:
            return
        self._matchup, rows = matchup, reach(matchup.edge)
        self._round.display(_bars(matchup, matchup.odds(), "’s round", "Drawn"))
        self._reach.say(f"Rows {rows[0]} to {rows[-1]} are in reach")
        # Dice of its own, so that the forecast neither wavers nor uses up the table's luck.
        self._forecast = Forecast(matchup.duel, matchup.rules, random.Random(0), toss=toss)
        self._show(done=False)
        if self.isVisible():
            self._timer.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def _work(self) -> None:
        clock, more = QElapsedTimer(), True
        clock.start()
        while more and not clock.hasExpired(SLICE_MS):
            more = bool(self._forecast and self._forecast.work(1))
        if not more:
            self._timer.stop()
        self._show(done=not more)

    def _show(self, done: bool) -> None:
        if not (matchup := self._matchup) or not (forecast := self._forecast):
            return
        ready = done or forecast.played >= _FIT_TO_SHOW
        winners = {Side.YOU: matchup.you, Side.DRAW: None, Side.FOE: 1 - matchup.you}
        # What never came up in a simulation is only rare, and what always did is only likely.
        rare = Fraction(1, 1000)
        chances = {s: min(1 - rare, max(rare, forecast.chance(w))) for s, w in winners.items()}
        self._whole.display(_bars(matchup, chances if ready else {}, " wins", "Nobody"))
        rounds = counted(round(forecast.rounds), "round", "rounds")
        found = (
            f"±{forecast.margin} points in {figure(forecast.played)} duels · about {rounds} to go"
        )
        self._margin.say(found if ready else "Playing it out…")


def _bars(matchup: Matchup, chances: dict[Side, Fraction], theirs: str, neither: str) -> list[Bar]:
    bars = []
    for side, tint in tints(matchup.you).items():
        name, chance = matchup.duel.duellists[matchup.seat(side)].name, chances.get(side)
        label = neither if side is Side.DRAW else name + theirs
        bars.append(
            Bar(label, float(chance or 0), "" if chance is None else percent(chance), "", tint)
        )
    return bars
