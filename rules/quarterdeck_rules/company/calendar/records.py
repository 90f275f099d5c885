"""The counts of days that the Company keeps."""

import datetime

from pydantic import Field

from quarterdeck_rules.core.model import Count, Model


class Bottom(Model):
    """The state of one ship below the waterline."""

    sea_days: Count = 0
    foul: Count = 0
    hove_down_until: datetime.date | None = None


class Calendar(Model):
    dry_days: Count = 0
    """At sea, since the last prize."""
    salt_days: Count = 0
    """Since the last fresh food."""
    fever_season: bool = False
    bottoms: dict[str, Bottom] = Field(default_factory=dict)
