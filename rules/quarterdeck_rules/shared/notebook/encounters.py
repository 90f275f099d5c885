"""Starting a prepared encounter, and handing over its treasure."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.shared.bookkeeping import Books
from quarterdeck_rules.shared.chronicle import logged_with_links
from quarterdeck_rules.shared.notebook.pages import edit_page, link_of
from quarterdeck_rules.shared.notebook.play import PageRules


def start_encounter(campaign: Campaign, rules: PageRules, page_id: str, *, known: bool) -> Campaign:
    """Plays a copy of what it holds, so it can be made ready again. `known` reveals its page."""
    page = campaign.page(page_id)
    if page.done:
        raise RuleError(f"{page.name} has been started. Make it ready again to play it twice.")
    known = known or page.known
    campaign = edit_page(campaign, page_id, done=True, known=known)
    campaign = logged_with_links(campaign, f"{link_of(page)}.", secret=not known, notable=True)
    return rules.start(campaign, page_id)


def hand_over_treasure(campaign: Campaign, books: Books, page_id: str) -> Campaign:
    """Moves it from the page to the chest, so that it cannot be found twice."""
    campaign = books.enter(campaign, OUTSIDE, CHEST, campaign.page(page_id).treasure, "Treasure")
    return edit_page(campaign, page_id, treasure=0)
