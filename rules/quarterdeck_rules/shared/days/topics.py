"""The rulebook's topics on time and the sea, which the main games share."""

from enum import StrEnum


class Topic(StrEnum):
    DAYS = "days.passing"
    COURSE = "days.course"
