"""Duels."""

from collections.abc import Iterator

from quarterdeck_desktop.desk import Desk, Place
from quarterdeck_desktop.games.game import Extra, Page
from quarterdeck_desktop.screens.duels.screen import DuelScreen
from quarterdeck_rules.allowlist import Showing
from quarterdeck_rules.duel import bout, running
from quarterdeck_rules.duel.allowlist import duel_scene
from quarterdeck_rules.duel.known import stranger
from quarterdeck_rules.duel.state import Duel


def _trial(desk: Desk) -> Iterator[Showing]:
    nancy, polly = (stranger(desk.campaign, name) for name in ("Nancy", "Polly"))
    desk.store.apply("Start a duel", running.begin, Duel(duellists=(nancy.changed(rank=5), polly)))
    desk.go(Place.DUELS, "")
    yield duel_scene
    desk.store.apply("A killing blow", running.play, bout.play_row, desk.dice, 165)
    while not running.under_way(desk.campaign).finished:
        yield duel_scene
        desk.store.apply("Mercy", running.play, bout.answer, desk.dice, True)
    yield duel_scene


EXTRA = Extra(
    switch="duels",
    title="Duels",
    page=Page(Place.DUELS, "swords", DuelScreen),
    trial=_trial,
    editors={"rewritten": lambda _, desk: desk.go(Place.DUELS, "")},
)
