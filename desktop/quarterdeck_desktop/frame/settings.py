"""A campaign's settings."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.store import Store
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.fields import Choice, text_field
from quarterdeck_desktop.widgets.layout import Card, grid, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.shares import Rounding
from quarterdeck_rules.company.state import HeldAboard
from quarterdeck_rules.core.explain import Source

_HELD_ABOARD = {
    HeldAboard.SCENES: "Played as scenes: one of them is heard before the vote",
    HeldAboard.SUMMARISED: "Summarised: the count and the decision are recorded",
    HeldAboard.ABSENT: "Absent: no prize carries them",
}


def open_settings(parent: QWidget, store: Store) -> None:
    campaign, company = store.campaign, store.campaign.company
    name = text_field("The campaign’s name").display(campaign.name)
    duels = Tick("Duels")
    duels.setChecked(campaign.extras.duels)
    held = Choice[HeldAboard]("People held aboard", _HELD_ABOARD).display(company.held_aboard)
    rounding = Choice("Rounding of shares", Rounding).display(company.rounding)
    capped = Tick("A breach counts toward a prize’s limit of one Morale")
    capped.setChecked(company.breaches_capped)

    def settle(before: Campaign) -> Campaign:
        extras = before.extras.changed(duels=duels.isChecked())
        return before.changed(name=name.value(), extras=extras).with_game(
            held_aboard=held.value(), rounding=rounding.value(), breaches_capped=capped.isChecked()
        )

    dialog = Dialog(
        parent,
        "Campaign settings",
        "Keep these",
        lambda: store.apply("Change settings", settle),
        560,
    )
    dialog.present(
        grid(("Name", name)),
        Card("Extras", duels, note("An extra that is switched off keeps its data."), gap=4),
        Card("Enslaved people aboard a prize", held),
        Card("Shares and Morale", row((rounding, 1), Chip(Source.HOUSE)), capped),
        focus=name,
    )
