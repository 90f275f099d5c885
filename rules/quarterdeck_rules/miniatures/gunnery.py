"""Broadsides. The hits and the damage are the rulebook's, and are taken as typed."""

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted, signed
from quarterdeck_rules.miniatures.armament import gun_lines
from quarterdeck_rules.miniatures.damage import propose_loss, propose_sinkings
from quarterdeck_rules.miniatures.design import MOST, Kind
from quarterdeck_rules.miniatures.fight import News
from quarterdeck_rules.miniatures.pieces import end_facing, how_she_lies
from quarterdeck_rules.miniatures.reckoning import D6Roll, Reckoning
from quarterdeck_rules.miniatures.tables import D6, tables
from quarterdeck_rules.miniatures.topics import Topic
from quarterdeck_rules.miniatures.unit import Arc, Track, Unit

_RAKES = {"none": "No rake", "bow": "Through the bow", "stern": "Through the stern"}


def damage_rolls(hits: int, armour: int) -> int:
    return max(0, hits - armour)


def fire(ask: Reckoning, key: str, arc: Arc) -> None:
    unit = ask.fight.unit(key)
    if arc in unit.markers.fired:
        raise RuleError(f"{unit.name} has already fired the {arc.guns} this turn.")
    if not unit.guns:
        raise RuleError(f"{unit.name} has no guns left.")
    target = _target(ask, unit)
    for line in gun_lines(unit, arc):
        ask.explain(*line)
    ask.explain("Each broadside fires", "once a turn", Source.BOOK)
    ask.explain("It may be return fire", "moved or not", Source.BOOK)
    rake = _rake(ask, unit, target)
    hits = ask.number("Hits, by the rulebook", 0, MOST)
    ask.tell(f"{unit.name} fires the {arc.guns} at {target.name}{rake}: {counted(hits, 'hit')}.")
    ask.explain("Hits", hits, Source.YOURS)
    if armour := target.design.armour:
        ask.topic = Topic.BATTERIES
        ask.explain("Armour", signed(-armour), Source.BOOK)
        ask.topic = Topic.FIRE
    ask.explain("Damage rolls to make", rolls := damage_rolls(hits, armour), total=True)
    if rolls:
        _take_damage(ask, target, rolls)
    ask.afterwards(lambda fight: fight.marking(key, fired=(*unit.markers.fired, arc)))
    words = f"{unit.name} {'rakes' if rake else 'fires on'} {target.name}: {counted(hits, 'hit')}"
    news = News(text=words, about=(target.id, key))
    # It goes before any news of what came of it.
    ask.afterwards(lambda fight: fight.changed(news=(news, *fight.news)))


def _target(ask: Reckoning, unit: Unit) -> Unit:
    """Asks for the target. On a board the nearest enemy is offered first."""
    board, enemies = ask.fight.board, ask.fight.enemies_of(unit)
    if board:
        enemies.sort(key=lambda enemy: board.distance(unit.id, enemy.id))
    target = ask.pick_unit("Target", enemies, "There is no enemy to fire at.")
    if board:
        lie = how_she_lies(board, target.id, unit.id, sided=unit.design.has("bow"))
        ask.explain(f"{target.name} is", lie)
    return target


def _rake(ask: Reckoning, unit: Unit, target: Unit) -> str:
    if not target.design.afloat:
        ask.explain("No rake: all fire falls on guns and crew", source=Source.BOOK)
        return ""
    if (board := ask.fight.board) and not ask.whether("Overrule the board about raking"):
        end, ask.topic = end_facing(board, target.id, unit.id), Topic.BOARD
        ask.explain("By the way she faces", _RAKES[end].lower(), Source.HOUSE)
        ask.topic = Topic.FIRE
    else:
        end = ask.pick("Rake", _RAKES)
    if end == "none":
        return ""
    bonus = tables().bow_rake if end == "bow" else tables().rake
    ask.explain(f"Rake through the {end}", f"a modifier of {signed(bonus)}", Source.BOOK)
    return f", raking her {end} at {signed(bonus)}"


def _take_damage(ask: Reckoning, target: Unit, rolls: int) -> None:
    if target.design.kind is Kind.BOAT:
        ask.explain("A boat never tests morale", source=Source.BOOK)
    for track in target.tracks:
        if track is not Track.OAR_TEAMS:
            propose_loss(ask, target, track, ask.number(f"{track} lost", 0, MOST))
    if target.design.oared:
        fires = _gambles(ask, target, ask.number("Gambles on her hull", 0, rolls))
        source = Source.BOOK
    else:
        fires = ask.number("Fires started", 0, MOST) if target.design.afloat else 0
        source = Source.YOURS
    if fires:
        text = f"{counted(fires, 'fire starts', 'fires start')} aboard {target.name}"
        ask.propose(text, lambda fight: fight.burning(target.id, fires), source)
    propose_sinkings(ask)


def _gambles(ask: Reckoning, galley: Unit, gambles: int) -> int:
    """Returns how many fires they start."""
    ask.topic = Topic.GALLEYS
    faces = tables().faces
    special = dict.fromkeys(faces.gamble_oars, "an oar team lost")
    special |= dict.fromkeys(faces.gamble_fire, "a fire")
    outcomes = tuple(special.get(face, "by the rulebook") for face in D6)
    thrown = [
        ask.roll(D6Roll(f"Gamble {number + 1}", outcomes), galley) for number in range(gambles)
    ]
    teams = min(galley.oar_teams, sum(face in faces.gamble_oars for face in thrown))
    propose_loss(ask, galley, Track.OAR_TEAMS, teams, source=Source.BOOK)
    return sum(face in faces.gamble_fire for face in thrown)
