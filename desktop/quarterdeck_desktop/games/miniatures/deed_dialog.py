"""The move panel as this game has it: in a dialog, with a row for a roll of d6."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import IconButton
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.layout import column, row
from quarterdeck_desktop.widgets.moves.panel import MoveDialog, PanelStyle
from quarterdeck_desktop.widgets.moves.rows import FigureRow, Say
from quarterdeck_desktop.widgets.text import Clipped, small
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.moves import play
from quarterdeck_rules.miniatures import books
from quarterdeck_rules.miniatures.public_dice import public_throw
from quarterdeck_rules.miniatures.reckoning import D6Roll, Deed
from quarterdeck_rules.miniatures.scenes import fight_scene

SHORT, MIDDLING, TALL = 270, 400, 500


class _D6Row(FigureRow):
    def __init__(self, roll: D6Roll, say: Say, dice: Dice) -> None:
        super().__init__(roll.label, say, f"{roll.dice if roll.dice > 1 else ''}d6")
        odds = small(" · ".join(band.replace(" ", "\u00a0") for band in roll.odds))
        odds.setWordWrap(True)
        roller = IconButton(f"Roll {roll.label}", lambda: say(roll.thrown(dice)), "dices", "plain")
        top = row((Clipped(roll.label), 1), Chip(roll.source, roll.topic or ""), roller, self.field)
        self.setLayout(column(top, odds, gap=0))


def open_deed(
    parent: QWidget,
    desk: Desk,
    title: str,
    verb: str,
    deed: Deed,
    height: int = SHORT,
    working: str = PanelStyle.working,
) -> None:
    """Opens the dialog for a deed. What cannot be done at all is refused without one."""
    move = books.as_move(deed)
    if not (played := play(desk.campaign, move, {})).outcome:
        raise RuleError(played.refusal)
    style = PanelStyle(
        {D6Roll: _D6Row},
        verb,
        working,
        one_by_one=True,
        on_cards=True,
        public_throw=public_throw,
        scene=fight_scene,
    )
    dialog = MoveDialog(parent, desk, title, style, 940, height)
    dialog.panel.ask(verb, move)
    dialog.present(dialog.panel, focus=dialog.panel.first_control)
