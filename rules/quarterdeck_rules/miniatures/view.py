"""The sea fight as the players see it."""

from quarterdeck_rules.core.hexes import Hex
from quarterdeck_rules.core.pieces import Piece
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.player_view import Gauge, Scene
from quarterdeck_rules.shared.board_view import BoardFigure


class TrackFigure(Gauge):
    just_lost: int


class UnitFigure(Record):
    name: str
    type: str
    gauges: tuple[TrackFigure, ...]
    troubles: str
    doings: str
    in_play: bool
    piece: Piece


class ForceFigure(Record):
    name: str
    units: tuple[UnitFigure, ...]


class Compass(Record):
    """The bearings toward which they run."""

    wind: int
    current: int | None


class FightScene(Scene):
    name: str
    turn: int
    compass: Compass
    wind: str
    wind_from: str
    current: str
    forces: tuple[ForceFigure, ...]
    on_the_mat: tuple[str, ...]
    news: str
    board: BoardFigure | None
    blasts: tuple[Hex, ...]
