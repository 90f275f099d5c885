"""What is saved of the Company's provisions and its business in port."""

import datetime

from pydantic import Field

from quarterdeck_rules.core.model import Count, Model, Name
from quarterdeck_rules.ship.tables import Location


class Load(Model):
    """Provisions that came of a prize's step, and go again if it is reopened."""

    rations: Count
    origin: Name


class Stores(Model):
    rations: Count | None = None
    """A ration is a day's food and water for one. Until they are first counted, she is full."""
    hungry_days: Count = 0
    loads: tuple[Load, ...] = ()
    foraged: datetime.date | None = None


class Harbour(Model):
    repairs: dict[str, dict[Location, Count]] = Field(default_factory=dict)
    """The points that are paid for and not yet mended, by ship."""
    recruited: datetime.date | None = None
    quality_judged: datetime.date | None = None
    """Only prizes and hands since then count toward the next change of Quality."""
