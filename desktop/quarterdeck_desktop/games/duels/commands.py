"""What Ctrl+K offers of this game from any screen."""

from typing import Any

from quarterdeck_desktop.games.duels import places
from quarterdeck_desktop.games.duels.screen import DuelScreen
from quarterdeck_desktop.plugin import Command

COMMANDS: tuple[Command[Any], ...] = (
    Command("Start a duel", places.DUELS, DuelScreen.challenge, lambda c: not c.duels.current),
)
