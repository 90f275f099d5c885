"""The notebook as the players may see it. A page that is not known has no scene at all."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.cache import cache_by_identity
from quarterdeck_rules.core.notebook import Page, PageKind, pages_by_id
from quarterdeck_rules.core.words import as_markdown, long_date
from quarterdeck_rules.games import main_game
from quarterdeck_rules.player_view import KNOWN_LINK, Gauge, GazetteerScene, PageScene
from quarterdeck_rules.shared.notebook.directory import Directory, Subject
from quarterdeck_rules.shared.notebook.pages import pages_of_kind


@cache_by_identity
def directory_of(campaign: Campaign) -> Directory:
    return Directory(campaign, main_game(campaign).pages.subjects)


def page_scene(campaign: Campaign, page_id: str) -> PageScene | None:
    page = pages_by_id(campaign.notebook).get(page_id)
    return _scene(campaign, page) if page and page.known else None


def gazetteer_scene(campaign: Campaign) -> GazetteerScene | None:
    parts = (
        (kind.plural, tuple(_scene(campaign, p) for p in pages_of_kind(campaign, kind) if p.known))
        for kind in PageKind
    )
    if not (filled := tuple(part for part in parts if part[1])):
        return None
    return GazetteerScene(f"{campaign.name}, as known on {long_date(campaign.date)}", filled)


def _scene(campaign: Campaign, page: Page) -> PageScene:
    directory, clock = directory_of(campaign), page.clock
    return PageScene(
        kind=page.kind,
        name=page.name,
        about=directory.for_players(page.about),
        markdown=directory.for_players(page.public, _as_link),
        picture=page.picture,
        clock=Gauge("", clock.filled, clock.segments) if clock and clock.known else None,
        rows=tuple(main_game(campaign).pages.public_rows(campaign, page.id)),
    )


def _as_link(subject: Subject, words: str) -> str:
    return f"[{as_markdown(words)}]({KNOWN_LINK})"
