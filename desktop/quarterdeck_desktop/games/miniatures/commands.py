"""What Ctrl+K offers of this game from any screen."""

from typing import Any

from quarterdeck_desktop.games.miniatures import places
from quarterdeck_desktop.games.miniatures.scenario import edit_scenario
from quarterdeck_desktop.plugin import Command, with_desk

COMMANDS: tuple[Command[Any], ...] = (
    Command(
        "Set out a fight",
        places.SEA_FIGHT,
        with_desk(edit_scenario),
        lambda c: not c.miniatures.fight,
    ),
)
