"""The Ledger, in gold."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screen import Screen
from quarterdeck_desktop.screens.ledger import Entries, make_an_entry
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.squad.port import BOOKS, in_gold


class GoldLedger(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._entries = Entries(desk, BOOKS)
        entry = Button("Make an entry", lambda: make_an_entry(self, desk, BOOKS), "plus", "main")
        self.arrange([entry], self._entries)

    def refresh(self, campaign: Campaign) -> None:
        self.title.say("Ledger", aside=f"{in_gold(campaign.balance(CHEST))} in the party’s chest")
        self._entries.refresh()
