"""What stands beside a page of the notebook, for the games to add to."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk, Target
from quarterdeck_desktop.widgets.buttons import Action, Handler, IconButton
from quarterdeck_desktop.widgets.layout import Card, padded
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.shared.notebook.pages import edit_page


class PageCard(Card):
    """A card that is shown beside the pages it suits. `page` is the one that is open."""

    kinds: tuple[PageKind, ...] = tuple(PageKind)

    def __init__(self, desk: Desk, title: str) -> None:
        super().__init__(title, gap=5)
        padded(self.body, 14, 10)
        self.desk = desk
        self.page_id = ""

    @property
    def page(self) -> Page:
        return self.desk.campaign.page(self.page_id)

    def suits(self, page: Page) -> bool:
        return page.kind in self.kinds

    def display(self, page: Page) -> None:
        raise NotImplementedError

    def offer_to_change(self, name: str, change: Handler) -> None:
        """Puts a pencil at its head."""
        self.head.addWidget(IconButton(name, change, "pencil", "small"))

    def edit(self, label: str, **changes: object) -> None:
        self.desk.store.apply(label, edit_page, self.page_id, **changes)


class PageTools(Record):
    """What one game can do with a page."""

    cards: tuple[Callable[[Desk], PageCard], ...] = ()
    actions: Callable[[QWidget, Desk, Page], Iterable[Action]] = lambda *_: ()
    """The entries that it adds to the page's "Bring into play" menu."""
    played_at: Callable[[Campaign, str], Target | None] = lambda campaign, page_id: None
    """Where an encounter that has just been started goes on, if not on its own page."""
