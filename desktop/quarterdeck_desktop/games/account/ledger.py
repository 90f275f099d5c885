"""The Ledger: every movement of Booty, and beside it the account of Plunder."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.screens.ledger import Entries, make_an_entry
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, row, scrolled
from quarterdeck_desktop.widgets.text import big_figure
from quarterdeck_rules.account.books import BOOKS, characters, explain_plunder
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.ledger import CHEST, balances
from quarterdeck_rules.core.words import counted, figure


class LedgerScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._entries, self._chest = Entries(desk, BOOKS), big_figure()
        self._pockets, self._plunder = Explanation(), Explanation()
        booty = Card("The chest", self._chest, scrolled(column(self._pockets, STRETCH)))
        self._hold = Card("Plunder", scrolled(column(self._plunder, STRETCH)))
        enter = Button("Make an entry", lambda: make_an_entry(self, desk, BOOKS), "plus", "main")
        beside = column((booty, 1), (self._hold, 1), gap=GAP)
        self.arrange([enter], row((self._entries, 2), (beside, 1), gap=GAP))

    def refresh(self, campaign: Campaign) -> None:
        held = balances(campaign.ledger)
        self.title.say("Ledger", aside=counted(len(campaign.ledger), "entry", "entries"))
        self._entries.refresh()
        self._chest.say(figure(held[CHEST]), aside="Booty")
        self._pockets.display(
            Line(label=person.name, amount=figure(held[person.id]))
            for person in characters(campaign)
        )
        self._hold.aside.say(f"{campaign.account.plunder or 'None'} in hand")
        self._plunder.display(explain_plunder(campaign))
