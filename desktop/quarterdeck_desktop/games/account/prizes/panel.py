"""What the panels of this game's steps have in common."""

from typing import ClassVar

from quarterdeck_desktop.screens.wizard.panel import WizardPanel
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Item, column, fill, scrolled
from quarterdeck_desktop.widgets.text import big_figure
from quarterdeck_rules.account.plunder import Sum
from quarterdeck_rules.account.prize import Prize, Step
from quarterdeck_rules.account.steps.flow import FLOW, skip


class StepPanel(WizardPanel[Prize]):
    flow = FLOW
    step: ClassVar[Step]

    def skip(self) -> None:
        self.act(f"Skip {self.step}", skip, self.step)


class PlunderCard(Card):
    """A sum of Plunder, line by line."""

    def __init__(self, title: str, *below: Item) -> None:
        super().__init__(title, gap=6)
        self._total, self._working = big_figure(), Explanation()
        fill(self.body, self._total, (scrolled(column(self._working, STRETCH)), 1), *below)

    def display(self, plunder: Sum, unit: str = "Plunder") -> None:
        self._total.say(str(plunder.total), aside=unit)
        self._working.display(plunder.lines[:-1])
