"""One round of a fight, as the table, the forecasts and the simulation all play it."""

from math import ceil

from quarterdeck_rules.core.words import counted, listed
from quarterdeck_rules.ship.fight import tasks
from quarterdeck_rules.ship.fight.battle import Battle
from quarterdeck_rules.ship.fight.orders import Command, is_masked
from quarterdeck_rules.ship.fight.tasks import Luck, Task
from quarterdeck_rules.ship.fight.terms import (
    ALONGSIDE,
    CANNON_SHOT,
    ESCAPES,
    MUSKET_SHOT,
    OPTIONAL,
    Ending,
    HerOrder,
    Mark,
    Order,
    range_name,
)
from quarterdeck_rules.ship.tables import Location, hit_location

_HER_WAY = {HerOrder.RUN: 1, HerOrder.CLOSE: -1}
_CALAMITIES = {
    "Gunnery": (Location.GUNS, "A Calamity: a gun of ours bursts."),
    "Seamanship": (Location.SAILS, "A Calamity: our topmast carries away."),
}
_FIRE = (Location.HULL, "A Calamity: fire breaks out aboard us.")


def play_round(battle: Battle, command: Command, hers: HerOrder, luck: Luck) -> None:
    """Plays an order that `hindrance` allows, against hers."""
    order = command.order
    if order in OPTIONAL:
        _optional_roll(battle, order, luck)
        return
    battle.round += 1
    if order is Order.STRIKE:
        battle.told.append("We strike our colours.")
        battle.ending = Ending.CAPTURED
    elif hers is HerOrder.STRIKE:
        battle.told.append("She strikes her colours.")
        battle.ending = Ending.STRUCK
    elif order is Order.BOARD:
        _board(battle, luck)
    elif Mark.GRAPPLED in battle.marks:
        _summon(battle, luck)
    else:
        _manoeuvre(battle, command, hers, luck)
    battle.ending = battle.ending or ending_reached(battle, fleeing=order in ESCAPES)


def ending_reached(battle: Battle, *, fleeing: bool = False) -> Ending | None:
    """Says how the fight has ended, if the state of the ships or the hour has ended it."""
    rules, us, her = battle.rules, battle.us, battle.her
    beaten = Ending.CAPTURED if battle.temperament.is_warship else Ending.BEATEN_OFF
    away = Ending.AWAY if fleeing or Mark.QUARRY in battle.marks else Ending.ESCAPED
    decided = max(battle.won, battle.lost) >= rules.boarding.rounds_to_win
    endings = (
        (not us.hull, Ending.FOUNDERED),
        (not her.hull, Ending.SUNK),
        (not us.hands, Ending.CAPTURED),
        (not her.hands or (decided and battle.won > battle.lost), Ending.CARRIED),
        (decided and battle.lost > battle.won, beaten),
        (battle.gap >= rules.chase.escapes_at, away),
        (battle.round >= rules.chase.night and battle.gap > ALONGSIDE, Ending.NIGHT),
        (battle.round > rules.chase.night and Mark.GRAPPLED not in battle.marks, Ending.NIGHT),
    )
    return next((ending for reached, ending in endings if reached), None)


def _manoeuvre(battle: Battle, command: Command, hers: HerOrder, luck: Luck) -> None:
    """Plays any round but a boarding. She fires with the guns and the gap that it began with."""
    gap, her_guns = battle.gap, _her_guns(battle, hers)
    her_task = tasks.gunnery(battle, hers=True) if her_guns else None
    her_way = _HER_WAY.get(hers, 0) if battle.her.speed else 0
    if is_masked(battle) and gap <= CANNON_SHOT:
        battle.marks.add(Mark.KNOWN)
        battle.told.append("She runs out her guns: she is a warship.")
    _obey(battle, command, her_way, luck)
    if battle.gap != gap:
        way = "closes" if battle.gap < gap else "opens"
        name = range_name(battle.gap, battle.rules.chase.escapes_at)
        battle.told.append(f"The gap {way}: {name.lower()}.")
    if her_task and battle.ending is not Ending.STRUCK:
        battle.she_fired = True
        hits = _land(battle, luck.roll(her_task).net, her_guns, luck, on_her=False)
        battle.reply.append(f"She fires. {hits}")
    battle.marks.discard(Mark.AT_ANCHOR)
    if battle.gap == ALONGSIDE and her_way < 0 and not battle.ending:
        battle.marks.add(Mark.GRAPPLED)
        battle.reply.append("She grapples us.")


