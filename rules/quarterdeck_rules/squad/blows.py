"""The close of a turn, and what the players are told of it: its dice and what they saw happen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.moves import Asker
from quarterdeck_rules.core.words import sentence_case
from quarterdeck_rules.squad.fighters import (
    Victim,
    fighter,
    is_hidden,
    is_ours,
    set_hidden,
    title_of,
    wounds_in_words,
)
from quarterdeck_rules.squad.public_dice import dice_in_sight
from quarterdeck_rules.squad.rolls import Change, Outcome
from quarterdeck_rules.squad.state import Blow, Fighter, Foe
from quarterdeck_rules.squad.topics import Topic
from quarterdeck_rules.squad.turns import pass_over, present, whose_turn


def close_turn(
    campaign: Campaign,
    rolls: Asker,
    outcome: Outcome,
    actors: Sequence[Fighter],
    what: str,
    victims: Sequence[Victim],
) -> Outcome:
    """Adds what follows any action: the hidden are seen, the turn passes, and the blow is kept."""
    changes, keys = list(outcome.proposals), [each.id for each in actors]
    if is_hidden(actors[0]):
        seen = f"{title_of(campaign, actors)} {'are' if actors[1:] else 'is'} seen"
        changes.append(Change(seen, Source.HOUSE, partial(_reveal, keys=keys), topic=Topic.FIGHTS))
    if whose_turn(campaign) == actors[0]:
        passing = partial(pass_over, keys=keys)
        changes.append(Change("The turn passes", Source.BOOK, passing, topic=Topic.FIGHTS))
    dice = [(kind, face) for kind, face in dice_in_sight(campaign, rolls.steps, keys) if face]
    unseen_target = any(map(is_hidden, victims[:1]))

    def record(after: Campaign) -> Campaign:
        fight, doers = after.squad.fight, [fighter(after, key) for key in keys]
        if not fight or unseen_target or is_hidden(doers[0]):
            return after
        effects = sentence_case(", ".join(_effects(campaign, after)))
        who = title_of(after, doers)
        blow = Blow(who=who, what=what, verdict=outcome.verdict, effects=effects, dice=tuple(dice))
        return after.with_game(fight=fight.changed(last_blow=blow))

    secret = unseen_target or is_hidden(actors[0])
    return replace(outcome, proposals=changes, secret=secret, then=record)


def _reveal(campaign: Campaign, keys: Sequence[str]) -> Campaign:
    for key in keys:
        campaign = set_hidden(campaign, key, False)
    return campaign


def _effects(before: Campaign, after: Campaign) -> Iterator[str]:
    """What anyone could see has changed. An enemy's harm is told in words."""
    alike: dict[tuple[str, str], list[Fighter]] = {}
    for who in present(after):
        if not is_hidden(who) and (words := _change_in(fighter(before, who.id), who)):
            alike.setdefault((who.name if isinstance(who, Foe) else who.id, words), []).append(who)
    for (_, words), members in alike.items():
        yield f"{title_of(after, members)} {words}"
    for was, ship in zip(before.squad.ships, after.squad.ships, strict=True):
        if ship.hp < was.hp:
            harm = f"takes {was.hp - ship.hp}" if ship.owner else "holed"
            yield f"the {ship.name} {harm if ship.hp else 'sinks'}"


def _change_in(was: Fighter, who: Fighter) -> str:
    if who.hp < was.hp:
        return f"takes {was.hp - who.hp}" if is_ours(who) else wounds_in_words(who)
    if who.hp > was.hp and is_ours(who):
        return f"regains {who.hp - was.hp}"
    if who.shield > was.shield and is_ours(who):
        return "shielded"
    return "hesitating" if who.hesitating and not was.hesitating else ""
