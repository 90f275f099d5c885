"""The tables for Critical Injuries and talents, which the text names and leaves out."""

from pydantic import Field

from quarterdeck_rules.company.body.records import Course
from quarterdeck_rules.core.kit import MOST_BONUS
from quarterdeck_rules.core.model import Model, Name
from quarterdeck_rules.core.people import MOST_BANES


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
