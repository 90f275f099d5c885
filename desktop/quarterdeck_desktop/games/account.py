"""On the Account."""

from collections.abc import Iterator
from dataclasses import replace

from quarterdeck_desktop.desk import Place
from quarterdeck_desktop.games.game import MainGame, Page, Thing, people_and_ships
from quarterdeck_desktop.lazy import lazy
from quarterdeck_desktop.screens.account.places import CASH_OUT, CREW, PORT
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM
from quarterdeck_rules.campaign import Campaign


def _things(campaign: Campaign) -> Iterator[Thing]:
    yield from people_and_ships(campaign, CREW)
    for prize in reversed(campaign.account.prizes):
        yield f"The {prize.name}", "Prize", Place.PRIZES, prize.id


GAME = MainGame(
    kind="account",
    title="On the Account",
    blurb="Black and Red dice, a ship to keep up, a thirsty crew, and Plunder to turn into Booty.",
    emblem=replace(EMBLEM, masts=3),
    beginning="Go on the account",
    begin=lazy(".screens.account.founding", "fit_out"),
    sample=lazy("quarterdeck_rules.account.sample", "sample_account"),
    summary=lambda campaign: f"{campaign.size} crew",
    pages=(
        Page(Place.TABLE, "compass", lazy(".screens.account.table", "AccountTable")),
        Page(Place.PRIZES, "package", lazy(".screens.account.prizes.screen", "PrizesScreen")),
        Page(
            Place.SHIP,
            "sailboat",
            lazy(".screens.account.ship", "account_ship_screen"),
            ("Take a hit",),
        ),
        Page(
            CREW,
            "users",
            lazy(".screens.account.crew", "CrewScreen"),
            ("Add a character", "Take people aboard"),
        ),
        Page(
            PORT, "anchor", lazy(".screens.account.port", "PortScreen"), ("Make port", "Buy a ship")
        ),
        Page(CASH_OUT, "coins", lazy(".screens.account.cash_out", "CashOutScreen")),
        Page(
            Place.LEDGER,
            "scale",
            lazy(".screens.account.ledger", "LedgerScreen"),
            ("Make an entry",),
        ),
    ),
    figures=lazy(".screens.account.figures", "Figures"),
    dice_tray=lazy(".screens.account.dice_tray", "DiceTray"),
    things=_things,
    editors={"prizes": lazy(".screens.account.prizes.quarry", "edit_the_table")},
)
