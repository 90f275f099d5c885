"""What is saved of time passing."""

import datetime
from enum import StrEnum

from pydantic import Field

from quarterdeck_rules.core.model import Count, Model, Name


class Living(StrEnum):
    AT_SEA = "At sea"
    LODGING = "Lodging ashore"
    SPREE = "On a Spree"
    ABOARD = "In port, sleeping aboard"


class Food(StrEnum):
    SALT = "Salt provisions only"
    MEAT = "Fresh meat"
    GREENS = "Fruit and greens"


class Plan(Model):
    until: datetime.date
    living: Living
    food: Food
    place: Name


class Reminder(Model):
    date: datetime.date
    text: Name


class Bottom(Model):
    """The state of one ship below the waterline."""

    sea_days: Count = 0
    foul: Count = 0
    hove_down_until: datetime.date | None = None


class Calendar(Model):
    dry_days: Count = 0
    """At sea, since the last prize."""
    salt_days: Count = 0
    """Since the last fresh food."""
    fever_season: bool = False
    bottoms: dict[str, Bottom] = Field(default_factory=dict)
    reminders: tuple[Reminder, ...] = ()
    plan: Plan | None = None
    """Where time was bound when it last had to stop."""
