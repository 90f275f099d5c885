"""What is saved of time passing, in any game."""

import datetime
from enum import StrEnum

from quarterdeck_rules.core.model import Model, Name


class Living(StrEnum):
    AT_SEA = "At sea"
    LODGING = "Lodging ashore"
    SPREE = "On a Spree"
    ABOARD = "In port, sleeping aboard"
    IN_PORT = "In port"


class Food(StrEnum):
    SALT = "Salt provisions only"
    MEAT = "Fresh meat"
    GREENS = "Fruit and greens"


class Plan(Model):
    until: datetime.date
    living: Living
    food: Food
    place: Name
    sails: bool = True
    """Whether to look out for sails, and stop for one."""
    weather: bool = True


class Reminder(Model):
    date: datetime.date
    text: Name


class Diary(Model):
    reminders: tuple[Reminder, ...] = ()
    plan: Plan | None = None
    """Where time was bound when it last had to stop."""
