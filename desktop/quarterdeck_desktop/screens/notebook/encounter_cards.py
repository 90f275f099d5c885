"""Beside an encounter in every game: the button that starts it, and its treasure."""

from functools import partial
from typing import Generic

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.notebook.starting import offer_to_start
from quarterdeck_desktop.widgets.buttons import Button, IconButton
from quarterdeck_desktop.widgets.fields import Field
from quarterdeck_desktop.widgets.layout import STRETCH, boxed, column, fill, row
from quarterdeck_desktop.widgets.page_cards import PageCard
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.games import main_game
from quarterdeck_rules.shared.bookkeeping import Books
from quarterdeck_rules.shared.notebook.encounters import hand_over_treasure
from quarterdeck_rules.shared.notebook.prepared import E, Prepared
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


class FoesOrShipCard(PageCard, Generic[E]):
    """The frame of what an encounter holds. A game brings its rows of foes and its forms."""

    kinds, topic = (PageKind.ENCOUNTER,), Topic.ENCOUNTERS

    def __init__(self, desk: Desk, prepared: Prepared[E], foes: QWidget) -> None:
        super().__init__(desk, "Foes, or a ship")
        self._prepared = prepared
        self._her, self._about = Button("", self.edit_her, "sailboat", "link"), note()
        drop = IconButton("Take the ship out", partial(self.change, ship=None), "x")
        self._ship = boxed(column(row((self._her, 1), drop), self._about, gap=0))
        self._add_ship = Button("Add a ship", self.edit_her, "plus", "link")
        adders = row(Button("Add foes", self.add_foes, "plus", "link"), self._add_ship, STRETCH)
        fill(self.body, foes, self._ship, adders)

    @property
    def held(self) -> E:
        return self._prepared.of(self.desk.campaign, self.page_id)

    def add_foes(self) -> None:
        raise NotImplementedError

    def edit_her(self) -> None:
        raise NotImplementedError

    def change(self, **changes: object) -> None:
        self.desk.store.apply("Change an encounter", self._prepared.change, self.page_id, **changes)

    def show_her(self, name: str = "", about: str = "") -> None:
        """Shows the encounter's ship or, with no name, offers to add one."""
        self._ship.setVisible(bool(name))
        self._add_ship.setVisible(not name)
        self._her.say(f"The {name}", widest=190)
        self._about.say(about)
