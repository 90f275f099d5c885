"""A price that follows what is typed."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import STRETCH, column
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.voyage.paying import require_port
from quarterdeck_rules.company.voyage.prices import prices_scene
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import RuleError


def go_to_market(desk: Desk) -> Campaign:
    """Begins any purchase. It is refused out of port, and Follow turns to the port's prices."""
    require_port(desk.campaign)
    if desk.projector.following and not desk.projector.curtain and prices_scene(desk.campaign):
        desk.projector.turn_to(prices_scene)
    return desk.campaign


class Bill(QWidget):
    """Shows the working of a price, or why there is none. It keeps its height as that changes."""

    def __init__(self, explain: Callable[[], Iterable[Line]], lines: int) -> None:
        super().__init__()
        self._explain, self._working, self._why_not = explain, Explanation(), note()
        self.setLayout(column(self._working, self._why_not, STRETCH, gap=0))
        self.setMinimumHeight(px(28 * lines))

    def work_out(self) -> None:
        try:
            self._working.display(self._explain())
            self._why_not.say("")
        except RuleError as error:
            self._working.display(())
            self._why_not.say(str(error))
