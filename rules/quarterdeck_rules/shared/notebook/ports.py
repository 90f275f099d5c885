"""A port of the chart has at most one page, which is made when it is first wanted."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.ports import Port
from quarterdeck_rules.core.model import RuleError, find
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.words import folded
from quarterdeck_rules.shared.notebook.pages import add_page, edit_page, page_of_port, pages_of_kind
from quarterdeck_rules.shared.waters import waters


def with_port_page(campaign: Campaign, port_id: str) -> Campaign:
    """Gives a port its page: a place that has its name already, or else a new one."""
    if page_of_port(campaign, port_id):
        return campaign
    port = find(waters(campaign).ports, port_id)
    if namesake := _unplaced(campaign).get(folded(port.name)):
        return edit_page(campaign, namesake.id, port=port.id)
    written = {"about": port.description, "known": not port.hidden}
    return add_page(campaign, PageKind.PLACE, port.name, port=port.id, **written)


def place_at_port(campaign: Campaign, page_id: str, port_id: str) -> Campaign:
    """Makes a place the page of a port or, with no port, of none."""
    if port_id and (other := page_of_port(campaign, port_id)) and other.id != page_id:
        raise RuleError(f"That port has a page already: {other.name}.")
    return edit_page(campaign, page_id, port=port_id)


def ports_without_pages(campaign: Campaign, typed: str) -> list[Port]:
    """Those with a word that begins so."""
    sought = f" {folded(typed)}"
    ports = [port for port in waters(campaign).ports if sought in f" {folded(port.name)}"]
    named = _unplaced(campaign) if ports else {}
    return [p for p in ports if folded(p.name) not in named and not page_of_port(campaign, p.id)]


def _unplaced(campaign: Campaign) -> dict[str, Page]:
    places = pages_of_kind(campaign, PageKind.PLACE)
    return {folded(page.name): page for page in places if not page.port}
