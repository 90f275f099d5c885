"""The Notebook: people, places, threads and prepared encounters."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.art.medallion import GLYPHS
from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.registry import plugin_of
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.screens.notebook import folders
from quarterdeck_desktop.screens.notebook.encounter_cards import StartCard
from quarterdeck_desktop.screens.notebook.mentions import Mentions
from quarterdeck_desktop.screens.notebook.new_page import NewPageDialog
from quarterdeck_desktop.screens.notebook.page_list import PageList
from quarterdeck_desktop.screens.notebook.page_view import PageView
from quarterdeck_desktop.screens.notebook.place_card import PlaceCard
from quarterdeck_desktop.screens.notebook.showing import show_page
from quarterdeck_desktop.screens.notebook.thread_card import ThreadCard
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import Action, Button, aside, menu_button
from quarterdeck_desktop.widgets.fields import flush_fields, search_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, column, filling, padded, row
from quarterdeck_desktop.widgets.page_cards import PageTools
from quarterdeck_desktop.widgets.text import CENTRE, Label, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.notebook import Page, PageKind, pages_by_id
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import counted, folded
from quarterdeck_rules.games import main_game
from quarterdeck_rules.shared.notebook import play
from quarterdeck_rules.shared.notebook.pages import in_order, with_words


def _tools(campaign: Campaign) -> list[PageTools]:
    plugins = map(plugin_of, campaign.games_in_play)
    return [plugin.page_tools() for plugin in plugins if plugin.page_tools]


class NotebookScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._page_id = ""
        self._search = search_field("Search the notebook", self._list_pages)
        self._search.returnPressed.connect(self._open_the_first)
        self._list = PageList(desk)
        self._list.empty = "No page has those words."
        self._list.picked.connect(self._pick)
        self._view = PageView(desk, self._more)
        of_games = (card for tools in _tools(desk.campaign) for card in tools.cards)
        self._cards = [
            make(desk) for make in (ThreadCard, PlaceCard, StartCard, *of_games, Mentions)
        ]
        self._show = aside(Button("Show players", lambda: self._show_page(), "tv"))
        self._play = menu_button("Bring into play", self._in_play)
        index = Card("", self._search, self._list)
        padded(index.body, 8, 10)
        index.setFixedWidth(px(252))
        beside = filling(column(*self._cards, STRETCH, gap=10))
        beside.setFixedWidth(px(308))
        self._open = boxed(row(index, (self._view, 1), beside, gap=GAP))
        self._empty = self._first_steps()
        self.arrange(
            [
                menu_button("Import and export", self._in_and_out),
                self._play,
                self._show,
                Button("New page", self.new_page, "plus", "main"),
            ],
            (self._open, 1),
            (self._empty, 1),
        )

    def new_page(self, kind: PageKind = PageKind.PERSON) -> None:
        flush_fields(self)
        NewPageDialog(self, self.desk, kind)

    def open(self, ref: Ref) -> None:
        self._list.unfold(self.desk.campaign.page(ref.id).kind)
        self._turn_to(ref.id)
        self._search.clear()
        self._list_pages()
        self._list.scrollTo(self._list.currentIndex())
        if not self.desk.campaign.page(ref.id).public:
            self._view.public.setFocus()

    def refresh(self, campaign: Campaign) -> None:
        pages = campaign.notebook
        hint = f"{counted(len(pages), 'page')} · type @ to link a page or one of the crew"
        self.title.say("Notebook", aside=hint if pages else "")
        self._open.setVisible(bool(pages))
        self._empty.setVisible(not pages)
        self._show.setVisible(bool(pages))
        self._play.setVisible(bool(pages))
        if pages:
            if self._page_id not in pages_by_id(pages):
                kinds = list(PageKind)
                self._page_id = min(in_order(pages), key=lambda page: kinds.index(page.kind)).id
            self._list_pages()
            self._display(campaign.page(self._page_id))

    def _first_steps(self) -> QWidget:
        heading = Label("Nothing is written yet", font=serif(px(26), bold=True))
        advice = note(
            "Keep your people, places, plots and prepared encounters here.\n"
            "Every page is hidden from the players until you make it known."
        )
        for label in (heading, advice):
            label.setAlignment(CENTRE)
        starts = (
            Button(f"New {kind}", partial(self.new_page, kind), GLYPHS[kind]) for kind in PageKind
        )
        bring = Button("Import a folder of Markdown", self.import_folder, "folder-open")
        rows = row(STRETCH, *starts, STRETCH), row(STRETCH, bring, STRETCH)
        return Card("", STRETCH, heading, advice, *rows, STRETCH, gap=14)

    def _list_pages(self) -> None:
        pages, words = in_order(self.desk.campaign.notebook), folded(self._search.value()).split()
        self._list.list_pages(with_words(pages, words) if words else pages, unfolded=bool(words))
        self._list.select(self._page_id)

    def _display(self, page: Page) -> None:
        self._view.display(page)
        self._show.say("Show players" if page.known else "Reveal and show")
        self._play.setVisible(any(self._in_play()))
        for card in self._cards:
            card.page_id = page.id
            if suits := card.suits(page):
                card.display(page)
            card.setVisible(suits)

    def _turn_to(self, page_id: str) -> None:
        # What is half typed belongs to the page that is being left.
        flush_fields(self)
        self._page_id = page_id
        self._display(self.desk.campaign.page(page_id))
        self._list.select(page_id)

    def _pick(self) -> None:
        if isinstance(page := self._list.current, Page) and page.id != self._page_id:
            self._turn_to(page.id)

    def _open_the_first(self) -> None:
        """Opens the first page found, or the first that is found by its name."""
        pages, sought = [p for p in self._list.items if isinstance(p, Page)], self._search.value()
        if pages:
            self._turn_to(min(pages, key=lambda p: folded(sought) not in folded(p.name)).id)

    def _show_page(self) -> None:
        flush_fields(self)
        show_page(self.desk, self._page_id)

    def _in_play(self) -> Iterator[Action]:
        campaign = self.desk.campaign
        for tools in _tools(campaign):
            yield from tools.actions(self, self.desk, campaign.page(self._page_id))

    def _more(self) -> Iterator[Action]:
        campaign, apply = self.desk.campaign, self.store.apply
        page, rules = campaign.page(self._page_id), main_game(campaign).pages
        for kind in PageKind:
            if kind is not page.kind:
                words = f"Make it {kind.with_article}"
                yield words, partial(apply, words, play.change_kind, rules, page.id, kind)
        yield "Remove the page", partial(apply, f"Remove {page.name}", play.remove, rules, page.id)

    def import_folder(self) -> None:
        folders.import_folder(self, self.desk)

    def export_folder(self, *, whole: bool) -> None:
        flush_fields(self)
        folders.export_folder(self, self.desk, whole=whole)

    def print_gazetteer(self) -> None:
        folders.print_gazetteer(self, self.desk)

    def _in_and_out(self) -> Iterator[Action]:
        yield "Import a folder of Markdown", self.import_folder
        yield "Export the whole notebook", partial(self.export_folder, whole=True)
        yield "Export the players’ part", partial(self.export_folder, whole=False)
        yield "Print the gazetteer", self.print_gazetteer
