"""Freeport Squad."""

from collections.abc import Iterator
from dataclasses import replace

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.games.squad import places
from quarterdeck_desktop.lazy import lazy
from quarterdeck_desktop.plugin import MainGame, Page, SearchHit
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.words import counted


def _things(campaign: Campaign) -> Iterator[SearchHit]:
    for who in campaign.squad.characters:
        yield campaign.person(who.id).name, "Character", places.PARTY, who.id
    for ship in campaign.squad.ships:
        yield f"The {ship.name}", "Ship", places.SHIPS, ship.id
    for ware in campaign.rules.squad.shop:
        yield ware.name, "In the shop", places.PORT, ""
    for name in lazy("quarterdeck_rules.squad.foes", "bestiary")(campaign):
        yield name, "Foe", places.BESTIARY, name


GAME = MainGame(
    kind="squad",
    title="Freeport Squad",
    blurb="A light game of cutlasses, spells and sea fights. A character takes a minute to make.",
    emblem=replace(EMBLEM, masts=1),
    beginning="Gather a party",
    begin=lazy("quarterdeck_desktop.games.squad.fittings", "gather_a_party"),
    sample=lazy("quarterdeck_rules.squad.sample", "sample_squad"),
    summary=lambda campaign: counted(len(campaign.named_crew), "character"),
    pages=(
        Page(
            ScreenId.TABLE, "compass", lazy("quarterdeck_desktop.games.squad.table", "SquadTable")
        ),
        Page(
            places.PARTY,
            "users",
            lazy("quarterdeck_desktop.games.squad.party", "PartyScreen"),
            ("New character", "A shock for all"),
        ),
        Page(places.FIGHT, "axe", lazy("quarterdeck_desktop.games.squad.fight", "FightScreen")),
        Page(places.SEA, "flag", lazy("quarterdeck_desktop.games.squad.sea", "SeaScreen")),
        Page(
            places.SHIPS,
            "sailboat",
            lazy("quarterdeck_desktop.games.squad.ships", "ShipsScreen"),
            ("Add a ship", "Start a sea battle"),
        ),
        Page(
            places.PORT,
            "store",
            lazy("quarterdeck_desktop.games.squad.port", "PortScreen"),
            ("End the adventure",),
        ),
        Page(
            places.BESTIARY,
            "skull",
            lazy("quarterdeck_desktop.games.squad.bestiary", "BestiaryScreen"),
            ("A foe of your own",),
        ),
        Page(
            ScreenId.LEDGER,
            "scale",
            lazy("quarterdeck_desktop.games.squad.ledger", "GoldLedger"),
            ("Make an entry",),
        ),
    ),
    figures=lazy("quarterdeck_desktop.games.squad.fittings", "Figures"),
    dice_tray=lazy("quarterdeck_desktop.games.squad.fittings", "dice_tray"),
    things=_things,
    editors={
        "shop": lambda _, desk: desk.go(places.PORT, ""),
        "own_breeds": lambda _, desk: desk.go(places.BESTIARY, ""),
    },
)
