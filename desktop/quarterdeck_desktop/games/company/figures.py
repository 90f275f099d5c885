"""The Company's headline figures."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk, ScreenId
from quarterdeck_desktop.games.company import deferred, places
from quarterdeck_desktop.games.company.spending_points import PointsInTheBar
from quarterdeck_desktop.widgets.buttons import Button, IconButton
from quarterdeck_desktop.widgets.gauges import Pips
from quarterdeck_desktop.widgets.layout import row
from quarterdeck_desktop.widgets.text import as_tip
from quarterdeck_rules.company.infamy import company_infamy, reach
from quarterdeck_rules.company.money import in_pieces
from quarterdeck_rules.company.morale import HIGHEST_MORALE, morale
from quarterdeck_rules.company.voyage import provisions
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.words import counted


class Figures(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._morale, self._pips = Button("", self._ask_morale, kind="bare"), Pips(HIGHEST_MORALE)
        self._lower = IconButton("Lower Morale", lambda: self._step_morale(-1), "minus", "small")
        self._raise = IconButton("Raise Morale", lambda: self._step_morale(1), "plus", "small")
        self._infamy = Button("", lambda: desk.go(places.COMPANY), kind="bare")
        self._chest = Button("", lambda: desk.go(ScreenId.LEDGER), kind="bare")
        self._provisions = Button("", lambda: deferred.show_provisions(self, desk), "cask", "bare")
        mood = row(self._morale, self._lower, self._pips, self._raise, gap=4)
        self._points = PointsInTheBar(desk)
        self.setLayout(row(mood, self._points, self._infamy, self._chest, self._provisions, gap=2))
        desk.store.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        campaign = self._desk.campaign
        now, infamy = morale(campaign), company_infamy(campaign)
        self._morale.say(f"Morale {now}" if now else "Morale 0: broken")
        self._pips.display(now)
        self._lower.setEnabled(now > 0)
        self._raise.setEnabled(now < HIGHEST_MORALE)
        self._points.refresh()
        self._infamy.say(f"Infamy {infamy}")
        self._infamy.setToolTip(as_tip(f"{reach(infamy)}. The highest among the officers."))
        self._chest.say(f"Chest {in_pieces(campaign.balance(CHEST))}")
        self._provisions.setVisible(provisions.are_counted(campaign))
        self._provisions.say(days := counted(provisions.days_left(campaign), "day"))
        self._provisions.setAccessibleName(f"Provisions {days}")
        self._provisions.setToolTip(as_tip(f"Food and water for {days} at sea."))

    def _step_morale(self, step: int) -> None:
        from quarterdeck_desktop.games.company.changing_morale import step_morale

        step_morale(self, self._desk, step)

    def _ask_morale(self) -> None:
        from quarterdeck_desktop.games.company.changing_morale import ask_morale

        ask_morale(self, self._desk)
