"""Beside an encounter in every game: the button that starts it, and its treasure."""

from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.notebook.starting import offer_to_start
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.fields import Field
from quarterdeck_desktop.widgets.layout import fill, row
from quarterdeck_desktop.widgets.page_cards import PageCard
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.games import main_game
from quarterdeck_rules.shared.bookkeeping import Books
from quarterdeck_rules.shared.notebook.encounters import hand_over_treasure
from quarterdeck_rules.shared.notebook.topics import Topic


class StartCard(PageCard):
    kinds, topic = (PageKind.ENCOUNTER,), Topic.ENCOUNTERS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "When its time comes")
        self._start = Button("Start the encounter", self._offer, "swords")
        again = partial(self.edit, "Make an encounter ready", done=False)
        self._again = Button("Make it ready again", again, "refresh-cw")
        fill(self.body, self._start, self._again)

    def display(self, page: Page) -> None:
        self.aside.say("started" if page.done else "ready")
        self._start.setVisible(not page.done)
        self._again.setVisible(page.done)

    def _offer(self) -> None:
        offer_to_start(self, self.desk, self.page_id)


class TreasureCard(PageCard):
    kinds = (PageKind.ENCOUNTER,)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Treasure")
        books = main_game(desk.campaign).books
        assert books, "Only a game with money has this card."
        self._amount = Field[int]("Treasure", books.read, books.figure, self._set, width=96)
        self._give = Button("Put it in the chest", partial(self._hand_over, books), kind="link")
        self.aside.say(books.unit.lower())
        fill(self.body, row(self._amount, (self._give, 1)))

    def display(self, page: Page) -> None:
        self._amount.display(page.treasure)
        self._give.setEnabled(bool(page.treasure))

    def _set(self, amount: int) -> None:
        self.edit("Change the treasure", treasure=amount)

    def _hand_over(self, books: Books) -> None:
        self.desk.store.apply("Hand over the treasure", hand_over_treasure, books, self.page_id)
