"""A sea fight, as the players see it."""

from quarterdeck_rules.core.record import Record
from quarterdeck_rules.player_view import Gauge, Row, Scene, ShipFigure, Throw


class Seascape(Record):
    """Two ships at their range."""

    ours: ShipFigure
    hers: ShipFigure
    gap: int
    ranges: tuple[str, ...]
    """The name of each gap, from alongside."""
    she_runs: bool = False
    we_run: bool = False
    we_fired: bool = False
    she_fired: bool = False


class Side(Record):
    name: str
    about: str
    gauges: tuple[Gauge, ...] = ()
    """One that is full at nothing is a count of hands."""
    words: tuple[str, ...] = ()
    """Her state, as far as it can be seen."""


class SeaFightScene(Scene):
    heading: str
    """Such as Round 3."""
    order: str
    seascape: Seascape
    ours: Side
    hers: Side
    boarding: tuple[Row, ...] = ()
    """A row for each round of it."""
    throw: Throw | None = None
    ending: str = ""
    reply: str = ""
    """What she did to us in the last round."""
