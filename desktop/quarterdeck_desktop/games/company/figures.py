"""The Company's headline figures."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk, ScreenId
from quarterdeck_desktop.games.company import deferred, places
from quarterdeck_desktop.games.company.spending_points import PointsInTheBar
from quarterdeck_desktop.widgets.buttons import Button, IconButton
from quarterdeck_desktop.widgets.dialogs import Dialog, confirm
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import TotalField, text_field
from quarterdeck_desktop.widgets.gauges import Pips
from quarterdeck_desktop.widgets.layout import row
from quarterdeck_desktop.widgets.text import as_tip, caption
from quarterdeck_rules.company.infamy import company_infamy, reach
from quarterdeck_rules.company.money import in_pieces
from quarterdeck_rules.company.morale import HIGHEST_MORALE, explain_morale, morale, set_morale
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.company.voyage import provisions
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.words import counted

MORALE_LINES = 8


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
        value = morale(self._desk.campaign) + step

        def change() -> None:
            self._desk.store.apply(
                "Raise Morale" if step > 0 else "Lower Morale", set_morale, value
            )

        if value:
            change()
        else:
            text = "At Morale 0 it mutinies or puts out its captain at sea, and deserts in port."
            confirm(self, "Break the Company?", text, "It breaks", change)

    def _ask_morale(self) -> None:
        desk = self._desk
        value = TotalField("Morale", 0, HIGHEST_MORALE).display(morale(desk.campaign))
        reason = text_field("Reason")
        reason.setPlaceholderText("Why, if you care to say")

        def change() -> None:
            desk.store.apply("Change Morale", set_morale, value.value(), reason.value())

        history = Explanation().display(explain_morale(desk.campaign)[-MORALE_LINES:])
        dialog = Dialog(self, "Morale", "Set Morale", change, width=520, topic=Topic.MORALE)
        dialog.present(caption("How it came to this"), history, row(value, reason), focus=value)
