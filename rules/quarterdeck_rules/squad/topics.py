"""The topics of this chapter of the rulebook, to which a line of working can lead."""

from enum import StrEnum


class Topic(StrEnum):
    CHARACTERS = "squad.characters"
    ROLLS = "squad.rolls"
    FIGHTS = "squad.fights"
    BOARD = "squad.board"
    STUNTS = "squad.stunts"
    MONSTERS = "squad.monsters"
    SPOILS = "squad.spoils"
    TRICKS = "squad.tricks"
    SPELLS = "squad.spells"
    SHIPS = "squad.ships"
    SANITY = "squad.sanity"
    FOES = "squad.foes"
    GOLD = "squad.gold"
