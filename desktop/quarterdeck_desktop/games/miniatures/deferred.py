"""What this game's plug-in does not need for the launch. Each is imported when it is called."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.players.canvas import Painters
from quarterdeck_desktop.plugin import Command
from quarterdeck_desktop.screen import Screen
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.shared.scene_builder import SceneBuilder

if TYPE_CHECKING:
    from quarterdeck_desktop.widgets.page_cards import PageTools


def screen(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.miniatures.screen import MiniaturesScreen

    return MiniaturesScreen(desk)


def table(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.miniatures.table import MiniaturesTable

    return MiniaturesTable(desk)


def figures(desk: Desk) -> QWidget:
    from quarterdeck_desktop.games.miniatures.fittings import TurnButton

    return TurnButton(desk)


def dice_tray(parent: QWidget, desk: Desk) -> None:
    from quarterdeck_desktop.games.miniatures import dice_tray as tray

    tray.dice_tray(parent, desk)


def begin(parent: QWidget, dice: Dice, key: str, then: Callable[[Campaign], object]) -> None:
    from quarterdeck_desktop.games.miniatures import fittings

    fittings.begin(parent, key, then)


def sample(key: str) -> Campaign:
    from quarterdeck_rules.samples.miniatures import sample_miniatures

    return sample_miniatures(key)


def edit_templates(parent: QWidget, desk: Desk) -> None:
    from quarterdeck_desktop.games.miniatures.muster import Templates

    Templates(parent, desk)


def commands() -> Iterable[Command[Any]]:
    from quarterdeck_desktop.games.miniatures.commands import COMMANDS

    return COMMANDS


def painters() -> Painters:
    from quarterdeck_desktop.games.miniatures.painters import PAINTERS

    return PAINTERS


def self_test(desk: Desk) -> Iterator[SceneBuilder]:
    from quarterdeck_desktop.games.miniatures.self_test import play_some

    return play_some(desk)


def page_tools() -> "PageTools":
    from quarterdeck_desktop.games.miniatures.notebook import TOOLS

    return TOOLS
