"""What the frame asks of a main game: a beginning, headline figures and a dice tray."""

import datetime
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.art.dice import paint_die
from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.miniatures import places
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import date_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, grid, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.miniatures.main_game import begin_campaign, throw_d6

MOST_DICE = 10


def begin(parent: QWidget, campaign_id: str, on_begun: Callable[[Campaign], object]) -> None:
    name = text_field("The campaign’s name").display("Pieces of Eight")
    place = text_field("Place").display("Tortuga")
    date = date_field("Date").display(datetime.date(1720, 5, 1))

    def hand_over() -> None:
        on_begun(begin_campaign(campaign_id, name.value(), date.value(), place.value()))

    Dialog(parent, "Fight with miniatures", "Begin", hand_over, 480).present(
        grid(("Name", name), ("Place", place), ("Date", date)),
        note("You need the Pieces of Eight rulebook. The first fight is set out next."),
        focus=name,
    )


class TurnButton(Button):
    def __init__(self, desk: Desk) -> None:
        super().__init__("", partial(desk.go, places.MINIATURES), kind="bare")
        self._desk = desk
        desk.store.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        fight = self._desk.campaign.miniatures.fight
        self.say(f"Turn {fight.turn}" if fight else "Between fights")


class _Thrown(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._faces: tuple[tuple[str, str], ...] = ()
        self.setFixedHeight(px(48))

    def display(self, faces: tuple[tuple[str, str], ...]) -> None:
        self._faces = faces
        self.setAccessibleName(f"The dice show {', '.join(face for _, face in faces)}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for index, (kind, face) in enumerate(self._faces):
                paint_die(painter, QRectF(index * px(52), 0, px(46), px(46)), kind, face)


def dice_tray(parent: QWidget, desk: Desk) -> None:
    thrown = _Thrown()

    def roll(count: int) -> None:
        desk.store.apply("Log a roll", throw_d6, count, desk.dice)
        thrown.display(desk.campaign.log[-1].lines[0].faces)

    buttons = [Button(str(count), partial(roll, count)) for count in range(1, MOST_DICE + 1)]
    for count, button in enumerate(buttons, 1):
        button.setAccessibleName(f"Roll {counted(count, 'die', 'dice')}")
    Dialog(parent, "Dice", width=580).present(
        note("How many d6? Each throw goes in the log."),
        row(*buttons, STRETCH),
        thrown,
        focus=buttons[0],
    )
