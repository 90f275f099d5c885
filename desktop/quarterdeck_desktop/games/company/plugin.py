"""A pirate company."""

from collections.abc import Iterator

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.lazy import lazy
from quarterdeck_desktop.plugin import MainGame, Page, SearchHit, people_and_ships
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.words import counted


def _things(campaign: Campaign) -> Iterator[SearchHit]:
    yield from people_and_ships(campaign, ScreenId.COMPANY)
    for prize in reversed(campaign.company.prizes):
        yield f"The {prize.name}", "Prize", ScreenId.PRIZES, prize.id


GAME = MainGame(
    kind="company",
    title="A pirate company",
    blurb="The ship, the crew and their articles, and each prize from first rumour to pay day.",
    emblem=EMBLEM,
    beginning="Found a company",
    begin=lazy("quarterdeck_desktop.games.company.founding", "FoundingDialog"),
    sample=lazy("quarterdeck_rules.company.sample", "sample_company"),
    summary=lambda campaign: counted(campaign.size, "hand"),
    pages=(
        Page(
            ScreenId.TABLE,
            "compass",
            lazy("quarterdeck_desktop.games.company.table", "CompanyTable"),
        ),
        Page(
            ScreenId.PRIZES,
            "coins",
            lazy("quarterdeck_desktop.games.company.prizes.screen", "PrizesScreen"),
        ),
        Page(
            ScreenId.SHIP,
            "sailboat",
            lazy("quarterdeck_desktop.games.company.ship", "company_ship_screen"),
            ("Take a hit", "Careen"),
        ),
        Page(
            ScreenId.COMPANY,
            "users",
            lazy("quarterdeck_desktop.games.company.crew.screen", "CompanyScreen"),
            ("Add a person", "Add a group"),
        ),
        Page(
            ScreenId.ARTICLES,
            "scroll-text",
            lazy("quarterdeck_desktop.games.company.articles.screen", "ArticlesScreen"),
            ("Record a breach",),
        ),
        Page(
            ScreenId.COUNCIL,
            "flag",
            lazy("quarterdeck_desktop.games.company.council.screen", "CouncilScreen"),
        ),
        Page(
            ScreenId.SICK_LIST,
            "heart-pulse",
            lazy("quarterdeck_desktop.games.company.crew.sick_list", "SickListScreen"),
            ("Someone falls ill", "Maroon someone"),
        ),
        Page(
            ScreenId.LAW,
            "gavel",
            lazy("quarterdeck_desktop.games.company.law.screen", "LawScreen"),
            ("Record a deed", "Put a pardon to the vote"),
        ),
        Page(
            ScreenId.ASHORE,
            "anchor",
            lazy("quarterdeck_desktop.games.company.law.ashore", "AshoreScreen"),
            ("Add an audience", "Take a commission"),
        ),
        Page(
            ScreenId.LEDGER,
            "scale",
            lazy("quarterdeck_desktop.games.company.ledger", "LedgerScreen"),
            ("Make an entry",),
        ),
        Page(
            ScreenId.CALENDAR,
            "calendar-days",
            lazy("quarterdeck_desktop.games.company.calendar.screen", "CalendarScreen"),
            ("Add a reminder",),
        ),
    ),
    figures=lazy("quarterdeck_desktop.games.company.figures", "Figures"),
    dice_tray=lazy("quarterdeck_desktop.games.company.dice_tray", "DiceTray"),
    things=_things,
)
