"""Loose d6, for the rulebook's own rolls."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.check_frame import DiceRow
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import STRETCH, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.miniatures.main_game import throw_d6

MOST_DICE = 10


def dice_tray(parent: QWidget, desk: Desk) -> None:
    thrown = DiceRow(46, gap=6)

    def roll(count: int) -> None:
        desk.store.apply("Log a roll", throw_d6, count, desk.dice)
        faces = desk.campaign.log[-1].lines[0].faces
        thrown.show_dice(faces)
        thrown.setAccessibleName(f"The dice show {', '.join(face for _, face in faces)}")

    buttons = [Button(str(count), partial(roll, count)) for count in range(1, MOST_DICE + 1)]
    for count, button in enumerate(buttons, 1):
        button.setAccessibleName(f"Roll {counted(count, 'die', 'dice')}")
    Dialog(parent, "Dice", width=580).present(
        note("How many d6? Each throw goes in the log."),
        row(*buttons, STRETCH),
        thrown,
        focus=buttons[0],
    )
