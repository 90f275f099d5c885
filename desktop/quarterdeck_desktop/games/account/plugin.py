"""On the Account."""

from collections.abc import Iterator
from dataclasses import replace

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.games.account.places import CASH_OUT, CREW, PORT
from quarterdeck_desktop.lazy import lazy
from quarterdeck_desktop.plugin import MainGame, Page, SearchHit, people_and_ships
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM
from quarterdeck_rules.campaign import Campaign


def _things(campaign: Campaign) -> Iterator[SearchHit]:
    yield from people_and_ships(campaign, CREW)
    for prize in reversed(campaign.account.prizes):
        yield f"The {prize.name}", "Prize", ScreenId.PRIZES, prize.id


GAME = MainGame(
    kind="account",
    title="On the Account",
    blurb="Black and Red dice, a ship to keep up, a thirsty crew, and Plunder to turn into Booty.",
    emblem=replace(EMBLEM, masts=3),
    beginning="Go on the account",
    begin=lazy("quarterdeck_desktop.games.account.founding", "fit_out"),
    sample=lazy("quarterdeck_rules.account.sample", "sample_account"),
    summary=lambda campaign: f"{campaign.size} crew",
    pages=(
        Page(
            ScreenId.TABLE,
            "compass",
            lazy("quarterdeck_desktop.games.account.table", "AccountTable"),
        ),
        Page(
            ScreenId.PRIZES,
            "package",
            lazy("quarterdeck_desktop.games.account.prizes.screen", "PrizesScreen"),
        ),
        Page(
            ScreenId.SHIP,
            "sailboat",
            lazy("quarterdeck_desktop.games.account.ship", "account_ship_screen"),
            ("Take a hit",),
        ),
        Page(
            CREW,
            "users",
            lazy("quarterdeck_desktop.games.account.crew", "CrewScreen"),
            ("Add a character", "Take people aboard"),
        ),
        Page(
            PORT,
            "anchor",
            lazy("quarterdeck_desktop.games.account.port", "PortScreen"),
            ("Make port", "Buy a ship"),
        ),
        Page(
            CASH_OUT, "coins", lazy("quarterdeck_desktop.games.account.cash_out", "CashOutScreen")
        ),
        Page(
            ScreenId.LEDGER,
            "scale",
            lazy("quarterdeck_desktop.games.account.ledger", "LedgerScreen"),
            ("Make an entry",),
        ),
    ),
    figures=lazy("quarterdeck_desktop.games.account.figures", "Figures"),
    dice_tray=lazy("quarterdeck_desktop.games.account.dice_tray", "DiceTray"),
    things=_things,
    editors={"prizes": lazy("quarterdeck_desktop.games.account.prizes.quarry", "edit_the_table")},
)
