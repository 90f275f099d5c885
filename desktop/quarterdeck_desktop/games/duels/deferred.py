"""What this game's plug-in does not need for the launch. Each is imported when it is called."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.players.canvas import Painters
from quarterdeck_desktop.plugin import Command
from quarterdeck_desktop.screen import Screen
from quarterdeck_rules.shared.scene_builder import SceneBuilder

if TYPE_CHECKING:
    from quarterdeck_desktop.widgets.page_cards import PageTools


def screen(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.duels.screen import DuelScreen

    return DuelScreen(desk)


def commands() -> Iterable[Command[Any]]:
    from quarterdeck_desktop.games.duels.commands import COMMANDS

    return COMMANDS


def painters() -> Painters:
    from quarterdeck_desktop.games.duels.painters import PAINTERS

    return PAINTERS


def self_test(desk: Desk) -> Iterator[SceneBuilder]:
    from quarterdeck_desktop.games.duels.self_test import play_some

    return play_some(desk)


def page_tools() -> "PageTools":
    from quarterdeck_desktop.games.duels.notebook import TOOLS

    return TOOLS
