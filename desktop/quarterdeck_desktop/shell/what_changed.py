"""Telling the GM what is different in a campaign that an older Quarterdeck made."""

import tomllib

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.store import Store
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import column
from quarterdeck_desktop.widgets.text import Label, caption
from quarterdeck_resources import FOLDER


def tell_what_changed(parent: QWidget, store: Store) -> None:
    """Lists the changes to the games in play. Once they are understood, it is not offered again."""
    changes = tomllib.loads((FOLDER / "upgrading.toml").read_text("utf-8"))["change"]
    in_play = set(store.campaign.games_in_play)

    def understood() -> None:
        store.apply("Read what has changed", lambda campaign: campaign.changed(upgraded=False))

    Dialog(parent, "What has changed since 0.1", "Understood", understood, width=680).present(
        *(
            column(caption(each["subject"]), Label(each["text"], wrap=True), gap=2)
            for each in changes
            if in_play.intersection(each["games"])
        )
    )
