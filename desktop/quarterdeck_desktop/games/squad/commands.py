"""What Ctrl+K offers of this game from any screen."""

from functools import partial
from typing import Any

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.games.squad import places
from quarterdeck_desktop.games.squad.bestiary import BestiaryScreen
from quarterdeck_desktop.games.squad.character_forms import NewCharacter
from quarterdeck_desktop.games.squad.engage import start_a_sea_battle
from quarterdeck_desktop.games.squad.foe_forms import AddFoes
from quarterdeck_desktop.games.squad.party import PartyScreen
from quarterdeck_desktop.games.squad.port import PortScreen
from quarterdeck_desktop.games.squad.ships import ship_dialog
from quarterdeck_desktop.plugin import Command, with_desk
from quarterdeck_desktop.screens.ledger import make_an_entry
from quarterdeck_rules.squad.fighters import party
from quarterdeck_rules.squad.port import BOOKS

COMMANDS: tuple[Command[Any], ...] = (
    Command("New character", places.PARTY, with_desk(NewCharacter)),
    Command(
        "A shock for all",
        places.PARTY,
        PartyScreen.shock_all,
        lambda c: c.rules.squad.sanity and any(who.standing for who in party(c)),
    ),
    Command("Add allies", places.FIGHT, with_desk(partial(AddFoes, allies=True))),
    Command("Sell something", places.PORT, PortScreen.sell, lambda c: bool(party(c))),
    Command("Add a ship", places.SHIPS, with_desk(ship_dialog)),
    Command(
        "Start a sea battle", places.SHIPS, with_desk(start_a_sea_battle), lambda c: not c.squad.sea
    ),
    Command(
        "End the adventure",
        places.PORT,
        PortScreen.end_or_begin,
        lambda c: not c.squad.between_adventures,
    ),
    Command(
        "A foe of your own", places.BESTIARY, partial(BestiaryScreen.write_a_breed, editing=False)
    ),
    Command("Make an entry", ScreenId.LEDGER, with_desk(partial(make_an_entry, books=BOOKS))),
)
