"""What is saved of the warships that hunt us."""

import datetime
from enum import StrEnum

from pydantic import Field

from quarterdeck_rules.chart.state import Position
from quarterdeck_rules.core.model import Count, Keyed, Model, Name
from quarterdeck_rules.core.people import LARGEST_GROUP
from quarterdeck_rules.ship.fight.terms import Quality
from quarterdeck_rules.ship.ship import TOP_SPEED


class Warship(Model):
    """The figures of one class of warship."""

    type: Name
    scale: int = Field(ge=1, le=3)
    guns: int = Field(ge=0, le=54)
    hands: int = Field(ge=1, le=LARGEST_GROUP)
    quality: Quality = Field(title="Crew")
    speed: int = Field(ge=1, le=TOP_SPEED)
    flag: Name


class Duty(StrEnum):
    FOLLOWING = "following"
    """Sailing to where there was news of us."""
    CRUISING = "cruising"
    TRYING = "trying"
    """Sailing to a Base."""
    RETURNING = "returning"
    """Sailing to a station, or lying there for news."""
    GONE = "gone"


class News(Model):
    """Where we were on a day, as the navy comes to hear of it."""

    date: datetime.date
    at: Position


class Rumour(Model):
    """Where a hunter was when the players last heard of her. They see all of it."""

    name: Name
    date: datetime.date
    at: Position


class Hunter(Keyed):
    name: Name
    captain: str = ""
    commander: str = ""
    """The id of a person in the notebook, who commands her in place of `captain`."""
    figures: Warship
    hull_damage: Count = 0
    sails_damage: Count = 0
    since: datetime.date
    at: Position | None = None
    """None while she lies at whichever station is nearest to us."""
    duty: Duty = Duty.FOLLOWING
    bound: Position | None = None
    """Where her duty lies. None until the chart says where we are."""
    way: tuple[Position, ...] = ()
    """Where each day of her passage will end."""
    heard: datetime.date
    """When news of us last reached her."""
    lead: Position | None = None
    """The latest news that she has yet to follow."""
    days_cruised: Count = 0
    last_fight: str = ""
    """The prize of the latest fight whose damage is in her figures."""
    rumour: Rumour | None = None
    origin: str = ""


class Navy(Model):
    hunters: tuple[Hunter, ...] = ()
    """One that has gone stays on the list, since her fights refer to her."""
    news: tuple[News, ...] = ()
    """Of a long stay in port, and still on its way. News of a deed is read from the deed."""
    asked: datetime.date | None = None
    """When the crew last asked after them in a port."""
