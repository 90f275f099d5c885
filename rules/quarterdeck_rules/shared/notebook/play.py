"""What a page can be in a game. Each main game fills in one `PageRules`."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY

from pydantic import JsonValue

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.player_view import Row
from quarterdeck_rules.shared.notebook.directory import Subjects
from quarterdeck_rules.shared.notebook.pages import edit_page, remove_page

_WRITTEN = ("name", "about", "public", "notes", "known", "pinned", "picture")


class PageRules(Record):
    _: KW_ONLY
    subjects: Subjects = lambda campaign: ()
    """Its ships and prizes, for links."""
    public_rows: Callable[[Campaign, str], Iterable[Row]] = lambda campaign, page_id: ()
    """What else the players have learned of a page."""
    kept_for: Callable[[Campaign, str], JsonValue] = lambda campaign, page_id: None
    """What the game's own state holds about a page, as plain data for an export."""
    keep: Callable[[Campaign, str, JsonValue], Campaign] = lambda campaign, page_id, data: campaign
    """Takes that data back. None makes it forget the page."""
    start: Callable[[Campaign, str], Campaign] = lambda campaign, page_id: campaign
    """Brings on the foes or the ship that an encounter holds."""


def remove(campaign: Campaign, rules: PageRules, page_id: str) -> Campaign:
    return remove_page(_relieved(rules.keep(campaign, page_id, None), page_id), page_id)


def _relieved(campaign: Campaign, page_id: str) -> Campaign:
    """Takes them off any warship, which would otherwise pass to the next page to have their id."""
    hunters = [
        each.changed(commander="") if each.commander == page_id else each
        for each in campaign.navy.hunters
    ]
    return campaign.changed(navy=campaign.navy.changed(hunters=hunters))


def change_kind(campaign: Campaign, rules: PageRules, page_id: str, kind: PageKind) -> Campaign:
    """Makes a page of another kind. Its words and picture stay, and what it did in play goes."""
    page = campaign.page(page_id)
    blank = Page(id=page.id, kind=kind, **{field: getattr(page, field) for field in _WRITTEN})
    if {page.kind, kind} != {PageKind.PERSON, PageKind.PLACE}:
        campaign = rules.keep(campaign, page_id, None)
    return edit_page(_relieved(campaign, page_id), page_id, **dict(blank))
