"""The pages and log entries that link something."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.notebook.badges import badge_icon
from quarterdeck_desktop.theme import px, sans
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.layout import STRETCH, Repeater, boxed, column, fill, row
from quarterdeck_desktop.widgets.page_cards import PageCard
from quarterdeck_desktop.widgets.text import SMALL, Label, note
from quarterdeck_rules.core.log import Entry
from quarterdeck_rules.core.notebook import Page
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.core.words import long_date
from quarterdeck_rules.shared.chronicle import words_of
from quarterdeck_rules.shared.notebook.pages import entries_mentioning, pages_mentioning, ref_of

MOST_CHIPS, MOST_ENTRIES = 8, 4
_LETTERS_IN_A_ROW, _CHIP_ENDS = 38, 7


class Mentions(PageCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Mentioned in")
        self._pages, self._entries = Repeater(self._chips), Repeater(self._entry_row)
        self._more = Choice[str]("More pages", (), self._open, letters=12)
        self._none = note("Nothing yet. Type @ and its name, on a page or in a note for the log.")
        fill(self.body, self._pages, self._more, self._entries, self._none)

    def display(self, page: Page) -> None:
        campaign = self.desk.campaign
        pages = pages_mentioning(campaign, ref_of(page))
        entries = entries_mentioning(campaign, ref_of(page))
        self._pages.setVisible(bool(self._pages.sync(_in_rows(pages[:MOST_CHIPS]))))
        rest = {each.id: each.name for each in pages[MOST_CHIPS:]}
        self._more.offer({"": f"And {len(rest):,} more", **rest})
        self._more.display("").setVisible(bool(rest))
        self._entries.setVisible(bool(self._entries.sync(entries[:MOST_ENTRIES])))
        self.aside.say(f"{len(entries):,} in the log" if entries[MOST_ENTRIES:] else "")
        self._none.setVisible(not pages and not entries)

    def _open(self, page_id: str) -> None:
        if page_id:
            self.desk.go(Ref(RefKind.PAGE, page_id))

    def _chips(self, pages: tuple[Page, ...]) -> QWidget:
        chips = [Button("", partial(self._open, page.id), kind="chip") for page in pages]
        for chip, page in zip(chips, pages, strict=True):
            chip.setIcon(badge_icon(page, self.desk))
            chip.say(page.name, widest=190)
        return boxed(row(*chips, STRETCH, gap=4))

    def _entry_row(self, entry: Entry) -> QWidget:
        go = partial(self.desk.go, Ref(RefKind.ENTRY, entry.id))
        day = Button(long_date(entry.date), go, "book-open", "link")
        day.setFont(sans(px(SMALL), bold=True))
        text = words_of(entry)
        words = Label(text if len(text) < 120 else f"{text[:110]}…", font=sans(px(14)), wrap=True)
        words.setIndent(px(5))
        return boxed(column(day, words, gap=0))


def _in_rows(pages: list[Page]) -> list[tuple[Page, ...]]:
    rows: list[tuple[Page, ...]] = []
    for page in pages:
        together = (*rows[-1], page) if rows else ()
        if together and sum(len(each.name) + _CHIP_ENDS for each in together) <= _LETTERS_IN_A_ROW:
            rows[-1] = together
        else:
            rows.append((page,))
    return rows
