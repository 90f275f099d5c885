"""Opening the page of a port on the chart."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_rules.core.notebook import Page
from quarterdeck_rules.shared.notebook.pages import page_of_port, ref_of
from quarterdeck_rules.shared.notebook.ports import with_port_page


def port_page(desk: Desk, port_id: str) -> Page:
    """Gives its page, which is made if it has none."""
    desk.store.apply("Add a page for a port", with_port_page, port_id)
    page = page_of_port(desk.campaign, port_id)
    assert page
    return page


def open_port_page(desk: Desk, port_id: str) -> None:
    desk.go(ref_of(port_page(desk, port_id)))
