"""Writing, changing and finding pages."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.cache import cache_by_identity
from quarterdeck_rules.core.log import Entry
from quarterdeck_rules.core.model import RuleError, clamp, next_id
from quarterdeck_rules.core.notebook import MOST_PAGES, Clock, Page, PageKind
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.core.words import folded
from quarterdeck_rules.shared.notebook.directory import Subject, subject_of, with_stand_in
from quarterdeck_rules.shared.notebook.links import (
    Link,
    as_written,
    key_of,
    leads_to,
    link_to,
    pieces,
    with_links,
)

_folded_name = lru_cache(maxsize=2 * MOST_PAGES)(folded)


def ref_of(page: Page) -> Ref:
    return Ref(RefKind.PAGE, page.id)


def link_of(page: Page) -> str:
    return link_to(ref_of(page), page.name)


def require_room(pages: int) -> None:
    if pages > MOST_PAGES:
        raise RuleError(f"A notebook holds only {MOST_PAGES:,} pages.")


def add_page(campaign: Campaign, kind: PageKind, name: str, /, **fields: object) -> Campaign:
    """Adds a hidden page, as the last of the notebook."""
    require_room(len(campaign.notebook) + 1)
    blank = Page(id=next_id("page", campaign.notebook), kind=kind, name=kind)
    return campaign.changed(notebook=(*campaign.notebook, blank.changed(name=name, **fields)))


def edit_page(campaign: Campaign, page_id: str, /, **changes: object) -> Campaign:
    before = campaign.page(page_id)
    page = before.changed(**changes)
    campaign = campaign.changed(
        notebook=tuple(page if each is before else each for each in campaign.notebook)
    )
    if page.name == before.name:
        return campaign
    key = key_of(ref_of(page))

    def renamed(link: Link) -> Link:
        return replace(link, words=page.name) if link.key == key and not link.own_words else link

    rewrite = partial(with_links, rewrite=renamed)
    return _relinked(campaign, key, rewrite, rewrite)


def remove_page(campaign: Campaign, page_id: str) -> Campaign:
    page = campaign.page(page_id)
    campaign = campaign.changed(notebook=[each for each in campaign.notebook if each is not page])
    return unlink(campaign, subject_of(page))


def unlink(campaign: Campaign, subject: Subject) -> Campaign:
    """Turns the links to something that has gone into words, which give no secret away.

    Or they would lead to whatever is next given its id.
    """

    def unlinked(text: str, *, hide: bool) -> str:
        words = ""
        for piece in pieces(text):
            if not isinstance(piece, Link) or piece.key != subject.key:
                words += str(piece)
            elif hide and not piece.own_words:
                words = with_stand_in(words, subject)
            else:
                words += piece.words
        return words

    public = partial(unlinked, hide=not subject.known)
    return _relinked(campaign, subject.key, public, partial(unlinked, hide=False))


def _relinked(
    campaign: Campaign, key: str, public: Callable[[str], str], private: Callable[[str], str]
) -> Campaign:
    """Rewrites every text that has a link to one thing."""

    def page(each: Page) -> Page:
        return each.changed(
            about=public(each.about), public=public(each.public), notes=private(each.notes)
        )

    def entry(each: Entry) -> Entry:
        return each.changed(linked=(private if each.secret else public)(each.linked))

    campaign = campaign.changed(
        notebook=[page(each) if _mentions(each, key) else each for each in campaign.notebook]
    )
    if not any(leads_to(each.linked, key) for each in _with_links(campaign.log)):
        return campaign
    return campaign.changed(
        log=[entry(each) if leads_to(each.linked, key) else each for each in campaign.log]
    )


def fill_clock(campaign: Campaign, page_id: str, segments: int) -> Campaign:
    """Fills so many more segments of a thread's clock, or with less than none, empties them."""
    clock = campaign.page(page_id).clock or Clock()
    filled = clamp(clock.filled + segments, 0, clock.segments)
    return edit_page(campaign, page_id, clock=clock.changed(filled=filled))


def resize_clock(campaign: Campaign, page_id: str, segments: int) -> Campaign:
    """Gives a thread a clock of so many segments, or with none, takes its clock away."""
    if not segments:
        return edit_page(campaign, page_id, clock=None)
    clock = campaign.page(page_id).clock or Clock()
    resized = clock.changed(segments=segments, filled=min(clock.filled, segments))
    return edit_page(campaign, page_id, clock=resized)


@cache_by_identity
def in_order(notebook: tuple[Page, ...]) -> list[Page]:
    """The pages by name."""
    return sorted(notebook, key=lambda page: _folded_name(page.name))


def pages_of_kind(campaign: Campaign, kind: PageKind) -> list[Page]:
    return [page for page in in_order(campaign.notebook) if page.kind is kind]


def page_of_port(campaign: Campaign, port_id: str) -> Page | None:
    return next((page for page in campaign.notebook if page.port == port_id), None)


def falling_due(campaign: Campaign) -> list[tuple[datetime.date, Page]]:
    """The open threads that have a date, each with it, soonest first."""
    return _dated(campaign.notebook)


@cache_by_identity
def _dated(notebook: tuple[Page, ...]) -> list[tuple[datetime.date, Page]]:
    dated = ((page.due, page) for page in notebook if page.due and not page.done)
    return sorted(dated, key=lambda pair: pair[0])


def come_to_a_head(campaign: Campaign) -> Iterator[tuple[Page, str]]:
    """Yields each open thread whose clock is full or whose day has come, and says which."""
    for page in campaign.notebook:
        if page.clock and page.clock.is_full and not page.done:
            yield page, f"{page.name}: the clock is full."
        elif page.due and page.due <= campaign.date and not page.done:
            yield page, f"{page.name} has fallen due."


def with_words(pages: Iterable[Page], words: Sequence[str]) -> list[Page]:
    """The pages that have all of these words, which are folded already."""
    found = [(_searched(page.name, page.about, page.public, page.notes), page) for page in pages]
    for word in words:
        found = [each for each in found if word in each[0]]
    return [page for _, page in found]


@lru_cache(maxsize=2 * MOST_PAGES)
def _searched(*texts: str) -> str:
    return folded(as_written("\n".join(texts)))


def pages_mentioning(campaign: Campaign, ref: Ref) -> list[Page]:
    key = key_of(ref)
    return [p for p in in_order(campaign.notebook) if _mentions(p, key) and ref_of(p) != ref]


def entries_mentioning(campaign: Campaign, ref: Ref) -> list[Entry]:
    """The latest first."""
    key = key_of(ref)
    return [entry for entry in reversed(_with_links(campaign.log)) if leads_to(entry.linked, key)]


def _mentions(page: Page, key: str) -> bool:
    return key in _linked_from(page.about, page.public, page.notes)


@lru_cache(maxsize=2 * MOST_PAGES)
def _linked_from(*texts: str) -> frozenset[str]:
    return frozenset(p.key for text in texts for p in pieces(text) if isinstance(p, Link))


@cache_by_identity
def _with_links(log: tuple[Entry, ...]) -> list[Entry]:
    return [entry for entry in log if entry.linked]
