"""What the GM has added to the chart, as it is saved."""

from enum import StrEnum

from pydantic import Field

from quarterdeck_rules.chart.ports import Port
from quarterdeck_rules.chart.state import Position
from quarterdeck_rules.core.model import Keyed, Model, Name
from quarterdeck_rules.core.pictures import Picture

MOST_LEAGUES = 5000


class MarkKind(StrEnum):
    MARK = "mark"
    SHIP = "ship"


class Mark(Keyed):
    name: Name
    at: Position
    kind: MarkKind = MarkKind.MARK
    hidden: bool = True
    note: str = ""


class OtherSea(Picture):
    """A picture that is sailed in place of the real chart."""

    shape: float = Field(ge=0.1, le=10)
    """Its height over its width."""
    leagues_across: int = Field(ge=1, le=MOST_LEAGUES)
    leagues_a_day: int = Field(default=30, ge=1, le=200)


class Markings(Model):
    ports: tuple[Port, ...] = ()
    """One that has the id of a given port stands in its place."""
    removed_ports: tuple[Keyed, ...] = ()
    """Their ids are never given again, since a game may still refer to one."""
    marks: tuple[Mark, ...] = ()
    sea: OtherSea | None = None
