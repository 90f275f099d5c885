"""The first screen: a card for each main game, and the campaigns there are already."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.plugin import MainPlugin
from quarterdeck_desktop.registry import MAIN_GAMES, plugin_of
from quarterdeck_desktop.storage.library import Library, new_campaign_id
from quarterdeck_desktop.storage.locked_file import SET_ASIDE
from quarterdeck_desktop.storage.shelf import Shelved
from quarterdeck_desktop.theme import px, sans, serif
from quarterdeck_desktop.widgets.buttons import Action, Button, Kind, more_button
from quarterdeck_desktop.widgets.dialogs import ask_text, confirm
from quarterdeck_desktop.widgets.file_dialogs import ask_to_open
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Card,
    Repeater,
    boxed,
    column,
    padded,
    row,
    scrolled,
)
from quarterdeck_desktop.widgets.ship_drawing import ShipDrawing
from quarterdeck_desktop.widgets.text import Clipped, Label, note, small
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.words import long_date

CAMPAIGN_FILES = "Quarterdeck campaigns (*.quarterdeck *.json *.zip)"

Listed = tuple[Path, str, str, bool]
"""A file, its title, a line about it, and whether it opens."""


class Welcome(QWidget):
    def __init__(self, library: Library, dice: Dice, open_file: Callable[[Path], object]) -> None:
        super().__init__()
        self._library, self._dice, self._open = library, dice, open_file
        self._shelf: dict[Path, Shelved] = {}
        self._rows = Repeater(self._row, gap=12)
        self._none = note("None yet. Start one, or look round a sample first.")
        games = column(*((self._card(game), 1) for game in MAIN_GAMES), gap=8)
        shelf = Card(
            "Your campaigns",
            scrolled(column(self._rows, self._none, STRETCH)),
            row(Button("Open a file", self.choose_file, "folder-open"), STRETCH),
        )
        page = boxed(
            column(
                Label("Quarterdeck", "brass", serif(px(44), bold=True)),
                note("Everything is saved as you go, on this computer and nowhere else."),
                (padded(row((games, 6), (shelf, 5), gap=12), 0, 14), 1),
                gap=0,
            )
        )
        page.setMaximumSize(px(1160), px(680))
        self.setLayout(padded(row(STRETCH, (page, 100), STRETCH), 30, 10))

    def refresh(self) -> None:
        self._shelf = {shelved.path: shelved for shelved in self._library.shelf()}
        self._none.setVisible(not self._rows.sync(map(_listed, self._shelf.values())))

    def begin(self, game: MainPlugin) -> None:
        def start(campaign: Campaign) -> None:
            from quarterdeck_rules.shared.voyage.position import located

            self._open(
                self._library.add(located(campaign) if campaign.game.has_chart else campaign)
            )

        game.begin(self, self._dice, new_campaign_id(), start)

    def open_sample(self, game: MainPlugin = MAIN_GAMES[0]) -> None:
        self._open(self._library.add(game.sample(new_campaign_id())))

    def choose_file(self) -> None:
        ask_to_open(self, "Open a campaign", CAMPAIGN_FILES, self._open)

    def _card(self, game: MainPlugin) -> QWidget:
        drawing = ShipDrawing()
        drawing.display(game.emblem)
        drawing.setMinimumHeight(px(70))
        kind: Kind = "main" if game is MAIN_GAMES[0] else "plain"
        sample = Button("Open the sample", partial(self.open_sample, game))
        sample.setAccessibleName(f"Open the sample of {game.title}")
        words = column(
            *(STRETCH, Label(game.title, font=serif(px(23), bold=True)), note(game.blurb)),
            row(Button(game.beginning, partial(self.begin, game), kind=kind), sample, STRETCH),
            STRETCH,
            gap=3,
        )
        card = Card("", row((drawing, 1), (words, 3), gap=16))
        padded(card.body, 16, 6, 8)
        return card

    def _row(self, listed: Listed) -> QWidget:
        path, title, about, opens = listed
        name = Clipped(title, font=sans(px(17), bold=True))
        words = Label(about, "quiet" if opens else "warning", small().font(), wrap=True)
        button = Button("Open" if opens else "Try again", partial(self._open, path))
        button.setAccessibleName(f"Open {title}")
        more = more_button(f"More for {title}", lambda: self._entries(path, title))
        return boxed(row((column(name, words, gap=0), 1), button, more))

    def _entries(self, path: Path, title: str) -> Iterator[Action]:
        def then_refresh(action: Callable[..., object], *args: object) -> None:
            action(*args)
            self.refresh()

        if self._shelf[path].heading:
            rename = partial(then_refresh, self._library.rename, path)
            yield "Rename", partial(ask_text, self, "The campaign’s name", "Rename", rename, title)
            yield "Duplicate", partial(then_refresh, self._library.duplicate, path)
        warning = f"{title} goes to this computer’s trash, where you can still get it back."
        trash = partial(then_refresh, self._library.trash, path)
        yield "Delete", partial(confirm, self, "Delete it?", warning, "Move to the trash", trash)


def _listed(shelved: Shelved) -> Listed:
    if not (heading := shelved.heading):
        return shelved.path, shelved.path.name, shelved.fault, False
    facts = (plugin_of(heading.game).title, long_date(heading.date), heading.place)
    title = heading.name + (" (changed elsewhere)" if SET_ASIDE in shelved.path.stem else "")
    return shelved.path, title, " · ".join(facts), True
