"""What the frame asks of a main game: a beginning, and its headline figures."""

import datetime
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.miniatures import places
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import date_field, text_field
from quarterdeck_desktop.widgets.layout import grid
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.miniatures.main_game import begin_campaign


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
