"""A fight as it stands on the board, and what can be read from where things are."""

from collections.abc import Iterator

from quarterdeck_rules.core.board import Board
from quarterdeck_rules.core.hexes import Heading, Hex
from quarterdeck_rules.core.pieces import Look, Piece
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.miniatures.design import Kind
from quarterdeck_rules.miniatures.fight import Fight, Hazard
from quarterdeck_rules.miniatures.unit import Arc, Fate, Unit

_LOOKS = {
    Kind.SHIP: Look.SHIP,
    Kind.BOAT: Look.BOAT,
    Kind.BATTERY: Look.FORT,
    Kind.GALLEY: Look.GALLEY,
    Kind.CHINESE: Look.JUNK,
    Kind.LORCHA: Look.JUNK,
    Kind.PARTY: Look.FIGURE,
}
_MUZZLES = {Arc.PORT: -90, Arc.STARBOARD: 90, Arc.BOW: 0, Arc.ALL: 0}


def piece_of(unit: Unit) -> Piece:
    return Piece(
        unit.id,
        unit.name,
        _LOOKS[unit.design.kind],
        unit.side,
        fallen=bool(unit.fate),
        burning=unit.fires > 0 and not unit.fate,
        smoke=tuple(_MUZZLES[arc] for arc in unit.markers.fired),
        ashore=not unit.design.afloat,
    )


def pieces(fight: Fight) -> Iterator[Piece]:
    yield from (piece_of(unit) for unit in fight.units if unit.fate is not Fate.GONE)
    for hazard in fight.in_the_water:
        yield Piece(
            hazard.id,
            hazard.name,
            Look.MINE if hazard.is_mine else Look.RAFT,
            size=0.7 if hazard.snagged else 1,
            labelled=not hazard.snagged,
            burning=not hazard.is_mine,
            drift=None if hazard.snagged else fight.weather.wind_from.opposite,
            rides=hazard.snagged,
        )


def squared_up(fight: Fight) -> Fight:
    """Brings the board into line with the fight, after a change to either."""
    if not fight.board:
        return fight
    board = fight.board.seating(list(pieces(fight)))
    hazards = [
        hazard.changed(
            clear_of=[key for key in board.within(hazard.id, 0) if key in hazard.clear_of]
        )
        if hazard.clear_of and not hazard.gone
        else hazard
        for hazard in fight.hazards
    ]
    return fight.changed(board=board, hazards=hazards)


def touching(fight: Fight, hazard: Hazard) -> list[Unit]:
    """The vessels in a hazard's hex whose contact with it has yet to be rolled for."""
    if not fight.board:
        return []
    there = set(fight.board.within(hazard.id, 0)) - {hazard.snagged, *hazard.clear_of}
    return [vessel for vessel in fight.vessels if vessel.id in there]


def carried(board: Board, start: Hex, way: Heading, hexes: int) -> Hex:
    """Where the water takes something, stopping at the shore or at the edge of the board."""
    for _ in range(hexes):
        if board.holds(ahead := start.step(way)) and not board.is_land(ahead):
            start = ahead
    return start


def carry_on_the_current(fight: Fight) -> Fight:
    if not (board := fight.board):
        return fight
    way, hexes = fight.weather.current_to, fight.weather.current
    for key in [each.id for each in (*fight.vessels, *fight.in_the_water)]:
        board = board.moving(key, carried(board, board.at(key), way, hexes))
    return fight.changed(board=board)


def end_facing(board: Board, target: str, firer: str) -> str:
    """Says "bow" or "stern" if the firer is on the line of hexes through that end, or "none"."""
    facing = board.token(target).facing
    way = board.at(target).line_to(board.at(firer))
    return {facing: "bow", facing.opposite: "stern"}.get(way, "none") if way else "none"


def how_she_lies(board: Board, target: str, firer: str, *, sided: bool) -> str:
    """Such as "3 hexes off, to port". A firer that has no sides is told only the range."""
    if not (hexes := board.distance(firer, target)):
        return "in the same hex"
    words = f"{counted(hexes, 'hex', 'hexes')} off"
    if not sided:
        return words
    if (end := end_facing(board, firer, target)) != "none":
        return f"{words}, dead {'ahead' if end == 'bow' else 'astern'}"
    own, (x, y) = board.token(firer), board.at(target).centre
    (own_x, own_y), (bow_x, bow_y) = own.at.centre, own.at.step(own.facing).centre
    clockwise = (bow_x - own_x) * (y - own_y) - (bow_y - own_y) * (x - own_x) > 0
    return f"{words}, to {'starboard' if clockwise else 'port'}"