def _her_guns(battle: Battle, hers: HerOrder) -> int:
    if battle.gap > CANNON_SHOT or hers is HerOrder.WAIT:
        return 0
    guns = battle.her.manned_guns
    return guns if hers is HerOrder.FIRE else guns // battle.rules.gunnery.chasers


def _obey(battle: Battle, command: Command, her_way: int, luck: Luck) -> None:
    order, aim = command
    if order is Order.LIGHTEN:
        _lighten(battle, aim)
    if order in (Order.CLOSE, Order.RUN, Order.LIGHTEN):
        _sail(battle, -1 if order is Order.CLOSE else 1, her_way, luck)
    elif order is Order.FALSE_COLOURS:
        _deceive(battle, luck)
    elif order is Order.SHOALS:
        _shoals(battle, luck)
    else:
        speed = 0 if order is Order.WAIT else battle.our_speed
        outsailed = her_way != 0 and speed < battle.her.speed
        keeping = tasks.seamanship(battle, "To hold the gap") if outsailed else None
        _fight(battle, command, luck)
        if keeping and not battle.ending:
            may_hold = order is Order.BROADSIDE and speed > 0
            if not (may_hold and _roll(battle, keeping, luck)):
                battle.move(her_way)


def _fight(battle: Battle, command: Command, luck: Luck) -> None:
    """Plays an order that leaves the helm alone."""
    (order, aim), rules = command, battle.rules
    if order is Order.BROADSIDE:
        guns = battle.our_guns
        net = _roll(battle, tasks.gunnery(battle, aimed=aim is not None), luck)
        battle.told.append(_land(battle, net, guns, luck, on_her=True, aim=aim))
    elif order is Order.SMALL_ARMS:
        net = _roll(battle, Task("Ranged Weapons", rules.gunnery.small_arms, "gunnery"), luck)
        each = ceil(battle.us.hands / rules.gunnery.muskets_a_hurt)
        hurt = battle.harm(True, Location.CREW, net * each)
        battle.told.append(f"Our muskets hurt {hurt or 'none'} of hers.")
    elif order is Order.REPAIR:
        _repair(battle, aim or Location.SAILS, luck)
    elif order is Order.SUMMON:
        _summon(battle, luck)
    else:
        battle.told.append("We lie still.")


def _roll(battle: Battle, task: Task, luck: Luck) -> int:
    """Makes one of our rolls, and suffers any Calamity."""
    throw = luck.roll(task)
    if throw.calamity:
        location, words = _CALAMITIES.get(task.skill, _FIRE)
        battle.harm(False, location, battle.rules.gunnery.calamity)
        battle.told.append(words)
    return throw.net


def _sail(battle: Battle, our_way: int, her_way: int, luck: Luck) -> None:
    if her_way != -our_way:
        battle.move(our_way)
        return
    net, gap = _roll(battle, tasks.seamanship(battle), luck), battle.gap
    steps = 2 if net >= battle.rules.chase.successes_to_close_two else 1
    battle.move(our_way * steps if net else her_way)
    if battle.gap == gap:
        battle.told.append("We cannot get clear.")


def _land(
    battle: Battle, hits: int, guns: int, luck: Luck, *, on_her: bool, aim: Location | None = None
) -> str:
    """Places the hits and deals their damage. Returns them in words."""
    if not hits:
        return "A miss."
    points = ceil(guns / battle.rules.gunnery.guns_a_point)
    places = [aim] if aim else []
    places += [hit_location(luck.place(on_her)) for _ in range(hits - len(places))]
    for place in places:
        battle.harm(on_her, place, points)
    parts = listed([place.lower() for place in dict.fromkeys(places)])
    return f"{counted(hits, 'hit')}: {'her' if on_her else 'our'} {parts}."


def _lighten(battle: Battle, what: Location | None) -> None:
    battle.marks.add(Mark.LIGHTENED)
    if what is Location.CARGO:
        for _ in range(battle.us.lots):
            battle.harm(False, what, 1)
        battle.us.stores = 0
        battle.told.append("The cargo goes overboard.")
    else:
        battle.harm(False, Location.GUNS, ceil(battle.us.guns / 2))
        battle.told.append("Half the guns go overboard.")


