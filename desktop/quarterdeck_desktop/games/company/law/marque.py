"""The letter of marque, and who has what power at law."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.choices import OpenChoice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import Card, column, row
from quarterdeck_desktop.widgets.text import Label, note, strong
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.law import commission
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.words import long_date


class Marque(Card):
    topic = Topic.TRIALS

    def __init__(self, desk: Desk) -> None:
        lapse = partial(desk.store.apply, "Let the commission lapse", commission.let_it_lapse)
        self._held = Label(wrap=True)
        self._take = Button("Take a commission", lambda: take_a_commission(self, desk))
        self._lapse = Button("Let it lapse", lapse)
        super().__init__("Letter of marque", row((self._held, 1), self._take, self._lapse))

    def display(self, campaign: Campaign) -> None:
        if held := commission.commission_held(campaign):
            self._held.say(f"Against the {held.enemy}, since {long_date(held.date)}.", "plain")
        else:
            self._held.say("None, so every prize is piracy.", "quiet")
        self._take.setVisible(not held)
        self._lapse.setVisible(bool(held))


def take_a_commission(parent: QWidget, desk: Desk) -> None:
    flags = dict.fromkeys(desk.campaign.rules.company.ports.values())
    enemy = OpenChoice("The enemy", flags).display("Spanish")

    def take() -> None:
        desk.store.apply("Take a commission", commission.take_commission, enemy.value())

    terms = note(
        f"The chest posts a bond of {tables().bond_pieces:,} pieces. It is returned "
        "when the commission lapses, and lost if we take any other flag."
    )
    Dialog(parent, "A letter of marque", "Post the bond", take, topic=Topic.TRIALS).present(
        row("Against the", (enemy, 1)), terms, focus=enemy
    )


def show_the_authorities(parent: QWidget) -> None:
    powers = (column(strong(who), note(what), gap=0) for who, what in tables().authorities.items())
    Dialog(parent, "Who may do what", width=720, topic=Topic.TRIALS).present(*powers)
