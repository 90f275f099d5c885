"""What this game's plug-in does not need for the launch. Each is imported when it is called."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.paper.kinds import Documents
from quarterdeck_desktop.players.canvas import Painters
from quarterdeck_desktop.plugin import Command
from quarterdeck_desktop.screen import Screen
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.shared.scene_builder import SceneBuilder

if TYPE_CHECKING:
    from quarterdeck_desktop.widgets.page_cards import PageTools


def table(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.squad.table import SquadTable

    return SquadTable(desk)


def party(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.squad.party import PartyScreen

    return PartyScreen(desk)


def fight(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.squad.fight import FightScreen

    return FightScreen(desk)


def sea(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.squad.sea import SeaScreen

    return SeaScreen(desk)


def ships(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.squad.ships import ShipsScreen

    return ShipsScreen(desk)


def port(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.squad.port import PortScreen

    return PortScreen(desk)


def bestiary(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.squad.bestiary import BestiaryScreen

    return BestiaryScreen(desk)


def ledger(desk: Desk) -> Screen:
    from quarterdeck_desktop.games.squad.ledger import GoldLedger

    return GoldLedger(desk)


def figures(desk: Desk) -> QWidget:
    from quarterdeck_desktop.games.squad.fittings import Figures

    return Figures(desk)


def dice_tray(parent: QWidget, desk: Desk) -> None:
    from quarterdeck_desktop.games.squad import fittings

    fittings.dice_tray(parent, desk)


def begin(parent: QWidget, dice: Dice, key: str, then: Callable[[Campaign], object]) -> None:
    from quarterdeck_desktop.games.squad.fittings import gather_a_party

    gather_a_party(parent, dice, key, then)


def sample(key: str) -> Campaign:
    from quarterdeck_rules.samples.squad import sample_squad

    return sample_squad(key)


def documents() -> Documents:
    from quarterdeck_desktop.games.squad.documents import DOCUMENTS

    return DOCUMENTS


def commands() -> Iterable[Command[Any]]:
    from quarterdeck_desktop.games.squad.commands import COMMANDS

    return COMMANDS


def painters() -> Painters:
    from quarterdeck_desktop.games.squad.painters import PAINTERS

    return PAINTERS


def self_test(desk: Desk) -> Iterator[SceneBuilder]:
    from quarterdeck_desktop.games.squad.self_test import play_some

    return play_some(desk)


def page_tools() -> "PageTools":
    from quarterdeck_desktop.games.squad.notebook import TOOLS

    return TOOLS


def share_treasure(parent: QWidget, desk: Desk) -> None:
    from quarterdeck_desktop.games.squad.gold_forms import Treasure

    Treasure(parent, desk)


def add_foes(parent: QWidget, desk: Desk) -> None:
    from quarterdeck_desktop.games.squad.foe_forms import AddFoes

    AddFoes(parent, desk)


def offer_spoils(parent: QWidget, desk: Desk) -> None:
    from quarterdeck_desktop.games.squad import spoils

    spoils.offer_spoils(parent, desk)
