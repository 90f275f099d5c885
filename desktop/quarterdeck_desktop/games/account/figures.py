"""The headline figures: Thirst, Notoriety, Plunder and the chest."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk, ScreenId
from quarterdeck_desktop.games.account.thirst import step_thirst
from quarterdeck_desktop.widgets.buttons import Button, IconButton
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import TotalField, text_field
from quarterdeck_desktop.widgets.layout import row
from quarterdeck_rules.account import books, thirst
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.ledger import CHEST

MOST_TYPED = 9999
PLUNDER_LINES = 8


class Figures(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._thirst = Button("", self._ask_thirst, kind="bare")
        self._lower = IconButton(
            "Lower Thirst", lambda: step_thirst(self, desk, -1), "minus", "small"
        )
        self._raise = IconButton(
            "Raise Thirst", lambda: step_thirst(self, desk, 1), "plus", "small"
        )
        self._notoriety = Button("", self._ask_notoriety, kind="bare")
        self._plunder = Button("", self._ask_plunder, kind="bare")
        self._chest = Button("", lambda: desk.go(ScreenId.LEDGER), kind="bare")
        dry = row(self._thirst, self._lower, self._raise, gap=4)
        self.setLayout(row(dry, self._notoriety, self._plunder, self._chest, gap=8))
        desk.store.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        campaign = self._desk.campaign
        now, most = thirst.thirst(campaign), thirst.most_thirst(campaign)
        mood = ": mutinous" if thirst.mutinous(campaign) else ""
        self._thirst.say(f"Thirst {now} of {most}{mood}")
        self._lower.setEnabled(now > 0)
        self._notoriety.say(f"Notoriety {campaign.account.notoriety}")
        self._plunder.say(f"Plunder {campaign.account.plunder}")
        self._chest.say(f"Chest {books.in_booty(campaign.balance(CHEST))}")

    def _ask_thirst(self) -> None:
        campaign = self._desk.campaign
        lines = thirst.explain_most_thirst(campaign)
        self._ask("Thirst", Topic.THIRST, thirst.thirst(campaign), thirst.set_thirst, lines)

    def _ask_notoriety(self) -> None:
        self._ask(
            "Notoriety", Topic.CASH_OUT, self._desk.campaign.account.notoriety, books.set_notoriety
        )

    def _ask_plunder(self) -> None:
        campaign = self._desk.campaign
        lines = books.explain_plunder(campaign)[:PLUNDER_LINES]
        self._ask("Plunder", Topic.HAUL, campaign.account.plunder, books.set_plunder, lines)

    def _ask(
        self,
        name: str,
        topic: Topic,
        now: int,
        change: Callable[[Campaign, int, str], Campaign],
        lines: Iterable[Line] = (),
    ) -> None:
        value, why = TotalField(name, 0, MOST_TYPED).display(now), text_field("Reason")
        why.setPlaceholderText("Why, if you care to say")

        def keep() -> None:
            self._desk.store.apply(f"Change {name}", change, value.value(), why.value())

        dialog = Dialog(self, name, f"Set {name}", keep, width=520, topic=topic)
        dialog.present(Explanation().display(lines), row(value, why), focus=value)
