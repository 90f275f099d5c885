"""The screens that a campaign has."""

from quarterdeck_desktop.desk import Desk, ScreenId
from quarterdeck_desktop.plugin import Page
from quarterdeck_desktop.registry import extras_of, main_plugin
from quarterdeck_desktop.screen import Screen
from quarterdeck_desktop.screens.log import LogScreen
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ref import RefKind


def _rules(desk: Desk) -> Screen:
    from quarterdeck_desktop.screens.rules.screen import RulesScreen

    return RulesScreen(desk)


_SHARED = (
    Page(ScreenId.LOG, "book-open", LogScreen, (RefKind.ENTRY,)),
    Page(ScreenId.RULES, "library", _rules, (RefKind.RULE,)),
)


def pages_of(campaign: Campaign) -> list[Page]:
    return [*main_plugin(campaign).pages, *(each.page for each in extras_of(campaign)), *_SHARED]
