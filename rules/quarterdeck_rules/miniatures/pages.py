"""What the notebook's pages are in Miniatures: an encounter holds a whole fight, set out."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.miniatures.books import begin, finish
from quarterdeck_rules.miniatures.state import Encounter, Wargame
from quarterdeck_rules.shared.notebook.play import PageRules
from quarterdeck_rules.shared.notebook.prepared import Prepared

PREPARED = Prepared(Encounter, lambda c: c.game.encounters if isinstance(c.game, Wargame) else {})


def set_aside(campaign: Campaign, page_id: str) -> Campaign:
    """Moves the fight that is on the table to a page."""
    return finish(PREPARED.change(campaign, page_id, fight=campaign.miniatures.under_way), None)


def take_out(campaign: Campaign, page_id: str) -> Campaign:
    """Moves a page's fight back to the table, to be changed."""
    return PREPARED.change(_start(campaign, page_id), page_id, fight=None)


def _start(campaign: Campaign, page_id: str) -> Campaign:
    fight = PREPARED.of(campaign, page_id).fight
    return begin(campaign, fight) if fight else campaign


PAGES = PageRules(kept_for=PREPARED.kept_for, keep=PREPARED.keep, start=_start)
