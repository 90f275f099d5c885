"""The plug-in of A pirate company."""

from collections.abc import Iterator

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.games.company import deferred, places
from quarterdeck_desktop.games.company.places import Matter
from quarterdeck_desktop.plugin import MainPlugin, Page, SearchHit, people_and_ships
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.ship.topics import Topic as ShipTopic


def _search(campaign: Campaign) -> Iterator[SearchHit]:
    yield from people_and_ships(campaign)
    yield SearchHit("Sick list", "Under the roster", places.COMPANY)
    for prize in reversed(campaign.company.prizes):
        yield SearchHit(f"The {prize.name}", "Prize", Ref(RefKind.PRIZE, prize.id))


COMPANY = MainPlugin(
    key="company",
    title="A pirate company",
    blurb="The ship, the crew and their articles, and each prize from first rumour to pay day.",
    emblem=EMBLEM,
    beginning="Found a company",
    begin=deferred.begin,
    sample=deferred.sample,
    pages=(
        Page(ScreenId.TABLE, "compass", deferred.table, (Matter.LANDING,), topic=Topic.MORALE),
        Page(ScreenId.PRIZES, "coins", deferred.prizes, (RefKind.PRIZE,), topic=Topic.INTELLIGENCE),
        Page(ScreenId.SHIP, "sailboat", deferred.ship, (RefKind.SHIP,), topic=ShipTopic.HOLD),
        Page(
            places.COMPANY,
            "users",
            deferred.crew,
            (RefKind.PERSON, Matter.HEALTH_ROLL),
            topic=Topic.RATINGS,
        ),
        Page(places.ARTICLES, "scroll-text", deferred.articles, topic=Topic.ARTICLES),
        Page(
            places.COUNCIL,
            "flag",
            deferred.council,
            (Matter.VOTE, Matter.HEARING, Matter.RE_FORM),
            topic=Topic.VOTES,
        ),
        Page(places.LAW, "gavel", deferred.law, topic=Topic.INFAMY),
        Page(ScreenId.LEDGER, "scale", deferred.ledger, topic=Topic.SHARES),
    ),
    figures=deferred.figures,
    dice_tray=deferred.dice_tray,
    search=_search,
    seafaring=deferred.seafaring,
    commands=deferred.commands,
    painters=deferred.painters,
    page_tools=deferred.page_tools,
    self_test=deferred.self_test,
    documents=deferred.documents,
)
