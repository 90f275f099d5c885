"""What is saved of the Company's standing at law, and of who thinks what of it."""

import datetime
from enum import StrEnum

from pydantic import Field

from quarterdeck_rules.core.model import Count, Keyed, Model, Name

BOND = "bond"
MOST_MARKERS = 3
ACQUITTED = "Acquitted"


class Deed(Model):
    date: datetime.date
    text: Name
    doers: tuple[Name, ...] = ()
    """If none are named, it was all who had joined by then, but for the absent."""
    absent: tuple[Name, ...] = ()
    prize: str = ""
    origin: str = ""


class Pardon(Model):
    person: Name
    date: datetime.date
    royal: bool
    old_infamy: Count


class Turning(Model):
    person: Name
    date: datetime.date
    origin: str = ""


class Commission(Model):
    enemy: Name
    date: datetime.date


class Forfeit(Model):
    commission: Commission
    origin: str = ""


class Verdict(Model):
    person: Name
    date: datetime.date
    sentence: Name


class Law(Model):
    deeds: tuple[Deed, ...] = ()
    pardons: tuple[Pardon, ...] = ()
    turnings: tuple[Turning, ...] = ()
    commission: Commission | None = None
    forfeits: tuple[Forfeit, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    lying_low: tuple[Name, ...] = ()
    delivered_up: tuple[Name, ...] = ()
    """Who has been handed over for the reward, and not yet tried."""


class Attitude(StrEnum):
    WELCOME_2 = "Welcome 2"
    WELCOME_1 = "Welcome 1"
    NEUTRAL = "Neutral"
    WARY = "Wary 1"
    HOSTILE = "Hostile 2"
    CLOSED = "Closed 3"


class Marker(Model):
    name: Name
    attitude: Attitude = Attitude.NEUTRAL
    applies: bool = True
    """To whoever is before the audience now."""
    known_from: int = Field(default=0, ge=0, le=5)
    """If it is a name, the Infamy that reaches this audience. Its strength is then the roller's."""


class Audience(Keyed):
    """The Attitudes of a person or a place. Its id is that of their page."""

    markers: tuple[Marker, ...] = Field(default=(), max_length=MOST_MARKERS)
    cover: str = ""
    """The marker that Cover eases, by name."""
    sponsor: str = ""
    any_skill: bool = False
    """It counts whatever the skill, as when asking for work or a passage."""
    read: bool = False
