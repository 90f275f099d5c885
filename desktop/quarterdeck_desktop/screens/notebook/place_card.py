"""Which port of the chart a place is."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import IconButton
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.layout import fill, row
from quarterdeck_desktop.widgets.page_cards import PageCard
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.shared.notebook.ports import place_at_port
from quarterdeck_rules.shared.waters import waters


class PlaceCard(PageCard):
    kinds = (PageKind.PLACE,)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "On the chart")
        self._port = Choice[str]("Port", (), self._place, letters=12)
        self._go = IconButton("Find it on the chart", self._find, "anchor")
        fill(self.body, row((self._port, 1), self._go, gap=4))

    def display(self, page: Page) -> None:
        ports = {port.id: port.name for port in waters(self.desk.campaign).ports_by_name}
        self._port.offer({"": "Not a port", **ports})
        self._port.display(page.port)
        self._go.setVisible(page.port in ports)

    def _place(self, port_id: str) -> None:
        self.desk.store.apply("Put a place on the chart", place_at_port, self.page_id, port_id)

    def _find(self) -> None:
        self.desk.go(Ref(RefKind.PORT, self.page.port))
