"""The move panel as this game has it, with a row for the throw of a step die."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import Item, column, row
from quarterdeck_desktop.widgets.moves.panel import MoveDialog, PanelStyle
from quarterdeck_desktop.widgets.moves.rows import FigureRow, Say
from quarterdeck_desktop.widgets.step_die import DieButton
from quarterdeck_desktop.widgets.text import Clipped, small, strong
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.moves import Move, Step
from quarterdeck_rules.squad.rolls import Throw


class _ThrowRow(FigureRow):
    def __init__(self, throw: Throw, say: Say, dice: Dice) -> None:
        super().__init__(throw.label, say, f"d{throw.die.sides}")
        self._sides = throw.die.sides
        self._die = DieButton(f"Throw {throw.label}", lambda: say(throw.thrown(dice)))
        self._die.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        heading = row((Clipped(throw.label, font=strong().font()), 1), small(throw.odds))
        why = Explanation(compact=True).display(throw.die.why)
        self.setLayout(row(self._die, (column(heading, why, gap=0), 1), self.field))

    def display(self, step: Step) -> None:
        super().display(step)
        self._die.display(self._sides, step.answer)


STEP_DICE = PanelStyle({Throw: _ThrowRow})


class RollDialog(MoveDialog):
    def __init__(
        self, parent: QWidget, desk: Desk, title: str, *above: Item, height: int = 340
    ) -> None:
        super().__init__(parent, desk, title, STEP_DICE, 780, height)
        self._above = above

    def begin(self, move: Move[Campaign]) -> None:
        self.panel.ask(self.windowTitle(), move)
        self.present(*self._above, self.panel, focus=self.panel.roll_button)


def roll_for(parent: QWidget, desk: Desk, title: str, move: Move[Campaign]) -> None:
    RollDialog(parent, desk, title).begin(move)
