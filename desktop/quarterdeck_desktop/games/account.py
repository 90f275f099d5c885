"""On the Account."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from quarterdeck_desktop.desk import Desk, Place
from quarterdeck_desktop.games.game import MainGame, Page, Thing, people_and_ships
from quarterdeck_desktop.screens.account.cash_out import CashOutScreen
from quarterdeck_desktop.screens.account.crew import CrewScreen
from quarterdeck_desktop.screens.account.dice_tray import DiceTray
from quarterdeck_desktop.screens.account.figures import Figures
from quarterdeck_desktop.screens.account.founding import fit_out
from quarterdeck_desktop.screens.account.ledger import LedgerScreen
from quarterdeck_desktop.screens.account.places import CASH_OUT, CREW, PORT
from quarterdeck_desktop.screens.account.port import PortScreen
from quarterdeck_desktop.screens.account.prizes.quarry import edit_the_table
from quarterdeck_desktop.screens.account.prizes.screen import PrizesScreen, sight_a_sail
from quarterdeck_desktop.screens.account.ship import account_ship_screen
from quarterdeck_desktop.screens.account.table import AccountTable
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM
from quarterdeck_rules.account import allowlist
from quarterdeck_rules.account.books import BOOKS
from quarterdeck_rules.account.prize import Step
from quarterdeck_rules.account.sample import sample_account
from quarterdeck_rules.account.steps.flow import skip
from quarterdeck_rules.allowlist import Showing
from quarterdeck_rules.campaign import Campaign


def _things(campaign: Campaign) -> Iterator[Thing]:
    yield from people_and_ships(campaign, CREW)
    for prize in reversed(campaign.account.prizes):
        yield f"The {prize.name}", "Prize", Place.PRIZES, prize.id


def _trial(desk: Desk) -> Iterator[Showing]:
    yield partial(allowlist.account_ship_scene, ship_id=desk.campaign.flagship.id)
    yield partial(allowlist.character_scene, person_id=desk.campaign.people[0].id)
    yield allowlist.payout_scene
    sight_a_sail(desk)
    key = desk.campaign.account.prizes[-1].id
    for step in (Step.SIGHTING, Step.FIGHT, Step.SEARCH, Step.HAUL):
        desk.store.apply("Skip", skip, key, step)
        yield partial(allowlist.prize_scene, prize_id=key)


GAME = MainGame(
    kind="account",
    title="On the Account",
    blurb="Black and Red dice, a ship to keep up, a thirsty crew, and Plunder to turn into Booty.",
    emblem=replace(EMBLEM, masts=3),
    beginning="Go on the account",
    begin=fit_out,
    sample=sample_account,
    summary=lambda campaign: f"{campaign.size} crew",
    pages=(
        Page(Place.TABLE, "compass", AccountTable),
        Page(Place.PRIZES, "package", PrizesScreen),
        Page(Place.SHIP, "sailboat", account_ship_screen),
        Page(CREW, "users", CrewScreen),
        Page(PORT, "anchor", PortScreen),
        Page(CASH_OUT, "coins", CashOutScreen),
        Page(Place.LEDGER, "scale", LedgerScreen),
    ),
    figures=Figures,
    dice_tray=DiceTray,
    things=_things,
    books=BOOKS,
    trial=_trial,
    editors={"prizes": edit_the_table},
)
