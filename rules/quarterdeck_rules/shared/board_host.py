"""How a game offers a board in one of its fights."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, field, replace
from typing import Concatenate, ParamSpec

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.board import Board
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.pieces import Ground, Piece
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.shared.board_view import BoardFigure, BoardScene, GroundFigure, TokenFigure

P = ParamSpec("P")


class BoardHost(Record):
    """One game's board: where it is saved, and what stands on it."""

    _: KW_ONLY
    saved: Callable[[Campaign], Board | None]
    """None while there is no fight, or it is played without a board."""
    keep: Callable[[Campaign, Board | None], Campaign]
    pieces: Callable[[Campaign], Iterable[Piece]]
    """Asked for only while there is a board."""
    usual: Board = field(default_factory=Board)
    """The board as it is first laid out."""

    def board(self, campaign: Campaign) -> Board | None:
        """The board, with a token for every piece."""
        board = self.saved(campaign)
        return board.seating(list(self.pieces(campaign))) if board else None

    def lay_out(self, campaign: Campaign) -> Campaign:
        return self._keep_seated(campaign, self.usual)

    def put_away(self, campaign: Campaign) -> Campaign:
        return self.keep(campaign, None)

    def change(
        self,
        campaign: Campaign,
        rule: Callable[Concatenate[Board, P], Board],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Campaign:
        if not (board := self.board(campaign)):
            raise RuleError("No board is laid out.")
        return self._keep_seated(campaign, rule(board, *args, **kwargs))

    def figure(self, campaign: Campaign, *, for_the_gm: bool = False) -> BoardFigure | None:
        """What there is to draw. Only the GM's has the hidden tokens."""
        if not (board := self.board(campaign)):
            return None
        tokens = {token.id: token for token in board.tokens if for_the_gm or not token.hidden}
        own = board.changed(tokens=tuple(tokens.values())).own_pieces
        figures = []
        for piece in (*self.pieces(campaign), *own):
            if (token := tokens.get(piece.id)) and (not piece.rides or piece.rides in tokens):
                seen = replace(piece, starts_hidden=False)
                figures.append(TokenFigure(seen, token.at, token.facing, token.hidden))
        figures.sort(key=lambda each: (not each.piece.fallen, each.piece.side is None))
        return BoardFigure(_ground(board), tuple(figures))

    def scene(self, campaign: Campaign, title: str) -> BoardScene | None:
        figure = self.figure(campaign)
        return BoardScene(title, figure) if figure else None

    def _keep_seated(self, campaign: Campaign, board: Board) -> Campaign:
        campaign = self.keep(campaign, board)
        return self.keep(campaign, self.board(campaign))


def _ground(board: Board) -> GroundFigure:
    ground = GroundFigure(board.ground, board.columns, board.rows)
    if board.ground is Ground.HEXES:
        land, shallows = (tuple(filter(board.holds, each)) for each in (board.land, board.shallows))
        return replace(ground, land=land, shallows=shallows)
    if board.ground is Ground.PICTURE and board.picture:
        return replace(ground, picture=board.picture.file)
    return ground
