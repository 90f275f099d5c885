"""The pages that are pinned to the Table."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.notebook.badges import badge_icon
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button, IconButton, Stepper
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, column, row, scrolled
from quarterdeck_desktop.widgets.text import Clipped
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.shared.notebook.links import as_written
from quarterdeck_rules.shared.notebook.pages import fill_clock, ref_of

MOST_IN_VIEW = 4


class _Pin(QWidget):
    def __init__(self, desk: Desk, page: Page) -> None:
        super().__init__()
        self._desk, self._page = desk, page
        self._open = Button("", partial(desk.go, ref_of(page)), kind="link")
        self._open.setIconSize(QSize(px(22), px(22)))
        self._about, self._clock = Clipped(tone="quiet"), Stepper(page.name, self._fill, width=48)
        self._show = IconButton("", self._show_it, "tv")
        self._start = IconButton("", self._start_it, "swords")
        self.setLayout(row(self._open, (self._about, 1), self._clock, self._start, self._show))
        self._dress()

    def display(self, page: Page) -> None:
        if page is not self._page:
            self._page = page
            self._dress()

    def _dress(self) -> None:
        page = self._page
        self._open.setIcon(badge_icon(page, self._desk))
        self._open.say(page.name, widest=220)
        about = as_written(page.about)
        self._about.say(about if page.known else " · ".join(filter(None, ("hidden", about))))
        self._clock.setVisible(bool(page.clock))
        if page.clock:
            self._clock.display(page.clock.filled, 0, page.clock.segments, str(page.clock))
        self._start.say(f"Start {page.name}")
        self._start.setVisible(page.kind is PageKind.ENCOUNTER and not page.done)
        self._show.say(f"Show {page.name} to the players")
        self._show.setEnabled(page.known)

    def _fill(self, step: int) -> None:
        self._desk.store.apply("Move a clock", fill_clock, self._page.id, step)

    def _start_it(self) -> None:
        from quarterdeck_desktop.screens.notebook.starting import offer_to_start

        offer_to_start(self, self._desk, self._page.id)

    def _show_it(self) -> None:
        from quarterdeck_desktop.screens.notebook.showing import show_page

        show_page(self._desk, self._page.id)


class PinnedPages(Card):
    """The Table's card of pinned pages, which is hidden while there are none."""

    def __init__(self, desk: Desk) -> None:
        self._pins = Repeater[tuple[str, str], _Pin](
            lambda key: _Pin(desk, desk.campaign.page(key[0]))
        )
        self._area = scrolled(column(self._pins, STRETCH))
        super().__init__("Pinned", self._area)

    def refresh(self, campaign: Campaign) -> None:
        pinned = {(page.id, page.name): page for page in campaign.notebook if page.pinned}
        for key, pin in self._pins.sync(pinned).items():
            pin.display(pinned[key])
        self._area.setFixedHeight(px(33) * min(len(pinned), MOST_IN_VIEW))
        self.setVisible(bool(pinned))
