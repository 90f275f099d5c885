"""What this game's plug-in does not need for the launch. Each is imported when it is called."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.players.canvas import Painters
from quarterdeck_desktop.plugin import Command, Seafaring
from quarterdeck_desktop.screen import Screen
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.shared.scene_builder import SceneBuilder

if TYPE_CHECKING:
    from quarterdeck_desktop.widgets.page_cards import PageTools


def table(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.account.table import AccountTable

    return AccountTable(desk)


def prizes(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.account.prizes.screen import PrizesScreen

    return PrizesScreen(desk)


def ship(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.account.ship import account_ship_screen

    return account_ship_screen(desk)


def crew(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.account.crew import CrewScreen

    return CrewScreen(desk)


def port(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.account.port import PortScreen

    return PortScreen(desk)


def cash_out(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.account.cash_out import CashOutScreen

    return CashOutScreen(desk)


def ledger(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.account.ledger import LedgerScreen

    return LedgerScreen(desk)


def figures(desk: Desk) -> QWidget:
    from quarterdeck_desktop.games.account.figures import Figures

    return Figures(desk)


def dice_tray(parent: QWidget, desk: Desk) -> None:
    from quarterdeck_desktop.games.account.dice_tray import DiceTray

    DiceTray(parent, desk)


def begin(parent: QWidget, dice: Dice, key: str, then: Callable[[Campaign], object]) -> None:
    from quarterdeck_desktop.games.account.founding import fit_out

    fit_out(parent, dice, key, then)


def sample(key: str) -> Campaign:
    from quarterdeck_rules.samples.account import sample_account

    return sample_account(key)


def edit_prize_table(parent: QWidget, desk: Desk) -> None:
    from quarterdeck_desktop.games.account.prizes.quarry import edit_the_table

    edit_the_table(parent, desk)


def seafaring() -> Seafaring:
    from quarterdeck_desktop.games.account.gale import SEAFARING

    return SEAFARING


def commands() -> Iterable[Command[Any]]:
    from quarterdeck_desktop.games.account.commands import COMMANDS

    return COMMANDS


def painters() -> Painters:
    from quarterdeck_desktop.games.account.painters import PAINTERS

    return PAINTERS


def self_test(desk: Desk) -> Iterator[SceneBuilder]:
    from quarterdeck_desktop.games.account.self_test import play_some

    return play_some(desk)


def page_tools() -> "PageTools":
    from quarterdeck_desktop.games.account.notebook import TOOLS

    return TOOLS


def sight_a_sail(desk: Desk) -> None:
    from quarterdeck_desktop.games.account.prizes import screen

    screen.sight_a_sail(desk)
