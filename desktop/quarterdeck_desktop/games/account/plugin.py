"""The plug-in of On the Account."""

from collections.abc import Iterator
from dataclasses import replace

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.games.account import deferred, places
from quarterdeck_desktop.plugin import MainPlugin, Page, SearchHit, people_and_ships
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.ship.topics import Topic as ShipTopic


def _search(campaign: Campaign) -> Iterator[SearchHit]:
    yield from people_and_ships(campaign)
    for prize in reversed(campaign.account.prizes):
        yield SearchHit(f"The {prize.name}", "Prize", Ref(RefKind.PRIZE, prize.id))


ACCOUNT = MainPlugin(
    key="account",
    title="On the Account",
    blurb="Black and Red dice, a ship to keep up, a thirsty crew, and Plunder to turn into Booty.",
    emblem=replace(EMBLEM, masts=3),
    beginning="Go on the account",
    begin=deferred.begin,
    sample=deferred.sample,
    pages=(
        Page(ScreenId.TABLE, "compass", deferred.table, topic=Topic.UPKEEP),
        Page(ScreenId.PRIZES, "package", deferred.prizes, (RefKind.PRIZE,), topic=Topic.SIGHTING),
        Page(ScreenId.SHIP, "sailboat", deferred.ship, (RefKind.SHIP,), topic=ShipTopic.HOLD),
        Page(places.CREW, "users", deferred.crew, (RefKind.PERSON,), topic=Topic.THIRST),
        Page(places.PORT, "anchor", deferred.port, topic=Topic.PORT),
        Page(
            places.CASH_OUT,
            "coins",
            deferred.cash_out,
            (places.Matter.FENCE,),
            topic=Topic.CASH_OUT,
        ),
        Page(ScreenId.LEDGER, "scale", deferred.ledger, topic=Topic.CASH_OUT),
    ),
    figures=deferred.figures,
    dice_tray=deferred.dice_tray,
    search=_search,
    seafaring=deferred.seafaring,
    commands=deferred.commands,
    painters=deferred.painters,
    page_tools=deferred.page_tools,
    self_test=deferred.self_test,
    editors={"prizes": deferred.edit_prize_table},
)
