"""Duels."""

from quarterdeck_desktop.desk import Place
from quarterdeck_desktop.games.game import Extra, Page
from quarterdeck_desktop.lazy import lazy

EXTRA = Extra(
    switch="duels",
    title="Duels",
    page=Page(
        Place.DUELS, "swords", lazy(".screens.duels.screen", "DuelScreen"), ("Start a duel",)
    ),
    editors={"rewritten": lambda _, desk: desk.go(Place.DUELS, "")},
)
