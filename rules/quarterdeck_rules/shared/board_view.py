"""A board as it is drawn. The players' has no hidden token in it."""

from quarterdeck_rules.core.hexes import Heading, Hex
from quarterdeck_rules.core.pieces import Ground, Piece
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.player_view import Scene


class GroundFigure(Record):
    kind: Ground
    columns: int
    rows: int
    land: tuple[Hex, ...] = ()
    shallows: tuple[Hex, ...] = ()
    picture: str = ""
    """A file in the campaign's folder of pictures."""

    def holds(self, place: Hex) -> bool:
        return 0 <= place.column < self.columns and 0 <= place.row < self.rows


class TokenFigure(Record):
    piece: Piece
    at: Hex
    facing: Heading
    hidden: bool = False


class BoardFigure(Record):
    ground: GroundFigure
    tokens: tuple[TokenFigure, ...]
    """From the bottom up."""


class BoardScene(Scene):
    """A board with nothing beside it."""

    title: str
    board: BoardFigure