def _deceive(battle: Battle, luck: Luck) -> None:
    if _roll(battle, tasks.false_colours(battle), luck):
        battle.marks.add(Mark.DECEIVED)
        battle.gap = MUSKET_SHOT
        battle.told.append("She takes us for a friend.")
    else:
        battle.move(1)
        battle.told.append("She sees through our colours.")


def _shoals(battle: Battle, luck: Luck) -> None:
    table = battle.rules.ruses
    if _roll(battle, Task("Navigation", table.shoals, "ruses", "The shoals"), luck):
        battle.gap = battle.rules.chase.escapes_at
        battle.told.append("She dares not follow.")
    else:
        battle.harm(False, Location.HULL, table.grounding)
        battle.move(-1)
        battle.marks.add(Mark.GROUNDED)
        battle.told.append("We touch the bottom.")


def _repair(battle: Battle, track: Location, luck: Luck) -> None:
    table = battle.rules.ruses
    if battle.repairs:
        battle.us.stores -= 1
    battle.repairs += 1
    net = _roll(battle, Task("Naval Stores", table.repair, "ruses"), luck)
    mended = -battle.harm(False, track, -net * table.mended)
    battle.told.append(f"We mend {mended} {track}." if mended else "Nothing is mended.")


def _summon(battle: Battle, luck: Luck) -> None:
    if _roll(battle, tasks.summons(battle), luck):
        battle.ending = Ending.STRUCK
        battle.told.append("She strikes her colours.")
        return
    battle.marks.add(Mark.SUMMONED)
    if battle.her.is_beaten:
        battle.marks.add(Mark.SUMMONED_BEATEN)
    battle.told.append("She will fight.")


def _board(battle: Battle, luck: Luck) -> None:
    our_task, her_task = tasks.boarding(battle), tasks.boarding(battle, hers=True)
    ours, hers = _roll(battle, our_task, luck), luck.roll(her_task).net
    battle.score = (ours, hers)
    enemies = battle.rules.boarding.enemies_for_each_hurt
    our_hurt, her_hurt = ceil(battle.her.hands / enemies), ceil(battle.us.hands / enemies)
    battle.marks -= {Mark.LEADER, Mark.LED, Mark.SHAKEN, Mark.RALLIED}
    battle.marks.add(Mark.GRAPPLED)
    if ours > hers:
        battle.won += 1
    elif ours < hers:
        battle.lost += 1
        battle.marks.add(Mark.SHAKEN)
    our_hurt = battle.harm(False, Location.CREW, our_hurt if ours < hers else our_hurt // 2)
    her_hurt = battle.harm(True, Location.CREW, her_hurt if hers < ours else her_hurt // 2)
    whose = "ours" if ours > hers else "hers" if ours < hers else "drawn"
    battle.told.append(f"The round is {whose}, {ours} against {hers}.")
    battle.told.append(f"Hurt: {our_hurt or 'none'} of ours and {her_hurt or 'none'} of hers.")


def _optional_roll(battle: Battle, order: Order, luck: Luck) -> None:
    skill, gain, if_made, if_failed = _OPTIONAL_ROLLS[order]
    made = _roll(battle, Task(skill, battle.rules.ruses.optional, "ruses"), luck)
    if order is Order.RALLY:
        battle.marks.discard(Mark.SHAKEN)
    else:
        battle.marks.add(Mark.LOOKED if order is Order.LOOK else Mark.LEADER)
    if made:
        battle.marks.add(gain)
    battle.told.append(if_made.format(force=her_force(battle)) if made else if_failed)


_OPTIONAL_ROLLS = {
    Order.LOOK: ("Awareness", Mark.KNOWN, "She is {force}.", "The glass shows nothing more."),
    Order.LEAD: ("Close Quarters", Mark.LED, "The boarders follow.", "The leader is thrown back."),
    Order.RALLY: ("Leadership", Mark.RALLIED, "The hands rally.", "The hands hang back."),
}


def her_force(battle: Battle) -> str:
    """Tells what a lookout can make of her, with no figures."""
    her = battle.her
    kind = "a warship" if battle.temperament.is_warship else "a merchant"
    guns = "as heavily armed as we are" if her.guns >= battle.us.guns else "more lightly armed"
    odds = battle.odds
    hands = "thinly manned" if odds > 0 else "full of men" if odds < 0 else "as well manned"
    return f"{kind}, {guns} and {hands}"
