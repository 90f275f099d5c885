"""A campaign's settings."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.registry import EXTRAS
from quarterdeck_desktop.store import Store
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import text_field
from quarterdeck_desktop.widgets.layout import Card, grid
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.held_aboard import HeldAboard
from quarterdeck_rules.core.saved import TakesPrizes


def open_settings(parent: QWidget, store: Store) -> None:
    campaign, game = store.campaign, store.campaign.game
    name = text_field("The campaign’s name").display(campaign.name)
    ticks = {extra.key: Tick(extra.title) for extra in EXTRAS if extra.key != game.kind}
    for key, tick in ticks.items():
        tick.setChecked(getattr(campaign.extras, key))
    cards = [Card("Extras", *ticks.values(), note("One that is off keeps its data."), gap=4)]
    held = Choice[HeldAboard]("People held aboard", {way: way.meaning for way in HeldAboard})
    if isinstance(game, TakesPrizes):
        cards.append(Card("Enslaved people aboard a prize", held.display(game.held_aboard)))

    def settle(before: Campaign) -> Campaign:
        switches = {switch: tick.isChecked() for switch, tick in ticks.items()}
        after = before.changed(name=name.value(), extras=before.extras.changed(**switches))
        return after.with_game(held_aboard=held.value()) if isinstance(game, TakesPrizes) else after

    keep = partial(store.apply, "Change settings", settle)
    Dialog(parent, "Campaign settings", "Keep these", keep, width=600).present(
        grid(("Name", name)),
        *cards,
        note("Switches and tables are on the Rules screen."),
        focus=name,
    )
