"""Duels."""

from quarterdeck_desktop.desk import Place
from quarterdeck_desktop.games.game import Extra, Page
from quarterdeck_desktop.screens.duels.screen import DuelScreen

EXTRA = Extra("duels", "Duels", Page(Place.DUELS, "swords", DuelScreen), trial=lambda _: ())
