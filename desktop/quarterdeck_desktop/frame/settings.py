"""A campaign's settings."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.games.catalogue import EXTRAS, main_game
from quarterdeck_desktop.store import Store
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, fill, grid, padded, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign


def open_settings(parent: QWidget, store: Store) -> None:
    campaign = store.campaign
    name = text_field("The campaign’s name").display(campaign.name)
    parts, ticks = [main_game(campaign).settings(campaign)], {}
    extras = Card("Extras", gap=4)
    for extra in EXTRAS:
        ticks[extra.switch] = tick = Tick(extra.title)
        tick.setChecked(extra.is_on(campaign))
        extras.body.addWidget(tick)
        if extra.settings:
            parts.append(part := extra.settings(campaign))
            extras.body.addLayout(padded(column(part.widget), 26, 0))
            part.widget.setVisible(tick.isChecked())
            tick.toggled.connect(part.widget.setVisible)
    fill(extras.body, note("An extra that is switched off keeps its data."), STRETCH)

    def settle(before: Campaign) -> Campaign:
        switches = {switch: tick.isChecked() for switch, tick in ticks.items()}
        after = before.changed(name=name.value(), extras=before.extras.changed(**switches))
        for part in parts:
            after = part.keep(after)
        return after

    keep = partial(store.apply, "Change settings", settle)
    Dialog(parent, "Campaign settings", "Keep these", keep, width=960).present(
        grid(("Name", name)),
        row((column(parts[0].widget, STRETCH), 1), (extras, 1), gap=12),
        focus=name,
    )
