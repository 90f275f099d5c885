"""A pirate company."""

from collections.abc import Iterator

from quarterdeck_desktop.desk import Place
from quarterdeck_desktop.games.game import MainGame, Page, Thing, people_and_ships
from quarterdeck_desktop.lazy import lazy
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.words import counted


def _things(campaign: Campaign) -> Iterator[Thing]:
    yield from people_and_ships(campaign, Place.COMPANY)
    for prize in reversed(campaign.company.prizes):
        yield f"The {prize.name}", "Prize", Place.PRIZES, prize.id


GAME = MainGame(
    kind="company",
    title="A pirate company",
    blurb="The ship, the crew and their articles, and each prize from first rumour to pay day.",
    emblem=EMBLEM,
    beginning="Found a company",
    begin=lazy(".screens.company.founding", "FoundingDialog"),
    sample=lazy("quarterdeck_rules.company.sample", "sample_company"),
    summary=lambda campaign: counted(campaign.size, "hand"),
    pages=(
        Page(Place.TABLE, "compass", lazy(".screens.company.table", "CompanyTable")),
        Page(Place.PRIZES, "coins", lazy(".screens.prizes.screen", "PrizesScreen")),
        Page(
            Place.SHIP,
            "sailboat",
            lazy(".screens.company.ship", "company_ship_screen"),
            ("Take a hit", "Careen"),
        ),
        Page(
            Place.COMPANY,
            "users",
            lazy(".screens.company.screen", "CompanyScreen"),
            ("Add a person", "Add a group"),
        ),
        Page(
            Place.ARTICLES,
            "scroll-text",
            lazy(".screens.articles.screen", "ArticlesScreen"),
            ("Record a breach",),
        ),
        Page(Place.COUNCIL, "flag", lazy(".screens.council.screen", "CouncilScreen")),
        Page(
            Place.SICK_LIST,
            "heart-pulse",
            lazy(".screens.company.sick_list", "SickListScreen"),
            ("Someone falls ill", "Maroon someone"),
        ),
        Page(
            Place.LAW,
            "gavel",
            lazy(".screens.law.screen", "LawScreen"),
            ("Record a deed", "Put a pardon to the vote"),
        ),
        Page(
            Place.ASHORE,
            "anchor",
            lazy(".screens.law.ashore", "AshoreScreen"),
            ("Add an audience", "Take a commission"),
        ),
        Page(
            Place.LEDGER,
            "scale",
            lazy(".screens.company.ledger", "LedgerScreen"),
            ("Make an entry",),
        ),
        Page(
            Place.CALENDAR,
            "calendar-days",
            lazy(".screens.calendar.screen", "CalendarScreen"),
            ("Add a reminder",),
        ),
    ),
    figures=lazy(".screens.company.figures", "Figures"),
    dice_tray=lazy(".screens.company.dice_tray", "DiceTray"),
    things=_things,
)
