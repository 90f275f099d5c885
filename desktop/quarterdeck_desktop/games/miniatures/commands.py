"""What Ctrl+K offers of this game from any screen."""

from typing import Any

from quarterdeck_desktop.games.miniatures import places
from quarterdeck_desktop.games.miniatures.scenario import edit_scenario
from quarterdeck_desktop.plugin import Command, with_desk
from quarterdeck_rules.miniatures.books import BOARD

COMMANDS: tuple[Command[Any], ...] = (
    Command(
        "Set out a fight",
        places.MINIATURES,
        with_desk(edit_scenario),
        lambda c: not c.miniatures.fight,
    ),
    Command(
        "Lay out the board for the miniatures",
        places.MINIATURES,
        lambda screen: screen.store.apply("Lay out the board", BOARD.lay_out),
        lambda c: bool(c.miniatures.fight) and not BOARD.saved(c),
    ),
)
