"""What is saved of people's health."""

import datetime
from enum import StrEnum

from pydantic import Field, PositiveInt

from quarterdeck_rules.core.model import Count, Model, Name

SCURVY = "Scurvy"
AGUE = "Ague"


class Severity(StrEnum):
    MILD = "Mild"
    SERIOUS = "Serious"
    GRAVE = "Grave"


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


class Illness(Model):
    name: Name
    severity: Severity
    checked: datetime.date
    """The day of the last morning check, or of falling ill."""
    checks: Count = 0
    successes: Count = 0
    strain: Count = 0
    banes: Count = 0
    care: Count = 0
    cared_for: datetime.date | None = None
    bark: bool = False
    crisis_passed: bool = False
    cured_by: datetime.date | None = None


class Marooning(Model):
    since: datetime.date
    checked: datetime.date
    watered: bool = False
    foraged: bool = False
    strain: Count = 0


class Health(Model):
    strain: Count = 0
    """The kind that rest recovers. An illness or a marooning keeps its own until it ends."""
    hardiness: int = Field(default=0, ge=-10, le=50)
    """The GM's change to the Strain threshold."""
    tended: datetime.date | None = None
    """When the surgeon last rolled for their Wounds."""
    illness: Illness | None = None
    marooning: Marooning | None = None


class SickHands(Model):
    count: PositiveInt
    name: Name
    severity: Severity
    until: datetime.date
    """The day they are well."""


class HurtHands(Model):
    count: PositiveInt
    until: datetime.date
    """The day they can fight again."""
    origin: str = ""


class SickBay(Model):
    """The hands who are laid up, as counts. They stay in their groups, and draw their shares."""

    sick: tuple[SickHands, ...] = ()
    hurt: tuple[HurtHands, ...] = ()
    had_scurvy: Count = 0
    """Since the last fresh food."""
