"""What this game's plug-in does not need for the launch. Each is imported when it is called."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.paper.kinds import Documents
from quarterdeck_desktop.players.canvas import Painters
from quarterdeck_desktop.plugin import Command, Seafaring
from quarterdeck_desktop.screen import Screen
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.shared.scene_builder import SceneBuilder

if TYPE_CHECKING:
    from quarterdeck_desktop.widgets.page_cards import PageTools


def table(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.company.table import CompanyTable

    return CompanyTable(desk)


def prizes(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.company.prizes.screen import PrizesScreen

    return PrizesScreen(desk)


def ship(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.company.ship import CompanyShipScreen

    return CompanyShipScreen(desk)


def crew(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.company.crew.screen import CompanyScreen

    return CompanyScreen(desk)


def articles(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.company.articles.screen import ArticlesScreen

    return ArticlesScreen(desk)


def council(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.company.council.screen import CouncilScreen

    return CouncilScreen(desk)


def law(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.company.law.screen import LawScreen

    return LawScreen(desk)


def ledger(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.company.ledger import LedgerScreen

    return LedgerScreen(desk)


def figures(desk: Desk) -> QWidget:
    from quarterdeck_desktop.games.company.figures import Figures

    return Figures(desk)


def dice_tray(parent: QWidget, desk: Desk) -> None:
    from quarterdeck_desktop.games.company.dice_tray import DiceTray

    DiceTray(parent, desk)


def begin(parent: QWidget, dice: Dice, key: str, then: Callable[[Campaign], object]) -> None:
    from quarterdeck_desktop.games.company.founding import FoundingDialog

    FoundingDialog(parent, dice, key, then)


def sample(key: str) -> Campaign:
    from quarterdeck_rules.samples.company import sample_company

    return sample_company(key)


def call_a_vote(parent: QWidget, desk: Desk) -> None:
    from quarterdeck_desktop.games.company.council import vote

    vote.call_a_vote(parent, desk)


def day_counts(parent: QWidget, desk: Desk) -> None:
    from quarterdeck_desktop.games.company.day_counts import DayCounts

    DayCounts(parent, desk)


def show_provisions(parent: QWidget, desk: Desk) -> None:
    from quarterdeck_desktop.games.company.voyage import at_sea

    at_sea.show_provisions(parent, desk)


def judge_the_crew(parent: QWidget, desk: Desk) -> None:
    from quarterdeck_desktop.games.company.voyage import in_port

    in_port.judge_the_crew(parent, desk)


def start_a_prize(desk: Desk) -> None:
    from quarterdeck_desktop.games.company.prizes import screen

    screen.start_a_prize(desk)


def documents() -> Documents:
    from quarterdeck_desktop.games.company.documents import DOCUMENTS

    return DOCUMENTS


def seafaring() -> Seafaring:
    from quarterdeck_desktop.games.company.voyage.business import SEAFARING

    return SEAFARING


def commands() -> Iterable[Command[Any]]:
    from quarterdeck_desktop.games.company.commands import COMMANDS

    return COMMANDS


def painters() -> Painters:
    from quarterdeck_desktop.games.company.painters import PAINTERS

    return PAINTERS


def self_test(desk: Desk) -> Iterator[SceneBuilder]:
    from quarterdeck_desktop.games.company.self_test import play_some

    return play_some(desk)


def page_tools() -> "PageTools":
    from quarterdeck_desktop.games.company.notebook.tools import TOOLS

    return TOOLS
