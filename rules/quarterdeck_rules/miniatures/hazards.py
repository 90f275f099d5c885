"""Mines and fire rafts, from their launch to their end."""

from fractions import Fraction

from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import RuleError, find, next_id
from quarterdeck_rules.miniatures.damage import propose_loss
from quarterdeck_rules.miniatures.design import MOST
from quarterdeck_rules.miniatures.drift import others_in_contact, set_afloat, ships_met, take_off
from quarterdeck_rules.miniatures.fight import Fight, Hazard, News
from quarterdeck_rules.miniatures.pieces import touching
from quarterdeck_rules.miniatures.reckoning import D6Roll, Reckoning
from quarterdeck_rules.miniatures.tables import D6, tables
from quarterdeck_rules.miniatures.topics import Topic
from quarterdeck_rules.miniatures.unit import Track, Unit


def chance_of_exploding() -> Fraction:
    """Sooner or later, once the fuse has run out."""
    faces = tables().faces
    six = Fraction(len(faces.mine_damp), len(D6))
    five = 1 - six - Fraction(len(faces.mine_explodes), len(D6))
    # Two 6s sink it. After a 5, or a 6 and then a 5, it is back where it began.
    return 1 - six * six / (1 - five - six * five)


def fuse_line(mine: Hazard, turn: int) -> Line:
    when = "this turn" if turn >= mine.runs_out_on else f"turn {mine.runs_out_on}"
    label = "Damp fuse" if mine.damp else "Fuse"
    return Line(label=label, amount=f"rolls as {when} ends", secret=True)


def launch_mine(ask: Reckoning, key: str) -> None:
    ask.topic = Topic.MINES
    unit, turn = ask.fight.unit(key), ask.fight.turn
    if not unit.mines:
        raise RuleError(f"{unit.name} has no mines left.")
    if unit.markers.laid_a_mine:
        raise RuleError(f"{unit.name} has already launched a mine this turn.")
    fuse = ask.number("Secret fuse, in turns", 1, MOST, 1)
    mine = _launch(ask, unit, ask.fight.hazards, fuse)
    odds = chance_of_exploding()
    ask.lines.append(fuse_line(mine, turn))
    ask.explain("It then explodes, in time", f"{odds.numerator} in {odds.denominator}", Source.BOOK)
    ask.explain("Hull damage", f"{ask.rules.mine_dice}d6", ask.rules.source("mine_dice"))
    ask.afterwards(lambda f: f.changing(key, mines=unit.mines - 1).marking(key, laid_a_mine=True))


def launch_raft(ask: Reckoning, key: str) -> None:
    ask.topic = Topic.MINES
    unit, hazards = ask.fight.unit(key), ask.fight.hazards
    pair = ask.whether("A chained pair, played as two rafts")
    first = _launch(ask, unit, hazards, None)
    if pair:
        _launch(ask, unit, (*hazards, first), None)


def contact(ask: Reckoning, key: str) -> None:
    """In the course of a turn, as when a ship runs on to it."""
    ask.topic = Topic.MINES
    hazard = find(ask.fight.hazards, key)
    if there := touching(ask.fight, hazard):
        ship = there[0]
    else:
        ship = ask.pick_unit("It touches", ask.fight.vessels, "Nothing is afloat for it to touch.")
    ask.tell(f"{hazard.name} touches {ship.name}.")
    if _snags(ask, hazard, ship) and not hazard.is_mine:
        _ignites(ask, hazard, ship)


def work_free(ask: Reckoning, key: str) -> None:
    """A snagged mine, in the ship's movement phase."""
    ask.topic = Topic.MINES
    mine = find(ask.fight.hazards, key)
    if mine.rolled_on == ask.fight.turn:
        raise RuleError(f"They have already tried to free {mine.name} this turn.")
    _comes_free(ask, mine, ask.fight.unit(mine.snagged))


def cast_off(fight: Fight, key: str) -> Fight:
    return _clear_of(fight, key, find(fight.hazards, key).snagged).with_hazard(key, snagged="")


def mine_at_turns_end(ask: Reckoning, mine: Hazard) -> None:
    ask.topic = Topic.MINES
    fight = ask.fight
    ship = fight.unit(mine.snagged) if mine.snagged else None
    # The try that belongs to her movement phase, if it was not made then.
    overdue = fight.turn not in (mine.snagged_on, mine.rolled_on)
    if ship and overdue and _comes_free(ask, mine, ship):
        ship = None
    if ship:
        ask.explain(mine.name, f"stays with {ship.name}", Source.BOOK)
    else:
        ship, _ = _drifts_on_to(ask, mine)
    if fight.turn >= mine.runs_out_on and not _is_lost(ask, mine):
        _burn_down(ask, mine, ship)


def raft_at_turns_end(ask: Reckoning, raft: Hazard) -> None:
    ask.topic = Topic.MINES
    fight = ask.fight
    if raft.snagged:
        _burn_alongside(ask, raft, fight.unit(raft.snagged), raft.rolled_on != fight.turn)
        return
    ship, due = _drifts_on_to(ask, raft)
    if ship:
        _burn_alongside(ask, raft, ship, may_ignite=True)
    elif not due and not _is_lost(ask, raft):
        faces, label = tables().faces.raft_burns_out, f"{raft.name}: burning out"
        if fight.turn > raft.launched_on and ask.chance(
            label, faces, "burns out", "burns on", raft
        ):
            ask.propose(f"{raft.name} burns out", lambda now: take_off(now, raft.id))


