"""What the players may see of the chart."""

from quarterdeck_rules.chart.geo import Box, Point
from quarterdeck_rules.chart.view import Charted, Whereabouts
from quarterdeck_rules.player_view import Scene


class ChartScene(Scene):
    bounds: Box
    picture: str
    """The file of another sea, with its name and scale. All are empty for the real chart."""
    sea: str
    leagues_across: int
    things: tuple[Charted, ...]
    voyage: Whereabouts
    ship: str
    subtitle: str
    """Under the name of the sea, in the cartouche."""
    black_flag: bool
    doing: str
    date: str
    run: str
    framing: Box | None
    """The GM's own view, if the players have been given it."""


class Sailed(Scene):
    """Stands for the chart when Follow asks what has changed, so that only sailing turns to it."""

    to: Point
