"""Importing what an evening is sure to need, while the GM is still reading the Table."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QTimer

from quarterdeck_desktop.registry import all_painters
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.games import in_play, main_game

PAUSE_MS = 250


def warm_up(parent: QObject, campaign: Campaign) -> None:
    """Takes a step at a time, so that a click never waits for more than one."""
    steps: Iterator[Callable[[], object]] = iter(
        (
            lambda: campaign.rules.of(campaign.game.kind),
            lambda: main_game(campaign),
            lambda: main_game(campaign).days(),
            lambda: in_play(campaign),
            _pass_time_dialog,
            all_painters,
        )
    )

    def take_a_step() -> None:
        if step := next(steps, None):
            step()
            QTimer.singleShot(PAUSE_MS, parent, take_a_step)

    QTimer.singleShot(PAUSE_MS, parent, take_a_step)


def _pass_time_dialog() -> None:
    import quarterdeck_desktop.screens.days.pass_time  # noqa: F401
