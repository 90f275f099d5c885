"""This game's part of a campaign's settings."""

from quarterdeck_desktop.games.game import Settings
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.fields import Choice, number_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, column, row
from quarterdeck_rules.account.state import HIGHEST_THIRST
from quarterdeck_rules.account.tables import tables
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.held_aboard import HeldAboard

_SWITCHES = {
    "black_only": "A Booty roll is Black alone, not Black + Red",
    "burning_gains": "A dirty sale raises Notoriety, and does not lower it",
    "search_tranships": "What the search turns up is transhipped too",
}


def account_settings(campaign: Campaign) -> Settings:
    account, house = campaign.account, tables().most_thirst
    held = Choice[HeldAboard]("People held aboard", {way: way.meaning for way in HeldAboard})
    held.display(account.switches.held_aboard)
    most = number_field("Thirst at most", 1, HIGHEST_THIRST).display(
        account.own_most_thirst or house
    )
    ticks = {switch: Tick(text) for switch, text in _SWITCHES.items()}
    for switch, tick in ticks.items():
        tick.setChecked(getattr(account.switches, switch))

    def keep(campaign: Campaign) -> Campaign:
        ticked = {switch: tick.isChecked() for switch, tick in ticks.items()}
        return campaign.with_game(
            switches=account.switches.changed(held_aboard=held.value(), **ticked),
            own_most_thirst=None if most.value() == house else most.value(),
        )

    rules = Card("House rules", row("Thirst at most", most, STRETCH), *ticks.values(), gap=6)
    return Settings(
        boxed(column(Card("Enslaved people aboard a prize", held), rules, gap=12)), keep
    )
