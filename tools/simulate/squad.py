"""Freeport Squad's House figures, tried in fights that are played by the real rules."""

import datetime
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from statistics import fmean

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.moves import Move, play
from quarterdeck_rules.squad import characters, spoils, turns
from quarterdeck_rules.squad.fighters import enemies, is_ours, party
from quarterdeck_rules.squad.foes import add_foes, bestiary
from quarterdeck_rules.squad.gunnery import bring_alongside
from quarterdeck_rules.squad.options import THE_GUNS, first_choice, options, take_turn
from quarterdeck_rules.squad.state import Character, Fighter
from quarterdeck_rules.squad.stuff import Kind, Ship, Stuff
from quarterdeck_rules.squad.tables import Aspect
from tools.simulate.figures import Band, Figure

FIGHTS = 200
_ASPECTS = ((12, 4, 8), (12, 4, 8), (8, 4, 12), (8, 4, 12))
_ADVENTURE = (
    {"Goblin, thug or highwayman": 4},
    {"Orc or soldier": 4},
    {"Pirate chief": 1, "Pirate": 3},
)
_MONSTER, _CREW = {"Small dragon": 1}, _ADVENTURE[-1]

Gunners = Callable[[Fighter], bool]
"""Which of the party serve the guns."""


def a_party() -> Campaign:
    """Two warriors and two pirates, as new, each with a d10 blade and a d6 pistol."""
    campaign = characters.begin_campaign("trial", "Trial", datetime.date(1720, 5, 1), "Port", False)
    arms = Stuff(name="Cutlass", die=10), Stuff(name="Pistol", kind=Kind.RANGED, die=6)
    for number, dice in enumerate(_ASPECTS):
        aspects = dict(zip(Aspect, dice, strict=True))
        campaign = characters.make_character(campaign, f"Hand {number}", 25, "", aspects, arms)
    return campaign


def fight(
    campaign: Campaign,
    foes: Mapping[str, int],
    dice: random.Random,
    gunners: Gunners = lambda _: False,
) -> Campaign:
    """Plays until one side is down. The party strikes the weakest foe, and foes at random."""

    def make(move: Move[Campaign]) -> Campaign:
        return play(campaign, move, {}, dice).accept(campaign)

    for breed, count in foes.items():
        campaign = add_foes(campaign, bestiary(campaign)[breed], count)
    campaign = make(turns.roll_initiative)
    while _standing(party(campaign)) and not spoils.is_won(campaign):
        if not (who := turns.whose_turn(campaign)) or not who.standing:
            campaign = turns.next_turn(campaign)
            continue
        slot = first_choice(each for each in options(campaign, who) if not each.why_not).slot
        if is_ours(who):
            target = min(_standing(enemies(campaign)), key=lambda foe: foe.hp)
            slot = THE_GUNS if gunners(who) else slot
        else:
            target = dice.choice(_standing(party(campaign)))
        campaign = make(partial(take_turn, key=who.id, slot=slot, targets=[target.id]))
    return campaign


def of_spoils(seed: int) -> Iterator[str | Figure]:
    yield f"Freeport Squad: {FIGHTS} adventures of three fights, with no healing between"
    dice, start = random.Random(seed), a_party()
    purses = [_adventure(start, dice) for _ in range(FIGHTS)]
    won = [gold for gold in purses if gold is not None]
    yield Figure("The party wins all three", 100 * len(won) / FIGHTS, "%")
    yield Figure(
        "Spoils for each, where a bigger die costs 100", fmean(won), "gold", Band(100, 150)
    )


def of_guns(seed: int) -> Iterator[str | Figure]:
    yield f"Freeport Squad: {FIGHTS} fights for each figure, beside a ship with d6 guns"
    ship = Ship(id="ship", name="Trial", speed=10, agility=4, guns=6, owner=party(a_party())[0].id)
    start = characters.add_ship(a_party(), ship)
    start = bring_alongside(start, start.squad.ships[0].id)
    for label, foes in (("A small dragon", _MONSTER), ("A pirate crew", _CREW)):
        lost = partial(_hit_points_lost, start, foes, random.Random(seed))
        blades = lost(lambda _: False)
        yield Figure(f"{label}: lost with blades alone", blades, "points")
        for who, gunners in (("its pirates", _is_a_pirate), ("everyone", lambda _: True)):
            share = 100 * lost(gunners) / blades
            yield Figure(f"{label}: of that, with {who} at the guns", share, "%", Band(50, 110))


def _adventure(campaign: Campaign, dice: random.Random) -> float | None:
    """Gives the gold that each has at the end, or None if they are beaten."""
    keys = [who.id for who in party(campaign)]
    for foes in _ADVENTURE:
        if not spoils.is_won(campaign := fight(campaign, foes, dice)):
            return None
        campaign = spoils.take_spoils(campaign, spoils.treasure_of(campaign).gold, keys)
    return fmean(map(campaign.balance, keys))


def _hit_points_lost(
    start: Campaign, foes: Mapping[str, int], dice: random.Random, gunners: Gunners
) -> float:
    ends = (fight(start, foes, dice, gunners) for _ in range(FIGHTS))
    return fmean(sum(who.most_hp - who.hp for who in party(end)) for end in ends)


def _is_a_pirate(who: Fighter) -> bool:
    return isinstance(who, Character) and who.pirate > who.warrior


def _standing(fighters: Sequence[Fighter]) -> list[Fighter]:
    return [who for who in fighters if who.standing]
