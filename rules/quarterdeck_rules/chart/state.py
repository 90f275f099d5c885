"""What a campaign saves of the chart: where the ship is, has been and is bound."""

import datetime
from typing import Annotated

from pydantic import Field

from quarterdeck_rules.core.model import Count, Model

Position = tuple[Annotated[float, Field(ge=-90, le=90)], Annotated[float, Field(ge=-180, le=180)]]
"""Degrees north and east."""


class Waypoint(Model):
    at: Position
    name: str = ""
    port: str = ""
    """Its id, if this is a port."""


class Leg(Model):
    """The way to one waypoint from the one before."""

    to: Waypoint
    track: tuple[Position, ...] = Field(min_length=2)
    days: float = Field(ge=0)
    miles: float = Field(ge=0)


class Course(Model):
    points: tuple[Waypoint, ...] = ()
    """Those that are still ahead."""
    days: int | None = Field(default=None, ge=1, le=3653)
    """The GM's own figure for the whole of it."""
    legs: tuple[Leg, ...] = ()
    """What is left to sail, once under way. Changing the points empties it."""


class Fix(Model):
    """Where the ship was at the end of a day. The players see all of these."""

    date: datetime.date
    at: Position
    via: tuple[Position, ...] = ()
    """The turns that she made since the fix before."""
    event: str = ""
    sailed: bool = True
    """False if she was put here, so that no line joins this to the fix before."""


class Chart(Model):
    at: Position | None = None
    """None until the GM has said where the ship is."""
    port: str = ""
    """The id of the port that she lies in."""
    course: Course = Course()
    track: tuple[Fix, ...] = ()
    days_lost: Count = 0
    """To a gale or a calm, and still to be waited out."""
