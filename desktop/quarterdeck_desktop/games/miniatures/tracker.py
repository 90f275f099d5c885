"""A fight under way: both forces and the water side by side, or one at a time beside the board."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.games.miniatures.force_column import ForceColumn
from quarterdeck_desktop.games.miniatures.mat import Mat
from quarterdeck_desktop.games.miniatures.umpire import Umpire
from quarterdeck_desktop.screens.board.panel import BoardPanel
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.layout import boxed, column, row
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.miniatures.books import BOARD
from quarterdeck_rules.miniatures.fight import Fight
from quarterdeck_rules.miniatures.pieces import touching
from quarterdeck_rules.miniatures.unit import SIDES

BESIDE_THE_BOARD, BESIDE_THE_FORCES = 410, 304
_THE_WATER = 2


class Tracker(QWidget):
    def __init__(self, umpire: Umpire) -> None:
        super().__init__()
        self._umpire, self._page, self._pressing = umpire, 0, set[str]()
        self._board = BoardPanel(umpire.desk, BOARD)
        self._forces, self._mat = [ForceColumn(umpire, side) for side in SIDES], Mat(umpire)
        self._tabs = [Button("", partial(self._turn_to, page), kind="bare") for page in range(3)]
        for tab in self._tabs:
            tab.setCheckable(True)
        self._tab_bar = boxed(row(*((tab, 1) for tab in self._tabs), gap=4))
        pages = row(*((force, 1) for force in self._forces), self._mat, gap=10)
        self._cards = boxed(column(self._tab_bar, (pages, 1), gap=6))
        self.setLayout(row((self._board, 1), self._cards, gap=12))
        self._board.chosen.connect(self._find_the_card)

    def display(self, campaign: Campaign) -> None:
        fight = campaign.miniatures.under_way
        self._board.display(campaign)
        for force in self._forces:
            force.display(fight)
        self._mat.display(fight)
        names = (*(force.name for force in fight.forces), "On the water")
        for tab, name in zip(self._tabs, names, strict=True):
            tab.say(name, widest=116)
        before, self._pressing = self._pressing, _pressing(fight)
        self._turn_to(_THE_WATER if self._pressing - before else self._page)

    def _turn_to(self, page: int) -> None:
        self._page, on_board = page, bool(self._umpire.fight.board)
        self._tab_bar.setVisible(on_board)
        for index, widget in enumerate((*self._forces, self._mat)):
            self._tabs[index].setChecked(index == page)
            widget.setVisible(index == page or not on_board)
        self._mat.setFixedWidth(px(BESIDE_THE_BOARD if on_board else BESIDE_THE_FORCES))
        self._cards.setMinimumWidth(px(BESIDE_THE_BOARD))
        self._cards.setMaximumWidth(px(BESIDE_THE_BOARD) if on_board else self.maximumWidth())

    def _find_the_card(self, key: str) -> None:
        fight = self._umpire.fight
        if unit := next((unit for unit in fight.units if unit.id == key), None):
            self._turn_to(unit.side)
            self._forces[unit.side].scroll_to(key)
        elif any(hazard.id == key for hazard in fight.hazards):
            self._turn_to(_THE_WATER)


def _pressing(fight: Fight) -> set[str]:
    """The ids of the boardings and contacts that are waiting to be played."""
    contacts = (hazard.id for hazard in fight.in_the_water if touching(fight, hazard))
    return {*contacts, *(boarding.id for boarding in fight.boardings)}
