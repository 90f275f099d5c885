"""Initiative, the passing of turns, and the end of a fight or a scene."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from typing import TypeVar

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.moves import Asker
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.squad.appeal import offer_appeal
from quarterdeck_rules.squad.dice import Die
from quarterdeck_rules.squad.fighters import (
    allies,
    aspect_die,
    enemies,
    fighter,
    is_hidden,
    is_ours,
    name_of,
    party,
    propose,
    update,
)
from quarterdeck_rules.squad.harm import wound
from quarterdeck_rules.squad.rolls import Change, Outcome, Throw
from quarterdeck_rules.squad.state import Character, Fight, Fighter, Foe, Place
from quarterdeck_rules.squad.stuff import LIMITS, Kind
from quarterdeck_rules.squad.tables import Aspect
from quarterdeck_rules.squad.topics import Topic

F = TypeVar("F", bound=Fighter)

INITIATIVE = "initiative"
POISON, POISON_TURNS = Die.of("Poison", 4, Topic.FOES), 4


def present(campaign: Campaign) -> list[Fighter]:
    return [*party(campaign), *campaign.squad.foes]


def lineup(campaign: Campaign) -> list[Fighter]:
    """Those who have rolled initiative, in the order of their turns."""
    here, fight = {who.id: who for who in present(campaign)}, campaign.squad.fight
    return [here[place.id] for place in (fight.order if fight else ()) if place.id in here]


def bystanders(campaign: Campaign) -> list[Fighter]:
    fighting = {who.id for who in lineup(campaign)}
    return [who for who in present(campaign) if who.id not in fighting]


def whose_turn(campaign: Campaign) -> Fighter | None:
    fight = campaign.squad.fight
    return next((who for who in lineup(campaign) if fight and who.id == fight.turn), None)


def roll_initiative(campaign: Campaign, rolls: Asker) -> Outcome:
    """For whoever has no place yet, so latecomers can join a fight that has begun."""
    if not party(campaign) or not enemies(campaign):
        raise RuleError("A fight needs a character and a foe.")
    groups: dict[str, list[Fighter]] = {}
    for who in bystanders(campaign):
        groups.setdefault(who.group if isinstance(who, Foe) else who.id, []).append(who)
    names = {key: _group_name(campaign, members) for key, members in groups.items()}
    thrown: dict[str, tuple[int, ...]] = dict.fromkeys(groups, ())
    appeal = {k: offer_appeal(rolls, groups[k][0], f"{names[k]}’s initiative") for k in groups}
    due = list(groups)
    while due:
        again = ", again" if thrown[due[0]] else ""
        faces = rolls.need_all(
            Throw(names[k] + again, _best_die(groups[k][0]), by=groups[k][0].id, for_all=INITIATIVE)
            for k in due
        )
        totals = dict(zip(due, faces, strict=True))
        for key in due:
            if added := appeal[key]:
                totals[key] += rolls.need(Throw(f"{names[key]}: {Kind.SEX_APPEAL}", added, by=key))
        thrown |= {key: (*thrown[key], total) for key, total in totals.items()}
        tied = Counter(thrown.values() if campaign.rules.squad.reroll_ties else ())
        due = [key for key in groups if tied[thrown[key]] > 1]
    changes = [
        Change(
            f"{names[key]} at {thrown[key][0]}",
            Source.BOOK,
            partial(_take_places, members=groups[key], thrown=thrown[key]),
            topic=Topic.FIGHTS,
        )
        for key in sorted(groups, key=thrown.__getitem__, reverse=True)
    ]
    if campaign.squad.fight:
        secret = all(is_hidden(members[0]) for members in groups.values())
        return Outcome("More join the fight.", changes, secret)
    return Outcome("A fight begins.", changes, then=_begin)


def _group_name(campaign: Campaign, members: Sequence[Fighter]) -> str:
    name = name_of(campaign, members[0])
    return f"{name} and {len(members) - 1} more" if members[1:] else name


def _best_die(who: Fighter) -> Die:
    if isinstance(who, Foe):
        return aspect_die(who, Aspect.PIRATE)
    return max((aspect_die(who, aspect) for aspect in Aspect), key=lambda die: die.sides)


def _take_places(
    campaign: Campaign, members: Sequence[Fighter], thrown: tuple[int, ...]
) -> Campaign:
    def rank(place: Place) -> tuple[list[int], bool]:
        return [-roll for roll in place.rolls], not is_ours(fighter(campaign, place.id))

    fight = campaign.squad.fight or Fight()
    places = (*fight.order, *(Place(id=who.id, rolls=thrown) for who in members))
    return campaign.with_game(fight=fight.changed(order=tuple(sorted(places, key=rank))))


def _begin(campaign: Campaign) -> Campaign:
    if not campaign.squad.fight:
        raise RuleError("Leave somebody ticked, or there is no fight.")
    for who in party(campaign):
        campaign = update(campaign, who.id, healed=False, fell_in_round=0)
    return next_turn(campaign)


def next_turn(campaign: Campaign) -> Campaign:
    """Passes over whoever cannot act, unless they have poison to roll for."""
    if not campaign.squad.fight or not any(who.standing for who in lineup(campaign)):
        return campaign
    while True:
        campaign = _move_on(_close_turn(campaign))
        if not (who := whose_turn(campaign)):
            continue
        if _is_poisoned(who) or who.can_act:
            return _with_fight(campaign, poison_due=_is_poisoned(who))
        if who.standing:
            text = f"{name_of(campaign, who)} loses a turn."
            campaign = campaign.logged(text, secret=is_hidden(who))


def pass_over(campaign: Campaign, keys: Collection[str]) -> Campaign:
    """Ends the turn of each of a group that acts together."""
    began = campaign.squad.fight
    for _ in keys:
        fight = campaign.squad.fight
        if began and fight and fight.turn in keys and fight.round == began.round:
            campaign = next_turn(campaign)
    return campaign


def _is_poisoned(who: Fighter) -> bool:
    return who.poison > 0 and (who.standing or isinstance(who, Character))


def _with_fight(campaign: Campaign, **changes: object) -> Campaign:
    fight = campaign.squad.fight
    return campaign.with_game(fight=fight and fight.changed(**changes))


def _close_turn(campaign: Campaign) -> Campaign:
    if not (who := whose_turn(campaign)):
        return campaign
    left = max(0, who.panic_rounds - 1)
    panic = who.panic if left else None
    return update(campaign, who.id, hesitating=False, panic=panic, panic_rounds=left)


def _move_on(campaign: Campaign) -> Campaign:
    fight = campaign.squad.fight or Fight()
    keys = [place.id for place in fight.order]
    rounds, index = divmod(keys.index(fight.turn) + 1 if fight.turn in keys else 0, len(keys))
    return _with_fight(campaign, turn=keys[index], round=fight.round + rounds)


def suffer_poison(campaign: Campaign, rolls: Asker, key: str) -> Outcome:
    """There is no dodging it."""
    who = fighter(campaign, key)
    damage, left = rolls.need(Throw("Poison", POISON, by=key)), who.poison - 1
    changes = [
        *wound(campaign, who, damage),
        propose(
            f"The poison has {counted(left, 'turn')} left to run", who, Topic.FOES, poison=left
        ),
    ]
    text = f"The poison works on {name_of(campaign, who)}."
    return Outcome(text, changes, is_hidden(who), then=partial(_after_poison, key=key))


def _after_poison(campaign: Campaign, key: str) -> Campaign:
    if not (who := whose_turn(campaign)) or who.id != key:
        return campaign
    campaign = _with_fight(campaign, poison_due=False)
    return campaign if who.can_act else next_turn(campaign)


def rested(who: F, *spans: str) -> F:
    """With what wears off after a battle gone, and what is limited to these spans back."""
    stuff = (s.changed(uses=0) if LIMITS.get(s.kind, "battle") in spans else s for s in who.stuff)
    return who.changed(
        stuff=tuple(stuff), shield=0, hesitating=False, healed=False, panic=None, panic_rounds=0
    )


def end_scene(campaign: Campaign) -> Campaign:
    """Ends the scene and any battle. Standing allies stay, as does a fight that has not begun."""
    squad = campaign.squad
    if fought := squad.fight or squad.sea:
        staying = [rested(ally, "battle") for ally in allies(campaign) if ally.standing]
        campaign = campaign.with_game(
            fight=None, sea=None, foes=staying, board=None, alongside=(), treasure=None
        )
    return campaign.with_game(
        characters=tuple(rested(who, "battle") for who in squad.characters),
        lights=(),
    ).logged("The battle is over." if fought else "A new scene begins.")
