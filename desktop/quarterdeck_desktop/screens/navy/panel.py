"""The navy's panel beside the chart, which takes the place of the course when asked for."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import AskWhere, Desk
from quarterdeck_desktop.registry import main_plugin
from quarterdeck_desktop.screen import GAP
from quarterdeck_desktop.screens.navy.hunters import HuntersCard
from quarterdeck_desktop.screens.voyage.panel import WIDTH
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.layout import column
from quarterdeck_rules.shared.navy.hunt import Hunt


class NavyPanel(QWidget):
    def __init__(self, desk: Desk, hunt: Hunt, ask_where: AskWhere) -> None:
        super().__init__()
        self._desk, self._hunters = desk, HuntersCard(desk, hunt, ask_where)
        make_bases = main_plugin(desk.campaign).seafaring().bases
        self.setLayout(cards := column((self._hunters, 3), gap=GAP))
        if make_bases:
            cards.addWidget(make_bases(desk, ask_where), 2)
        self.setFixedWidth(px(WIDTH))

    def refresh(self) -> None:
        self._hunters.display(self._desk.campaign)
