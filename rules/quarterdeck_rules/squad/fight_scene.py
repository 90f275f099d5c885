"""A fight as the players see it. An enemy's state is in words, and the hidden leave no sign."""

from collections.abc import Sequence

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.player_view import Gauge, Throw
from quarterdeck_rules.squad.board import HOST
from quarterdeck_rules.squad.fighters import (
    conditions,
    enemies,
    is_hidden,
    is_ours,
    title_of,
    titles_of,
    wounds_in_words,
)
from quarterdeck_rules.squad.foes import likeness, remove_foe
from quarterdeck_rules.squad.groups import in_swarms
from quarterdeck_rules.squad.gunnery import is_our_ship, ships_in_fight
from quarterdeck_rules.squad.options import options
from quarterdeck_rules.squad.spoils import is_won
from quarterdeck_rules.squad.state import Blow, Character, Fighter, Foe
from quarterdeck_rules.squad.stuff import SHIP_HP, Ship
from quarterdeck_rules.squad.tables import Size
from quarterdeck_rules.squad.turns import lineup, whose_turn
from quarterdeck_rules.squad.view import Combatant, Face, FightScene


def fight_scene(campaign: Campaign) -> FightScene | None:
    campaign = _without_the_hidden(campaign)
    if not (fight := campaign.squad.fight):
        return None
    # It looks won even with a foe still hidden, who would otherwise be given away.
    won = bool(enemies(campaign)) and is_won(campaign)
    now = None if won else whose_turn(campaign)
    everyone = lineup(campaign)
    fallen = (who for who in everyone if isinstance(who, Foe) and not who.standing)
    rows = [
        up
        for members in in_swarms(everyone)
        if (up := [who for who in members if who.standing or isinstance(who, Character)])
    ]
    sides: dict[bool, list[Combatant]] = {True: [], False: []}
    for members in rows:
        sides[is_ours(members[0])].append(_combatant(campaign, members, now in members))
    for ship in ships_in_fight(campaign):
        sides[is_our_ship(campaign, ship)].append(_ship(campaign, ship))
    place = next((n for n, members in enumerate(rows) if now in members), 0)
    waiting = () if won else (*rows[place + 1 :], *rows[:place])
    can_do = options(campaign, now) if isinstance(now, Character) and now.standing else []
    return FightScene(
        "The fight is won" if won else f"Round {fight.round}",
        " · ".join(light.in_words for light in campaign.squad.lights),
        tuple(sides[True]),
        tuple(sides[False]),
        ", ".join(titles_of(campaign, fallen)),
        tuple((each.title, each.sides) for each in can_do if not each.why_not),
        tuple(title_of(campaign, members) for members in waiting if members[0].standing),
        _told(fight.last_blow) if fight.last_blow else None,
        HOST.figure(campaign),
    )


def _told(blow: Blow) -> Throw:
    return Throw("", blow.who, blow.what, blow.dice, blow.verdict, blow.effects, opposed=False)


def _without_the_hidden(campaign: Campaign) -> Campaign:
    """As if they had never been there, so that even their turn shows as the next one's."""
    sea = campaign.squad.sea
    if sea and any(foe.hidden and foe.id == sea.theirs.captain for foe in campaign.squad.foes):
        # A sea battle must have both captains, and the scene shows neither.
        theirs = sea.theirs.changed(captain=sea.ours.captain)
        campaign = campaign.with_game(sea=sea.changed(theirs=theirs))
    lurkers = [foe.id for foe in campaign.squad.foes if is_hidden(foe)]
    return remove_foe(campaign, *lurkers) if lurkers else campaign


def face_of(campaign: Campaign, who: Fighter) -> Face:
    if isinstance(who, Foe):
        return Face(who.name, likeness(campaign, who.name, who.breed.name), who.breed.emblem)
    person = campaign.person(who.id)
    return Face(person.name, person.portrait)


def state_of(campaign: Campaign, ship: Ship) -> tuple[str, ...]:
    """What can be seen of another's ship: the hits that everyone saw, and whether she floats."""
    if not ship.hp:
        return ("Sunk",)
    sea = campaign.squad.sea
    hits = sea.theirs.times_hit if sea and sea.theirs.ship == ship.id else 0
    return (f"Hit {counted(hits, 'time')}" if hits > 1 else "Hit once",) if hits else ()


def _combatant(campaign: Campaign, members: Sequence[Fighter], now: bool) -> Combatant:
    first, hp = members[0], None
    if is_ours(first):
        hp = Gauge("", sum(who.hp for who in members), sum(who.most_hp for who in members))
        state = [] if members[1:] else list(conditions(first))
    elif members[1:]:
        hurt, halted = sum(w.hp < w.most_hp for w in members), sum(w.hesitating for w in members)
        state = [f"{n} {words}" for n, words in ((hurt, "hurt"), (halted, "hesitating")) if n]
    else:
        state = [wounds_in_words(first), *(["hesitating"] if first.hesitating else [])]
    unhurt = all(who.hp >= who.most_hp and who.can_act for who in members) and not hp
    large = isinstance(first, Foe) and first.breed.size is Size.LARGE
    words = ", ".join(state) or ("" if hp else "unhurt")
    return Combatant(
        title_of(campaign, members), face_of(campaign, first), words, hp, now, large, unhurt
    )


def _ship(campaign: Campaign, ship: Ship) -> Combatant:
    name, face = f"The {ship.name}", Face(ship.name, emblem="foe-ship")
    if is_our_ship(campaign, ship):
        return Combatant(name, face, "" if ship.hp else "sunk", Gauge("", ship.hp, SHIP_HP))
    state = ", ".join(state_of(campaign, ship)).lower()
    return Combatant(name, face, state or "afloat", unhurt=not state)
