"""The board, for a table that wants to see who stands where in a boarding."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.board import Board
from quarterdeck_rules.core.pieces import Ground, Piece
from quarterdeck_rules.shared.board_host import BoardHost
from quarterdeck_rules.shared.prize_flow import P
from quarterdeck_rules.shared.sea_fight.arena import Arena, aboard

_GANGS = (1, 2, 3)
"""As many on each side, so that the board does not tell her numbers."""


def boarding_deck(arena: Arena[P], prize_id: str) -> BoardHost:
    def saved(campaign: Campaign) -> Board | None:
        prizes = arena.flow.prizes(campaign)
        return next((prize.fight.board for prize in prizes if prize.id == prize_id), None)

    return BoardHost(
        saved=saved,
        keep=lambda campaign, board: arena.amend(campaign, prize_id, board=board),
        pieces=partial(_pieces, arena, prize_id),
        usual=Board(ground=Ground.TWO_DECKS),
    )


def _pieces(arena: Arena[P], prize_id: str, campaign: Campaign) -> Iterator[Piece]:
    for person in aboard(campaign, arena.flow.prize(campaign, prize_id)):
        if person.player or person.is_officer:
            yield Piece(person.id, person.name, side=0)
    yield Piece("her-captain", "Her captain", side=1)
    for side, whose in enumerate(("Our", "Her")):
        for n in _GANGS:
            name = f"{whose} hands, gang {n}"
            yield Piece(f"gang-{side}-{n}", name, side=side, mark=str(n), labelled=False)
