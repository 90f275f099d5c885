"""What the frame asks of the game: a beginning, headline figures and a dice tray."""

import datetime
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk, ScreenId
from quarterdeck_desktop.games.squad import places
from quarterdeck_desktop.games.squad.roll_panel import RollDialog
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import date_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, grid, row
from quarterdeck_desktop.widgets.step_die import DieButton
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.moves import Move
from quarterdeck_rules.squad.characters import begin_campaign
from quarterdeck_rules.squad.checks import SANITY, roll_loose
from quarterdeck_rules.squad.dice import SIZES, Die
from quarterdeck_rules.squad.fighters import party
from quarterdeck_rules.squad.house import WITH_SANITY
from quarterdeck_rules.squad.port import in_gold

_USUAL_DATE = datetime.date(1720, 5, 1)


def gather_a_party(
    parent: QWidget, dice: Dice, campaign_id: str, on_begun: Callable[[Campaign], object]
) -> None:
    name = text_field("The campaign’s name").display("Freeport Squad")
    place, date = text_field("Place").display("Freeport"), date_field("Date").display(_USUAL_DATE)
    sanity = Tick(WITH_SANITY)

    def begin() -> None:
        facts = (name.value(), date.value(), place.value(), sanity.isChecked())
        on_begun(begin_campaign(campaign_id, *facts))

    Dialog(parent, "Gather a party", "Begin", begin, 480).present(
        grid(("Name", name), ("Place", place), ("Date", date), ("", sanity)),
        note("The characters come next. Freeport Squad is a game by John Powell."),
        focus=name,
    )


class Figures(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._adventure = Button("", lambda: desk.go(places.PORT), kind="bare")
        self._gold = Button("", lambda: desk.go(ScreenId.LEDGER), kind="bare")
        self.setLayout(row(self._adventure, self._gold, gap=14))
        desk.store.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        campaign, squad = self._desk.campaign, self._desk.campaign.squad
        between = squad.between_adventures
        self._adventure.say("Between adventures" if between else f"Adventure {squad.adventure}")
        gold = sum(map(campaign.balance, (CHEST, *(who.id for who in party(campaign)))))
        self._gold.say(f"{in_gold(gold)} in all")


def dice_tray(parent: QWidget, desk: Desk) -> None:
    def move(sides: int) -> Move[Campaign]:
        return partial(roll_loose, what="A loose die", die=Die(sides, ()))

    def roll(sides: int) -> None:
        dialog.panel.ask("Log a roll", move(sides), sides)
        dialog.panel.roll()

    sizes = (*SIZES, SANITY.sides)
    dice = [DieButton(f"Roll a d{n}", partial(roll, n), 52).display(n) for n in sizes]
    dialog = RollDialog(parent, desk, "Dice", row(*dice, STRETCH), height=190)
    dialog.begin(move(6))
