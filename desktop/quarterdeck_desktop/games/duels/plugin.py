"""Duels."""

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.lazy import lazy
from quarterdeck_desktop.plugin import Extra, Page

EXTRA = Extra(
    switch="duels",
    title="Duels",
    page=Page(
        ScreenId.DUELS,
        "swords",
        lazy("quarterdeck_desktop.games.duels.screen", "DuelScreen"),
        ("Start a duel",),
    ),
    editors={"rewritten": lambda _, desk: desk.go(ScreenId.DUELS, "")},
)
