"""What Ctrl+K offers of the navy, in a game that has one."""

from typing import Any

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.plugin import Command
from quarterdeck_desktop.screen import Screen
from quarterdeck_desktop.screens.navy.sheet import SEND_A_WARSHIP, send_a_warship
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.passing import days_of


def _has_a_navy(campaign: Campaign) -> bool:
    return days_of(campaign).hunt is not None


def _see_the_navy(screen: Screen) -> None:
    screen.open(Ref(RefKind.WARSHIP))


def _send_a_warship(screen: Screen) -> None:
    if hunt := days_of(screen.desk.campaign).hunt:
        _see_the_navy(screen)
        send_a_warship(screen, screen.desk, hunt)


COMMANDS: tuple[Command[Any], ...] = (
    Command("See the navy and our Bases", ScreenId.CHART, _see_the_navy, _has_a_navy),
    Command(SEND_A_WARSHIP, ScreenId.CHART, _send_a_warship, _has_a_navy),
)
