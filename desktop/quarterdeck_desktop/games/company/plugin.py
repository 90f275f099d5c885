"""The plug-in of A pirate company."""

from collections.abc import Iterator

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.games.company import deferred, places
from quarterdeck_desktop.games.company.places import Matter
from quarterdeck_desktop.plugin import MainPlugin, Page, SearchHit, people_and_ships
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.core.words import counted


def _search(campaign: Campaign) -> Iterator[SearchHit]:
    yield from people_and_ships(campaign)
    for prize in reversed(campaign.company.prizes):
        yield SearchHit(f"The {prize.name}", "Prize", Ref(RefKind.PRIZE, prize.id))


COMPANY = MainPlugin(
    key="company",
    title="A pirate company",
    blurb="The ship, the crew and their articles, and each prize from first rumour to pay day.",
    emblem=EMBLEM,
    beginning="Found a company",
    summary=lambda campaign: counted(campaign.size, "hand"),
    begin=deferred.begin,
    sample=deferred.sample,
    pages=(
        Page(ScreenId.TABLE, "compass", deferred.table, (Matter.LANDING,)),
        Page(ScreenId.PRIZES, "coins", deferred.prizes, (RefKind.PRIZE,)),
        Page(ScreenId.SHIP, "sailboat", deferred.ship, (RefKind.SHIP,)),
        Page(places.COMPANY, "users", deferred.crew, (RefKind.PERSON,)),
        Page(places.ARTICLES, "scroll-text", deferred.articles),
        Page(
            places.COUNCIL, "flag", deferred.council, (Matter.VOTE, Matter.HEARING, Matter.RE_FORM)
        ),
        Page(places.SICK_LIST, "heart-pulse", deferred.sick_list, (Matter.HEALTH_ROLL,)),
        Page(places.LAW, "gavel", deferred.law),
        Page(places.ASHORE, "anchor", deferred.ashore),
        Page(ScreenId.LEDGER, "scale", deferred.ledger),
        Page(places.CALENDAR, "calendar-days", deferred.calendar, (Matter.PASS_TIME,)),
    ),
    figures=deferred.figures,
    dice_tray=deferred.dice_tray,
    search=_search,
    commands=deferred.commands,
    painters=deferred.painters,
    self_test=deferred.self_test,
    documents=deferred.documents,
)
