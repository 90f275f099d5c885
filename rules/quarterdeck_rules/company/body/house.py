"""The tables for Wounds, Critical Injuries and talents, which the text names and leaves out."""

from enum import StrEnum

from pydantic import Field

from quarterdeck_rules.company.body.records import Severity
from quarterdeck_rules.company.tables import Difficulty
from quarterdeck_rules.core.kit import MOST_BONUS
from quarterdeck_rules.core.model import Model, Name
from quarterdeck_rules.core.people import HIGHEST_RANK, MOST_BANES


class Wounds(Model):
    threshold: int = Field(title="Wound threshold, before Brawn", ge=1, le=100)
    blow: Difficulty = Field(title="A blow is rolled at")
    enemy_skill: int = Field(title="The skill of an enemy with no page", ge=0, le=HIGHEST_RANK)
    in_a_duel: int = Field(title="Wounds for each cut taken in a duel", ge=0, le=100)
    for_each_unhealed: int = Field(title="Added to the d10 for each unhealed injury", ge=0, le=10)
    fever: Severity = Field(title="The fever of a wound that festers")
    to_save: Difficulty = Field(title="Medicine to save the dying")


class Surgery(Model):
    difficulty: Difficulty = Field(title="Medicine is rolled at")
    days_between: int = Field(title="Days between rolls for one patient", ge=1, le=365)
    for_each_success: int = Field(title="Wounds healed for each net Success", ge=0, le=100)


class Course(StrEnum):
    HEALS = "Heals"
    FESTERS = "Festers"
    MARKS = "Takes an eye or a finger"
    JOINT = "Takes a joint"
    LIMB = "Takes a limb"
    DYING = "May kill"

    @property
    def scars(self) -> bool:
        return self not in (Course.HEALS, Course.FESTERS)


class Critical(Model):
    least: int = Field(title="From", ge=1, le=100)
    course: Course = Field(title="It")
    banes: int = Field(title="Bane Dice", ge=0, le=MOST_BANES)
    days: int = Field(title="Days", ge=1, le=365)
    pieces: int = Field(title="Pay", ge=0, le=100_000)
    """If the articles' scale has no line for it."""


class UsualTalent(Model):
    boons: int = Field(title="Boon Dice", ge=0, le=MOST_BONUS)
    checks: tuple[Name, ...] = Field(title="On", min_length=1)
