"""What Ctrl+K offers of this game from any screen."""

from functools import partial
from typing import Any

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.games.account import places
from quarterdeck_desktop.games.account.crew import CrewScreen
from quarterdeck_desktop.games.account.mutiny import HOLD_THE_CREW, hold_the_crew
from quarterdeck_desktop.games.account.shipyard import BuyShipDialog
from quarterdeck_desktop.plugin import Command, with_desk
from quarterdeck_desktop.screens.fight.dialogs import MEET_A_WARSHIP, ask_for_a_warship
from quarterdeck_desktop.screens.ledger import make_an_entry
from quarterdeck_desktop.screens.ship.screen import ShipScreen
from quarterdeck_rules.account.books import BOOKS
from quarterdeck_rules.account.sea_fight.arena import ARENA
from quarterdeck_rules.account.thirst import mutinous

COMMANDS: tuple[Command[Any], ...] = (
    Command(MEET_A_WARSHIP, ScreenId.PRIZES, with_desk(partial(ask_for_a_warship, arena=ARENA))),
    Command("Take a hit", ScreenId.SHIP, ShipScreen.take_a_hit),
    Command("Add a character", places.CREW, CrewScreen.add_character),
    Command("Take people aboard", places.CREW, CrewScreen.add_people),
    Command(HOLD_THE_CREW, places.CREW, with_desk(hold_the_crew), mutinous),
    Command("Buy a ship", places.PORT, with_desk(BuyShipDialog)),
    Command("Make an entry", ScreenId.LEDGER, with_desk(partial(make_an_entry, books=BOOKS))),
)
