"""The move panel as this game has it, with rows for a step die and a handful of them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import Item, column, row
from quarterdeck_desktop.widgets.moves.panel import MoveDialog, PanelStyle
from quarterdeck_desktop.widgets.moves.rows import FigureRow, Say, TypedRow
from quarterdeck_desktop.widgets.step_die import DieButton
from quarterdeck_desktop.widgets.text import Clipped, small, strong
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.moves import Move, Step
from quarterdeck_rules.squad.public_dice import public_throw
from quarterdeck_rules.squad.rolls import Handful, Throw
from quarterdeck_rules.squad.scenes import battle_scene


class _ThrowRow(FigureRow):
    def __init__(self, throw: Throw, say: Say, dice: Dice) -> None:
        super().__init__(throw.label, say, f"d{throw.die.sides}")
        self._sides = throw.die.sides
        self._die = DieButton(f"Throw {throw.label}", lambda: say(throw.thrown(dice)))
        self._die.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(self._die, (_reasons(throw), 1), self.field))

    def display(self, step: Step) -> None:
        super().display(step)
        self._die.display(self._sides, step.answer)


class _HandfulRow(TypedRow):
    def __init__(self, handful: Handful, say: Say, dice: Dice) -> None:
        sides = handful.die.sides
        super().__init__(handful.label, say, f"{handful.count}d{sides}: each face, in order", 0)
        die = DieButton(f"Throw {handful.label}", lambda: say(handful.thrown(dice))).display(sides)
        die.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(die, (column(_reasons(handful), self.field, gap=4), 1)))


def _reasons(roll: Throw | Handful) -> QLayout:
    heading = row((Clipped(roll.label, font=strong().font()), 1), small(roll.odds))
    return column(heading, Explanation(compact=True).display(roll.die.why), gap=0)


STEP_DICE = PanelStyle(
    {Throw: _ThrowRow, Handful: _HandfulRow}, public_throw=public_throw, scene=battle_scene
)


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
