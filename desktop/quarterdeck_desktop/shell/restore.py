"""Going back to a backup."""

import datetime

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.backups import Backups
from quarterdeck_desktop.storage.files import load_campaign
from quarterdeck_desktop.store import Store
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, filling, row
from quarterdeck_desktop.widgets.notice import announce
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import Label, note, strong
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import long_date

LAST_EVENTS = 8


def when(time: datetime.datetime) -> str:
    return f"{long_date(time.date())}, {time:%H:%M}"


class Restore(Dialog):
    """Only the chosen one is read, since there may be a hundred."""

    def __init__(self, parent: QWidget, store: Store, backups: Backups) -> None:
        super().__init__(parent, "Restore a backup", "Restore this one", self._restore, width=860)
        self._store, self._backups, self._paths = store, backups, backups.listed()
        self._times = Table[datetime.datetime](
            "Backups", [Column("Taken", when)], key=lambda time: time, empty="There are none yet."
        )
        self._times.setFixedSize(px(250), px(330))
        self._times.picked.connect(self._show)
        self._date, self._events = strong(), Label(wrap=True)
        self._times.display(list(self._paths))
        self._times.select(next(iter(self._paths), None))
        self._show()
        self.present(
            row(
                Card("", self._times),
                (
                    Card(
                        "As it then stood", self._date, (filling(column(self._events, STRETCH)), 1)
                    ),
                    1,
                ),
                gap=12,
            ),
            note("The campaign as it is now is backed up first, and Undo brings it back too."),
            focus=self._times,
        )

    def _chosen(self) -> Campaign:
        if not (time := self._times.current):
            raise RuleError("There is no backup to restore.")
        return load_campaign(self._paths[time])

    def _show(self) -> None:
        try:
            campaign = self._chosen()
        except (RuleError, StorageError) as error:
            self._date.say("")
            self._events.say(str(error), "warning")
            return
        self._date.say(f"{long_date(campaign.date)} · game session {campaign.session}")
        self._events.say(
            "\n\n".join(entry.text for entry in campaign.log[: -LAST_EVENTS - 1 : -1]), "plain"
        )

    def _restore(self) -> None:
        old = self._chosen()
        if old.game.kind != self._store.campaign.game.kind:
            raise RuleError("That backup is of another game, which once had this file’s name.")
        self._backups.take(self._store.campaign)
        self._store.apply("Restore a backup", lambda _: old)
        announce(self, "The backup is restored. Undo takes it back.")
