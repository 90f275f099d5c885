"""What a campaign saves of the chart: where the ship is, has been and is bound."""

import datetime
from typing import Annotated

from pydantic import Field

from quarterdeck_rules.core.model import Count, Keyed, Model, Name

MOST_DAYS = 3653

Position = tuple[Annotated[float, Field(ge=-90, le=90)], Annotated[float, Field(ge=-180, le=180)]]
"""Degrees north and east."""


class Course(Model):
    points: tuple[Position, ...] = ()
    """Those that are still ahead."""
    days: int | None = Field(default=None, ge=1, le=MOST_DAYS)
    """The GM's own figure for what is left of it."""


class Fix(Model):
    """Where the ship was at the end of a day. The players see all of these."""

    date: datetime.date
    at: Position
    via: tuple[Position, ...] = ()
    """The turns that she made since the fix before."""
    event: str = ""
    origin: str = ""
    """The step of a prize that wrote the event, if one did."""
    sailed: bool = True
    """False if she was put here, so that no line joins this to the fix before."""


class Rendezvous(Keyed):
    """Where and when intelligence says that a prize will be. Its id is hers."""

    at: Position
    where: Name
    since: datetime.date
    until: datetime.date


class Chart(Model):
    track: tuple[Fix, ...] = ()
    course: Course = Field(default_factory=Course)
    days_lost: Count = 0
    """To weather or to watering, and still to be waited out."""
    gale: bool = False
    """Whether one is blowing, and has yet to be ridden out."""
    rendezvous: tuple[Rendezvous, ...] = ()
    in_sight: str = ""
    """The prize that the ship last stopped for, until time moves on."""

    @property
    def at(self) -> Position | None:
        """Where the ship is. None until the GM has said."""
        return self.track[-1].at if self.track else None

    def at_on(self, date: datetime.date) -> Position | None:
        return next((fix.at for fix in reversed(self.track) if fix.date <= date), None)