def _burn_alongside(ask: Reckoning, raft: Hazard, ship: Unit, may_ignite: bool) -> None:
    if not may_ignite or _ignites(ask, raft, ship) is False:
        _comes_free(ask, raft, ship)


def _launch(ask: Reckoning, unit: Unit, earlier: tuple[Hazard, ...], fuse: int | None) -> Hazard:
    number = 1 + sum(each.is_mine == bool(fuse) for each in earlier)
    hazard = Hazard(
        id=next_id("hazard", earlier),
        name=f"{'Mine' if fuse else 'Fire raft'} {number}",
        launched_on=ask.fight.turn,
        fuse=fuse,
    )
    ask.explain(f"Place {hazard.name}", "at the start of the turn", Source.BOOK)
    ask.tell(f"{unit.name} launches {hazard.name}.")
    ask.afterwards(lambda fight: set_afloat(fight, hazard, unit.id))
    return hazard


def _drifts_on_to(ask: Reckoning, hazard: Hazard) -> tuple[Unit | None, bool]:
    """Drifts a hazard. Returns the ship that it snags, and whether a roll for that is still due."""
    for ship in ships_met(ask, hazard):
        if (caught := _snags(ask, hazard, ship)) is not False:
            return (ship, False) if caught else (None, True)
    return None, False


def _is_lost(ask: Reckoning, hazard: Hazard) -> bool:
    return find(ask.so_far.hazards, hazard.id).gone


def _snags(ask: Reckoning, hazard: Hazard, ship: Unit) -> bool | None:
    faces = tables().faces.mine_snags if hazard.is_mine else tables().faces.raft_snags
    # On a mat the GM has just named the ship.
    label = f"{hazard.name}: contact" + (f" with {ship.name}" if ask.fight.board else "")
    if caught := ask.chance(label, faces, "snags", "misses", ship, hazard):
        text = f"{hazard.name} snags {ship.name}"
        ask.propose(
            text,
            lambda fight: fight.with_hazard(hazard.id, snagged=ship.id, snagged_on=fight.turn),
            news=News(text=text, about=(ship.id, hazard.id)),
        )
    ask.afterwards(lambda fight: _clear_of(fight, hazard.id, ship.id))
    return caught


def _clear_of(fight: Fight, key: str, ship: str) -> Fight:
    if not fight.board:
        return fight
    return fight.with_hazard(key, clear_of=(*find(fight.hazards, key).clear_of, ship))


def _comes_free(ask: Reckoning, hazard: Hazard, ship: Unit) -> bool | None:
    faces = tables().faces.mine_freed if hazard.is_mine else tables().faces.raft_freed
    if freed := ask.chance(
        f"{hazard.name}: freeing", faces, "comes free", "holds fast", ship, hazard
    ):
        ask.propose(f"{ship.name} is free of {hazard.name}", lambda f: cast_off(f, hazard.id))
    _rolled(ask, hazard)
    return freed


def _ignites(ask: Reckoning, raft: Hazard, ship: Unit) -> bool | None:
    if lit := ask.chance(
        f"{raft.name}: fire", tables().faces.raft_ignites, "a fire", "no fire", ship, raft
    ):
        ask.propose(
            f"{raft.name} starts a fire aboard {ship.name}, and is used up",
            lambda fight: take_off(fight, raft.id).burning(ship.id, 1),
            news=News(text=f"A fire raft sets {ship.name} alight", about=(ship.id,)),
        )
    _rolled(ask, raft)
    return lit


def _rolled(ask: Reckoning, hazard: Hazard) -> None:
    turn = ask.fight.turn
    ask.afterwards(lambda fight: fight.with_hazard(hazard.id, rolled_on=turn))


def _burn_down(ask: Reckoning, mine: Hazard, ship: Unit | None) -> None:
    faces = tables().faces
    special = dict.fromkeys(faces.mine_explodes, "explodes")
    special |= dict.fromkeys(faces.mine_damp, "sinks" if mine.damp else "grows damp")
    face = ask.roll(D6Roll(f"{mine.name}: fuse", tuple(special.get(each, "waits") for each in D6)))
    if face in faces.mine_explodes:
        _explode(ask, mine, ship)
    elif face in faces.mine_damp and mine.damp:
        ask.propose(f"{mine.name} is waterlogged, and sinks", lambda f: take_off(f, mine.id))
    ask.afterwards(lambda fight: fight.with_hazard(mine.id, damp=face in faces.mine_damp))


def _explode(ask: Reckoning, mine: Hazard, ship: Unit | None) -> None:
    board = ask.so_far.board
    news = News(
        text=f"A mine explodes under {ship.name}" if ship else "A mine explodes in open water",
        about=(ship.id,) if ship else (),
        blast=True,
        at=board.at(mine.id) if board else None,
    )
    text = f"{mine.name} explodes" if ship else f"{mine.name} explodes in open water"
    ask.propose(text, lambda fight: take_off(fight, mine.id), news=news)
    if not ship:
        return
    source, cause = ask.rules.source("mine_dice"), f"to {mine.name}"
    roll = D6Roll(f"{mine.name}: damage", dice=ask.rules.mine_dice, source=source)
    damage = ask.roll(roll, ship, mine) or 0
    others = others_in_contact(ask, mine, ship)
    propose_loss(ask, ship, Track.HULL, damage, cause, source, news.changed(harm=f"{damage} hull"))
    for other in others:
        propose_loss(ask, other, Track.HULL, damage, cause, source)
