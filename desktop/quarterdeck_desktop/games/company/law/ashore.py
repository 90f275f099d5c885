"""The Ashore screen: Bases, the navy, and a commission."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.widgets.buttons import Button, IconButton, menu_button
from quarterdeck_desktop.widgets.choices import OpenChoice
from quarterdeck_desktop.widgets.dialogs import Dialog, ask_text
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, boxed, column, filling, row
from quarterdeck_desktop.widgets.text import Clipped, Label, note, strong
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.infamy import NAVY_STIRS_AT
from quarterdeck_rules.company.law import commission, navy
from quarterdeck_rules.company.state import Base, Pursuit
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.words import long_date, short_date


class AshoreScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        apply = self.store.apply
        self._bases, self._pursuits = (
            Repeater(self._base_row, gap=0),
            Repeater(self._pursuit_row, gap=0),
        )
        self._no_base = note("A Base buys our goods, gives us water and asks nothing.")
        self._navy, self._commission = note(), Label(wrap=True)
        self._take = Button("Take a commission", self.take_commission)
        self._lapse = Button(
            "Let it lapse", partial(apply, "Let the commission lapse", commission.let_it_lapse)
        )
        warships = [
            (ship, partial(apply, "Send a warship", navy.pursue, ship)) for ship in navy.WARSHIPS
        ]
        self._send = menu_button("Spend a Peril Point to send", lambda: warships)
        bases = Card("Bases", (filling(column(self._bases, self._no_base, STRETCH)), 1))
        bases.head.addWidget(IconButton("Add a Base", self._add_base, "plus"))
        hunt = Card(
            "The navy",
            (filling(column(self._pursuits, self._navy, STRETCH)), 1),
            row(self._send, STRETCH),
        )
        letter = Card(
            "Letter of marque",
            self._commission,
            row(self._take, self._lapse, STRETCH),
            topic=Topic.TRIALS,
        )
        self.arrange(
            [
                Button("Who may do what", self._show_authorities),
            ],
            column((bases, 1), (hunt, 1), letter, gap=GAP),
        )

    def refresh(self, campaign: Campaign) -> None:
        self.title.say("Ashore")
        self._no_base.setVisible(not self._bases.sync(campaign.company.bases))
        self._navy.setVisible(not self._pursuits.sync(campaign.company.pursuits))
        may_sail = navy.navy_may_sail(campaign)
        self._navy.say(
            "Nobody is after us yet."
            if may_sail
            else f"It stirs when anyone has Infamy {NAVY_STIRS_AT}."
        )
        self._send.setVisible(may_sail)
        if held := commission.commission_held(campaign):
            self._commission.say(
                f"Against the {held.enemy}, since {long_date(held.date)}.", "plain"
            )
        else:
            self._commission.say("None, so every prize is piracy.", "quiet")
        self._take.setVisible(not held)
        self._lapse.setVisible(bool(held))

    def _base_row(self, base: Base) -> QWidget:
        lose = partial(self.store.apply, "Lose a Base", navy.lose_base, base)
        return boxed(row((Clipped(base.port), 1), IconButton(f"Give up {base.port}", lose, "x")))

    def _pursuit_row(self, pursuit: Pursuit) -> QWidget:
        end = partial(self.store.apply, "End a pursuit", navy.call_off, pursuit)
        text = Clipped(f"Hunted by {pursuit.warship} since {short_date(pursuit.since)}", "warning")
        return boxed(row((text, 1), IconButton(f"Shake off {pursuit.warship}", end, "x")))

    def _add_base(self) -> None:
        def add(port: str) -> None:
            self.store.apply("Add a Base", navy.make_base, port)

        ask_text(self, "Which port?", "Make it a Base", add, self.desk.campaign.place)

    def take_commission(self) -> None:
        enemy = OpenChoice(
            "The enemy", dict.fromkeys(self.desk.campaign.rules.company.ports.values())
        ).display("Spanish")

        def take() -> None:
            self.store.apply("Take a commission", commission.take_commission, enemy.value())

        terms = note(
            f"The chest posts a bond of {tables().bond_pieces:,} pieces. It is returned "
            "when the commission lapses, and lost if we take any other flag."
        )
        Dialog(self, "A letter of marque", "Post the bond", take, topic=Topic.TRIALS).present(
            row("Against the", (enemy, 1)), terms, focus=enemy
        )

    def _show_authorities(self) -> None:
        powers = (
            column(strong(who), note(what), gap=0) for who, what in tables().authorities.items()
        )
        Dialog(self, "Who may do what", width=720, topic=Topic.TRIALS).present(*powers)
