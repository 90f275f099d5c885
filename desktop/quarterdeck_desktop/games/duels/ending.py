"""After the last round: what follows from the duel, and the sleep that ends its effects."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.duels.ticked import ticked_list
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, fill, row, scrolled
from quarterdeck_desktop.widgets.text import Label, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.duel.aftermath import consequences, settle
from quarterdeck_rules.duel.known import sleepers
from quarterdeck_rules.duel.state import Duel
from quarterdeck_rules.duel.topics import Topic
from quarterdeck_rules.duel.wording import outcome
from quarterdeck_rules.games import main_game


class Ending(Card):
    topic = Topic.END

    def __init__(self, desk: Desk) -> None:
        super().__init__("What follows")
        self._desk, self._list = desk, Consequences[Campaign]()
        self._outcome, self._advice = Label(font=serif(px(26), bold=True), wrap=True), note()
        close = Button("Settle the duel", self._settle, kind="main")
        page = column(self._outcome, self._advice, self._list, STRETCH, gap=10)
        fill(self.body, (scrolled(page), 1), row(STRETCH, close))

    def display(self, duel: Duel) -> None:
        proposals = list(consequences(self._desk.campaign, main_game(self._desk.campaign).fates))
        self._outcome.say(outcome(duel))
        self._list.propose(proposals)
        ticked = "Only what is ticked will happen."
        self._advice.say(ticked if proposals else "It leaves no mark but a line in the log.")

    def forget_ticks(self) -> None:
        self._list.propose(())

    def _settle(self) -> None:
        self._desk.store.apply("Settle the duel", settle, self._list.carry_out)


def offer_sleep(parent: QWidget, desk: Desk) -> None:
    rested, names = ticked_list(list(sleepers(desk.campaign)))
    sleep = partial(desk.store.apply, "Sleep", rested.carry_out)
    Dialog(
        parent, "Four hours’ sleep", "Let them sleep", sleep, width=560, topic=Topic.END
    ).present(note("Tick those who sleep for four hours unbroken. All this then wears off."), names)
