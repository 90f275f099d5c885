"""The plug-in of Freeport Squad."""

from collections.abc import Iterator
from dataclasses import replace

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.games.squad import deferred, places
from quarterdeck_desktop.games.squad.places import Matter
from quarterdeck_desktop.plugin import MainPlugin, Page, SearchHit
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.squad.topics import Topic


def _search(campaign: Campaign) -> Iterator[SearchHit]:
    from quarterdeck_rules.squad.foes import bestiary

    for who in campaign.squad.characters:
        yield SearchHit(campaign.person(who.id).name, "Character", Ref(RefKind.PERSON, who.id))
    for ship in campaign.squad.ships:
        yield SearchHit(f"The {ship.name}", "Ship", Ref(RefKind.SHIP, ship.id))
    for ware in campaign.rules.squad.shop:
        yield SearchHit(ware.name, "In the shop", places.PORT)
    for name in bestiary(campaign):
        yield SearchHit(name, "Foe", Ref(Matter.BREED, name))


SQUAD = MainPlugin(
    key="squad",
    title="Freeport Squad",
    blurb="A light game of cutlasses, spells and sea fights. A character takes a minute to make.",
    emblem=replace(EMBLEM, masts=1),
    beginning="Gather a party",
    begin=deferred.begin,
    sample=deferred.sample,
    pages=(
        Page(ScreenId.TABLE, "compass", deferred.table, topic=Topic.ROLLS),
        Page(
            places.PARTY,
            "users",
            deferred.party,
            (RefKind.PERSON, Matter.NEW_CHARACTER),
            topic=Topic.CHARACTERS,
        ),
        Page(places.FIGHT, "axe", deferred.fight, topic=Topic.FIGHTS),
        Page(places.SEA, "flag", deferred.sea, topic=Topic.SHIPS),
        Page(places.SHIPS, "sailboat", deferred.ships, (RefKind.SHIP,), topic=Topic.SHIPS),
        Page(places.PORT, "store", deferred.port, (Matter.PURSE,), topic=Topic.GOLD),
        Page(places.BESTIARY, "skull", deferred.bestiary, (Matter.BREED,), topic=Topic.FOES),
        Page(ScreenId.LEDGER, "scale", deferred.ledger, topic=Topic.GOLD),
    ),
    figures=deferred.figures,
    dice_tray=deferred.dice_tray,
    search=_search,
    commands=deferred.commands,
    painters=deferred.painters,
    self_test=deferred.self_test,
    documents=deferred.documents,
    page_tools=deferred.page_tools,
    editors={
        "shop": lambda _, desk: desk.go(places.PORT),
        "own_breeds": lambda _, desk: desk.go(places.BESTIARY),
    },
)
