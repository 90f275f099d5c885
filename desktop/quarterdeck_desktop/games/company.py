"""A pirate company."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_desktop.desk import Desk, Place
from quarterdeck_desktop.games.game import MainGame, Page, Thing, people_and_ships
from quarterdeck_desktop.screens.articles.screen import ArticlesScreen
from quarterdeck_desktop.screens.calendar.screen import CalendarScreen
from quarterdeck_desktop.screens.company.dice_tray import DiceTray
from quarterdeck_desktop.screens.company.figures import Figures
from quarterdeck_desktop.screens.company.founding import FoundingDialog
from quarterdeck_desktop.screens.company.ledger import LedgerScreen
from quarterdeck_desktop.screens.company.screen import CompanyScreen
from quarterdeck_desktop.screens.company.ship import company_ship_screen
from quarterdeck_desktop.screens.company.sick_list import SickListScreen
from quarterdeck_desktop.screens.company.table import CompanyTable, start_a_prize
from quarterdeck_desktop.screens.council.screen import CouncilScreen
from quarterdeck_desktop.screens.law.ashore import AshoreScreen
from quarterdeck_desktop.screens.law.screen import LawScreen
from quarterdeck_desktop.screens.prizes.screen import PrizesScreen
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM
from quarterdeck_rules.allowlist import Showing
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company import allowlist
from quarterdeck_rules.company.books import BOOKS
from quarterdeck_rules.company.sample import sample_company
from quarterdeck_rules.company.steps.flow import skip
from quarterdeck_rules.core.words import counted


def _things(campaign: Campaign) -> Iterator[Thing]:
    yield from people_and_ships(campaign, Place.COMPANY)
    for prize in reversed(campaign.company.prizes):
        yield f"The {prize.name}", "Prize", Place.PRIZES, prize.id


def _trial(desk: Desk) -> Iterator[Showing]:
    campaign = desk.campaign
    yield partial(allowlist.company_ship_scene, ship_id=campaign.flagship.id)
    yield partial(allowlist.character_scene, person_id=campaign.people[0].id)
    yield allowlist.articles_scene
    yield partial(allowlist.prize_scene, prize_id=campaign.company.prizes[0].id)
    start_a_prize(desk)
    while step := (prize := desk.campaign.company.prizes[-1]).next_step:
        desk.store.apply("Skip", skip, prize.id, step)


GAME = MainGame(
    kind="company",
    title="A pirate company",
    blurb="The ship, the crew and their articles, and each prize from first rumour to pay day.",
    emblem=EMBLEM,
    beginning="Found a company",
    begin=FoundingDialog,
    sample=sample_company,
    summary=lambda campaign: counted(campaign.size, "hand"),
    pages=(
        Page(Place.TABLE, "compass", CompanyTable),
        Page(Place.PRIZES, "coins", PrizesScreen),
        Page(Place.SHIP, "sailboat", company_ship_screen),
        Page(Place.COMPANY, "users", CompanyScreen),
        Page(Place.ARTICLES, "scroll-text", ArticlesScreen),
        Page(Place.COUNCIL, "flag", CouncilScreen),
        Page(Place.SICK_LIST, "heart-pulse", SickListScreen),
        Page(Place.LAW, "gavel", LawScreen),
        Page(Place.ASHORE, "anchor", AshoreScreen),
        Page(Place.LEDGER, "scale", LedgerScreen),
        Page(Place.CALENDAR, "calendar-days", CalendarScreen),
    ),
    figures=Figures,
    dice_tray=DiceTray,
    things=_things,
    books=BOOKS,
    trial=_trial,
)
