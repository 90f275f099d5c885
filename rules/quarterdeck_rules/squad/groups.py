"""Foes in groups: who is listed as one swarm, and how a group attacks in one roll."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import dropwhile, takewhile

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source, carry_out
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.moves import Asker
from quarterdeck_rules.core.words import counted, figure, sentence_case
from quarterdeck_rules.squad.actions import MISS, land, stuff_in, suits, to_hit
from quarterdeck_rules.squad.blows import close_turn
from quarterdeck_rules.squad.board import hexes_between, places
from quarterdeck_rules.squad.fighters import (
    Victim,
    aspect_die,
    fighter,
    is_hidden,
    name_of,
    plight,
    stuff_die,
    title_of,
    victim,
)
from quarterdeck_rules.squad.rolls import Change, Handful, Outcome, in_odds
from quarterdeck_rules.squad.state import Fighter, Foe
from quarterdeck_rules.squad.stuff import Kind, Ship
from quarterdeck_rules.squad.tables import Aspect
from quarterdeck_rules.squad.topics import Topic
from quarterdeck_rules.squad.turns import lineup, present

FEWEST_IN_A_SWARM = 4


def in_swarms(fighters: Iterable[Fighter]) -> list[list[Fighter]]:
    """Gathers each large group into one list. Everyone else is a list of one."""
    everyone = list(fighters)
    sizes = Counter(map(_group_of, everyone))
    gathered: dict[object, list[Fighter]] = {}
    for who in everyone:
        swarms = sizes[_group_of(who)] >= FEWEST_IN_A_SWARM
        gathered.setdefault(_group_of(who) if swarms else who.id, []).append(who)
    return list(gathered.values())


def _group_of(who: Fighter) -> tuple[str, bool]:
    return (who.group, who.hidden) if isinstance(who, Foe) else (who.id, False)


def band_of(campaign: Campaign, who: Fighter) -> list[Fighter]:
    """Them, and those of their group who follow and can act. The poisoned wait for their turn."""
    order = lineup(campaign) or present(campaign)
    later = list(dropwhile(lambda each: each.id != who.id, order))[1:]
    following = takewhile(
        lambda each: _group_of(each) == _group_of(who) and not (each.poison and each.standing),
        later,
    )
    return [who, *(each for each in following if each.can_act)]


def reachable(campaign: Campaign, who: Fighter, members: Sequence[Fighter]) -> list[str]:
    """The ids of those in a swarm who are standing, the nearest first."""
    standing = [each for each in members if each.standing]
    standing.sort(key=lambda each: hexes_between(campaign, who, each) or 0)
    return [each.id for each in standing]


def usual_spread(campaign: Campaign, who: Fighter) -> list[str]:
    """Everyone of the other side who is standing and in sight."""
    here = lineup(campaign) or present(campaign)
    return [e.id for e in here if suits(who, Kind.MELEE, e) and e.standing and not is_hidden(e)]


def spread(campaign: Campaign, band: Sequence[Fighter], targets: Sequence[str]) -> Counter[str]:
    """How many go for each target: evenly, but on a board they fight whoever is next to them."""
    at, shares = places(campaign), Counter[str]()

    def preference(who: Fighter, key: str) -> tuple[bool, int, int]:
        hexes = at[who.id].distance(at[key]) if who.id in at and key in at else None
        return hexes is None or hexes > 1, shares[key], hexes or 0

    for who in band:
        shares[min(targets, key=partial(preference, who))] += 1
    return Counter({key: shares[key] for key in targets if shares[key]})


def attack_together(
    campaign: Campaign, rolls: Asker, key: str, slot: int, targets: Sequence[str]
) -> Outcome:
    """The whole band attacks with one weapon. Their dice are dealt to the targets in order."""
    if not targets:
        raise RuleError("Choose a target.")
    who = fighter(campaign, key)
    band, weapon = band_of(campaign, who), stuff_in(who, slot)
    aimed_at = [victim(campaign, each) for each in spread(campaign, band, targets).elements()]
    needs = [to_hit(campaign, rolls, who, weapon, each) for each in aimed_at]
    die = aspect_die(who, Aspect.WARRIOR)
    odds = in_odds(needs[0].chance(die.sides), "each") if len(set(needs)) == 1 else ""
    die = replace(die, why=(*die.why, *dict.fromkeys(target.line for target in needs)))
    told = needs[0].line.amount if odds else ""
    faces = rolls.need(Handful("To hit", die, len(band), odds, by=key, needs=told))
    struck = [on for on, need, face in zip(aimed_at, needs, faces, strict=True) if need.met(face)]
    damages = (weapon.flat or 0,) * len(struck)
    if struck and weapon.flat is None:
        damages = rolls.need(Handful("Damage", stuff_die(weapon, who), len(struck), by=key))
    hits: dict[str, list[int]] = {}
    for on, damage in zip(struck, damages, strict=True):
        hits.setdefault(on.id, []).append(damage)
    changes = [_land_all(campaign, rolls, who, on, each) for on, each in hits.items()]
    verdict = counted(len(struck), "hit") if struck else MISS
    text = f"{title_of(campaign, band)} attack with {weapon.name}: {counted(len(struck), 'hit')}."
    outcome = Outcome(text, changes, verdict=verdict)
    return close_turn(campaign, rolls, outcome, band, weapon.name, aimed_at)


def _land_all(
    campaign: Campaign, rolls: Asker, who: Fighter, key: str, damages: Sequence[int]
) -> Change:
    """Lands hits one after another, so that Dodge and a Shield wear down, and makes one tick."""
    after, changes = campaign, list[Change]()
    for damage in damages:
        landed = land(after, rolls, who, victim(after, key), damage)
        after, changes = carry_out(after, landed), [*changes, *landed]
    was, now = victim(campaign, key), victim(after, key)
    name, hits = sentence_case(name_of(campaign, was)), counted(len(damages), "hit")
    text = f"{name} takes {was.hp - now.hp} from {hits}: {figure(was.hp)} to {figure(now.hp)}"
    action = partial(carry_out, proposals=changes)
    return Change(", ".join([text, *_worse_off(was, now)]), Source.BOOK, action, topic=Topic.FIGHTS)


def _worse_off(was: Victim, now: Victim) -> list[str]:
    if isinstance(was, Ship) or isinstance(now, Ship):
        return [] if now.hp else ["sunk"]
    words = [] if now.standing else list(plight(now))
    return [*words, "poisoned"] if now.poison > was.poison else words
