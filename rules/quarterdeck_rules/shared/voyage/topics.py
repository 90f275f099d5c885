"""The rulebook's topics on the sea, for the games that have weather and prizes."""

from enum import StrEnum


class Topic(StrEnum):
    WEATHER = "voyage.weather"
    GROUNDS = "voyage.grounds"
