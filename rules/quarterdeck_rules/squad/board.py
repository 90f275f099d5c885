"""A fight as it stands on the board, and what can be read from where people are."""

from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.board import Board
from quarterdeck_rules.core.hexes import Hex
from quarterdeck_rules.core.pieces import Ground, Piece
from quarterdeck_rules.shared.board_host import BoardHost
from quarterdeck_rules.squad.fighters import (
    Victim,
    is_hidden,
    is_numbered,
    is_ours,
    name_of,
    set_hidden,
)
from quarterdeck_rules.squad.state import Fighter, Foe
from quarterdeck_rules.squad.tables import Size
from quarterdeck_rules.squad.turns import present, whose_turn

_SIZES = {Size.SMALL: 0.9, Size.MAN: 1, Size.LARGE: 1.45}


def _saved(campaign: Campaign) -> Board | None:
    """The board, with each foe's token hidden if the foe is."""
    if not (board := campaign.squad.board):
        return None
    hidden = {foe.id: foe.hidden for foe in campaign.squad.foes}
    wrong = [token for token in board.tokens if hidden.get(token.id, token.hidden) != token.hidden]
    for token in wrong:
        board = board.changing(token.id, hidden=not token.hidden)
    return board


def _keep(campaign: Campaign, board: Board | None) -> Campaign:
    """Saves the board. To hide or show a foe's token is to hide or show the foe."""
    hidden = {token.id: token.hidden for token in board.tokens} if board else {}
    for foe in campaign.squad.foes:
        campaign = set_hidden(campaign, foe.id, hidden.get(foe.id, foe.hidden))
    return campaign.with_game(board=board)


def _pieces(campaign: Campaign) -> Iterator[Piece]:
    acting = whose_turn(campaign)
    for who in present(campaign):
        name, size = name_of(campaign, who), who.breed.size if isinstance(who, Foe) else Size.MAN
        mark = glyph = ""
        if isinstance(who, Foe):
            glyph = who.breed.emblem
            if is_numbered(campaign, who):
                mark = f"{'' if glyph else who.name[0]}{who.number}"
        yield Piece(
            who.id,
            name,
            side=0 if is_ours(who) else 1,
            mark=mark,
            glyph=glyph,
            size=_SIZES[size],
            labelled=size is Size.LARGE,
            health=min(1, max(0, who.hp) / who.most_hp) if is_ours(who) else None,
            acting=who == acting,
            fallen=not who.standing,
            starts_hidden=is_hidden(who),
        )


HOST = BoardHost(
    saved=_saved, keep=_keep, pieces=_pieces, usual=Board(ground=Ground.DECK, columns=13, rows=7)
)


def lay_out(campaign: Campaign) -> Campaign:
    """Lays out one deck, or for a boarding, two."""
    ground = Ground.TWO_DECKS if campaign.squad.sea else Ground.DECK
    return seated(campaign.with_game(board=HOST.usual.changed(ground=ground)))


def seated(campaign: Campaign) -> Campaign:
    """Gives newcomers their places on the board, if there is one."""
    return campaign.with_game(board=HOST.board(campaign))


def places(campaign: Campaign) -> dict[str, Hex]:
    """Where everyone stands. Empty with no board."""
    if not (board := campaign.squad.board):
        return {}
    if not {token.id for token in board.tokens} >= {who.id for who in present(campaign)}:
        board = board.seating(list(_pieces(campaign)))
    return {token.id: token.at for token in board.tokens}


def hexes_between(campaign: Campaign, who: Fighter, other: Victim) -> int | None:
    """How far apart they stand. None with no board, or for a ship, which is the board itself."""
    at = places(campaign)
    return at[who.id].distance(at[other.id]) if who.id in at and other.id in at else None


def range_at(campaign: Campaign, hexes: int) -> str:
    rules = campaign.rules.squad
    if hexes <= rules.close_hexes:
        return "Close"
    return "Medium" if hexes <= rules.medium_hexes else "Long"


def caught_with(campaign: Campaign, chief: Victim) -> list[Fighter]:
    """Whoever stands near enough to share a Fireball, friend or foe, seen or hidden."""
    board, here = HOST.board(campaign), present(campaign)
    if not board or chief not in here:
        return []
    near = board.within(chief.id, campaign.rules.squad.fireball_hexes)
    return [who for who in here if who.id in near and (who.standing or is_ours(who))]
