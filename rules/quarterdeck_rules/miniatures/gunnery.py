"""Broadsides. The hits and the damage are the rulebook's, and are taken as typed."""

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted, signed
from quarterdeck_rules.miniatures.damage import propose_loss, propose_sinkings
from quarterdeck_rules.miniatures.design import MOST, Kind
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
    target = ask.pick_unit("Target", ask.fight.enemies_of(unit), "There is no enemy to fire at.")
    ask.explain("Each broadside fires", "once a turn", Source.BOOK)
    ask.explain("It may be return fire", "moved or not", Source.BOOK)
    rake = _rake(ask, target)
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


def _rake(ask: Reckoning, target: Unit) -> str:
    if not target.design.afloat:
        ask.explain("No rake: all fire falls on guns and crew", source=Source.BOOK)
        return ""
    if (end := ask.pick("Rake", _RAKES)) == "none":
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
    thrown = [ask.roll(D6Roll(f"Gamble {number + 1}", outcomes)) for number in range(gambles)]
    teams = min(galley.oar_teams, sum(face in faces.gamble_oars for face in thrown))
    propose_loss(ask, galley, Track.OAR_TEAMS, teams, source=Source.BOOK)
    return sum(face in faces.gamble_fire for face in thrown)
