"""The screens that a campaign has."""

from quarterdeck_desktop.desk import Desk, ScreenId
from quarterdeck_desktop.plugin import Page
from quarterdeck_desktop.registry import extras_of, main_plugin
from quarterdeck_desktop.screen import Screen
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ref import RefKind
from quarterdeck_rules.shared.days.topics import Topic as DaysTopic
from quarterdeck_rules.shared.notebook.topics import Topic


def _chart(desk: Desk) -> Screen:
    from quarterdeck_desktop.screens.chart.screen import ChartScreen

    return ChartScreen(desk)


def _notebook(desk: Desk) -> Screen:
    from quarterdeck_desktop.screens.notebook.screen import NotebookScreen

    return NotebookScreen(desk)


def _log(desk: Desk) -> Screen:
    from quarterdeck_desktop.screens.log.screen import LogScreen

    return LogScreen(desk)


def _rules(desk: Desk) -> Screen:
    from quarterdeck_desktop.screens.rules.screen import RulesScreen

    return RulesScreen(desk)


_CHART = Page(
    ScreenId.CHART,
    "map",
    _chart,
    (RefKind.PORT, RefKind.MARK, RefKind.WARSHIP),
    topic=DaysTopic.COURSE,
)
_SHARED = (
    Page(ScreenId.NOTEBOOK, "notebook-pen", _notebook, (RefKind.PAGE,), topic=Topic.PAGES),
    Page(ScreenId.LOG, "book-open", _log, (RefKind.ENTRY,), topic=Topic.RECAP),
    Page(ScreenId.RULES, "library", _rules, (RefKind.RULE,)),
)


def pages_of(campaign: Campaign) -> list[Page]:
    table, *own = main_plugin(campaign).pages
    chart = [_CHART] if campaign.game.has_chart else []
    return [table, *chart, *own, *(each.page for each in extras_of(campaign)), *_SHARED]
