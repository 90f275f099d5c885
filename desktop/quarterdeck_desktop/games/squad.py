"""Freeport Squad."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from quarterdeck_desktop.desk import Desk, Place
from quarterdeck_desktop.games.game import MainGame, Page, Thing
from quarterdeck_desktop.screens.squad import fittings, places
from quarterdeck_desktop.screens.squad.bestiary import BestiaryScreen
from quarterdeck_desktop.screens.squad.fight import FightScreen
from quarterdeck_desktop.screens.squad.ledger import GoldLedger
from quarterdeck_desktop.screens.squad.party import PartyScreen
from quarterdeck_desktop.screens.squad.port import PortScreen
from quarterdeck_desktop.screens.squad.sea import SeaScreen
from quarterdeck_desktop.screens.squad.ships import ShipsScreen
from quarterdeck_desktop.screens.squad.table import SquadTable
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM
from quarterdeck_rules.allowlist import Showing
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.squad import allowlist
from quarterdeck_rules.squad.fighters import party
from quarterdeck_rules.squad.foes import bestiary
from quarterdeck_rules.squad.port import BOOKS
from quarterdeck_rules.squad.rolls import play
from quarterdeck_rules.squad.sample import sample_squad
from quarterdeck_rules.squad.turns import roll_initiative


def _things(campaign: Campaign) -> Iterator[Thing]:
    for who in campaign.squad.characters:
        yield campaign.person(who.id).name, "Character", places.PARTY, who.id
    for ship in campaign.squad.ships:
        yield f"The {ship.name}", "Ship", places.SHIPS, ship.id
    for name in bestiary(campaign):
        yield name, "Foe", places.BESTIARY, name


def _trial(desk: Desk) -> Iterator[Showing]:
    yield allowlist.party_scene
    yield partial(allowlist.sheet_scene, key=party(desk.campaign)[0].id)
    yield allowlist.sea_scene
    desk.store.apply("Initiative", play(desk.campaign, roll_initiative, {}, desk.dice).accept)
    desk.go(places.FIGHT, "")
    yield allowlist.battle_scene


GAME = MainGame(
    kind="squad",
    title="Freeport Squad",
    blurb="A light game of cutlasses, spells and sea fights. A character takes a minute to make.",
    emblem=replace(EMBLEM, masts=1),
    beginning="Gather a party",
    begin=fittings.gather_a_party,
    sample=sample_squad,
    summary=lambda campaign: counted(len(party(campaign)), "character"),
    pages=(
        Page(Place.TABLE, "compass", SquadTable),
        Page(places.PARTY, "users", PartyScreen),
        Page(places.FIGHT, "axe", FightScreen),
        Page(places.SEA, "flag", SeaScreen),
        Page(places.SHIPS, "sailboat", ShipsScreen),
        Page(places.PORT, "store", PortScreen),
        Page(places.BESTIARY, "skull", BestiaryScreen),
        Page(Place.LEDGER, "scale", GoldLedger),
    ),
    figures=fittings.Figures,
    dice_tray=fittings.dice_tray,
    things=_things,
    books=BOOKS,
    trial=_trial,
    editors={
        "shop": lambda _, desk: desk.go(places.PORT, ""),
        "own_breeds": lambda _, desk: desk.go(places.BESTIARY, ""),
    },
)
