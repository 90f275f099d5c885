"""What may come of the chosen order, as bars."""

from collections.abc import Mapping
from fractions import Fraction

from quarterdeck_desktop.screens.fight.forecaster import Forecaster, in_words
from quarterdeck_desktop.widgets.gauges import Bar, Bars
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, filling
from quarterdeck_rules.core.words import percent
from quarterdeck_rules.ship.fight.orders import Command


class Prospects(Card):
    """The exact chances of the roll that is due or, with none, the forecast of the whole fight."""

    def __init__(self, forecaster: Forecaster) -> None:
        bars = Bars(pitch=21)
        super().__init__("What the roll may do", (filling(column(bars, STRETCH)), 1))
        self._bars, self._forecaster = bars, forecaster
        self._command: Command | None = None
        forecaster.finished_one.connect(self._foretell)

    def of_the_roll(self, chances: Mapping[str, Fraction]) -> None:
        self._command = None
        self.title.say("What the roll may do")
        self._bars.display(
            [
                Bar(words, float(chance), percent(chance), colour="sea" if place else "quiet")
                for place, (words, chance) in enumerate(chances.items())
            ]
        )

    def of_the_fight(self, command: Command) -> None:
        self._command = command
        self.title.say("How the fight may end")
        self._bars.display([])
        self._foretell()

    def _foretell(self) -> None:
        if self._command and (forecast := self._forecaster.of(self._command)):
            taken, away, lost = forecast.taken, forecast.away, forecast.ship_lost
            self._bars.display(
                [
                    Bar("We take her", taken, in_words(taken)),
                    Bar("The ships part", away, in_words(away), colour="quiet"),
                    Bar("We lose our ship", lost, in_words(lost), colour="warning"),
                ]
            )
