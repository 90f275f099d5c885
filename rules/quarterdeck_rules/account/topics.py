"""The topics of this chapter of the rulebook, to which a line of working can lead."""

from enum import StrEnum


class Topic(StrEnum):
    DICE = "account.dice"
    WOUNDS = "account.wounds"
    CHARACTERS = "account.characters"
    UPKEEP = "account.upkeep"
    THIRST = "account.thirst"
    SIGHTING = "account.sighting"
    FIGHT = "account.fight"
    HAUL = "account.haul"
    PEOPLE = "account.people"
    PORT = "account.port"
    CASH_OUT = "account.cash_out"
