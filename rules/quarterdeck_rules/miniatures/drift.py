"""Where mines and fire rafts go, and what they meet: asked of a mat, and read from a board."""

from collections.abc import Iterable, Iterator

from quarterdeck_rules.core.board import Token
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.miniatures.fight import Fight, Hazard
from quarterdeck_rules.miniatures.pieces import touching
from quarterdeck_rules.miniatures.reckoning import Reckoning
from quarterdeck_rules.miniatures.unit import Unit


def set_afloat(fight: Fight, hazard: Hazard, launcher: str) -> Fight:
    """Adds a hazard.

    On a board, it starts in its launcher's hex or the nearest water, hidden if she is.
    """
    fight = fight.changed(hazards=(*fight.hazards, hazard))
    if not (board := fight.board):
        return fight
    source = board.token(launcher)
    place = min(board.hexes, key=lambda each: (board.is_land(each), each.distance(source.at)))
    token = Token(id=hazard.id, at=place, hidden=source.hidden)
    return fight.changed(board=board.with_token(token)).with_hazard(hazard.id, clear_of=[launcher])


def take_off(fight: Fight, key: str) -> Fight:
    return fight.with_hazard(key, gone=True, snagged="")


def ships_met(ask: Reckoning, hazard: Hazard) -> Iterator[Unit]:
    """Yields each ship that a hazard touches, drifting it once those in its own hex are passed."""
    if not (board := ask.so_far.board):
        ask.explain(f"Move {hazard.name}", ask.fight.weather.drift, Source.BOOK)
        yield from _perhaps(ask, f"{hazard.name} drifts on to", ask.fight.vessels, "Open water")
        return
    yield from touching(ask.so_far, hazard)
    ahead = board.at(hazard.id).step(ask.fight.weather.wind_from.opposite)
    if not board.holds(ahead):
        text = f"{hazard.name} drifts off the board"
        ask.propose(text, lambda fight: take_off(fight, hazard.id), Source.HOUSE)
    elif board.is_land(ahead):
        ask.explain(hazard.name, "lies against the shore", Source.HOUSE)
    else:
        there = [ship for ship in ask.fight.vessels if board.at(ship.id) == ahead]
        text = f"{hazard.name} drifts {ask.fight.weather.drift}"
        text += f", on to {there[0].name}" if there else ""
        ask.propose(text, lambda fight: fight.moving(hazard.id, ahead))
        yield from there


def others_in_contact(ask: Reckoning, mine: Hazard, ship: Unit) -> list[Unit]:
    """Who else is harmed by a mine that explodes under a ship."""
    others = [other for other in ask.fight.vessels if other.id != ship.id]
    if board := ask.so_far.board:
        return [other for other in others if not board.distance(ship.id, other.id)]
    return _perhaps(ask, f"{mine.name} also touches", others, "No other ship")


def _perhaps(ask: Reckoning, label: str, ships: Iterable[Unit], none: str) -> list[Unit]:
    key = ask.pick(label, {"": none} | {ship.id: ship.name for ship in ships})
    return [ask.fight.unit(key)] if key else []
