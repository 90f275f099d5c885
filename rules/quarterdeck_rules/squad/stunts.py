"""A turn spent on anything that is not on the sheet: a swing from the shrouds, a kicked barrel."""

from collections.abc import Sequence

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.moves import Asker
from quarterdeck_rules.core.questions import Words
from quarterdeck_rules.squad.blows import close_turn
from quarterdeck_rules.squad.checks import ask_target, check
from quarterdeck_rules.squad.dice import Die
from quarterdeck_rules.squad.fighters import Victim, aspect_die, fighter, name_of, propose, victim
from quarterdeck_rules.squad.harm import hit
from quarterdeck_rules.squad.rolls import Change, Outcome, Throw
from quarterdeck_rules.squad.state import Character, Fighter
from quarterdeck_rules.squad.stuff import FISTS
from quarterdeck_rules.squad.tables import Aspect
from quarterdeck_rules.squad.topics import Topic

STUNT = "A stunt"
NOTHING, TRIP, HURT = "Just that", "Trips", "Hurts"


def stunt(campaign: Campaign, rolls: Asker, key: str, targets: Sequence[str]) -> Outcome:
    """Rolls an aspect against the GM's target. Success may cost one enemy a turn, or hurt them."""
    who, aspect = fighter(campaign, key), Aspect.PIRATE
    what = rolls.need(Words("What they try"))
    if isinstance(who, Character):
        aspect = Aspect(rolls.choose("With", tuple(map(str, Aspect)), aspect))
    at = victim(campaign, targets[0]) if targets else None
    gain = (
        rolls.choose("If it works", (NOTHING, TRIP, HURT), NOTHING)
        if isinstance(at, Fighter)
        else NOTHING
    )
    target = ask_target(rolls, Source.HOUSE, Topic.STUNTS)
    passed = check(rolls, who, "The stunt", aspect_die(who, aspect), target)
    changes, victims = list[Change](), list[Victim]()
    if isinstance(at, Fighter) and gain != NOTHING:
        victims = [at]
        changes = _gain(campaign, rolls, who, at, gain) if passed else []
    deed = f"{name_of(campaign, who)} {'pulls off' if passed else 'botches'} a stunt"
    text = f"{deed}: {what.rstrip('.')}." if what else f"{deed}."
    outcome = Outcome(text, changes, verdict="Success" if passed else "Failure")
    return close_turn(campaign, rolls, outcome, [who], what or STUNT, victims)


def _gain(campaign: Campaign, rolls: Asker, who: Fighter, at: Fighter, gain: str) -> list[Change]:
    if gain == TRIP:
        text = f"{name_of(campaign, at)} loses a turn"
        return [propose(text, at, Topic.STUNTS, Source.HOUSE, hesitating=True)]
    die = Die.of("Damage", FISTS.die, Topic.STUNTS, Source.HOUSE)
    return hit(campaign, rolls, at, rolls.need(Throw("Damage", die, by=who.id)))
