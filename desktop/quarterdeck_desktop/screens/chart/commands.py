"""What Ctrl+K offers of the chart. It does not import the screen."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.plugin import Command
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.markings import MarkKind

if TYPE_CHECKING:
    from quarterdeck_desktop.screens.chart.screen import ChartScreen


def _has_chart(campaign: Campaign) -> bool:
    return campaign.game.has_chart


_RUN: "dict[str, Callable[[ChartScreen], object]]" = {
    "Find a port": lambda screen: screen.find_a_port(),
    "Add a mark": lambda screen: screen.place_mark(MarkKind.MARK),
    "Place a ship": lambda screen: screen.place_mark(MarkKind.SHIP),
    "Add a port": lambda screen: screen.place_port(),
    "Move our ship": lambda screen: screen.move_our_ship(),
    "Sail a picture of another sea": lambda screen: screen.sail_another_sea(),
    "Share my view of the chart, or stop": lambda screen: screen.toggle_sharing(),
}
COMMANDS = tuple(Command(title, ScreenId.CHART, run, _has_chart) for title, run in _RUN.items())
