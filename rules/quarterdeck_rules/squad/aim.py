"""Whom a turn is aimed at, given what the GM has picked, and how that is put in words."""

from collections.abc import Sequence
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.moves import Move, play
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.squad.actions import KINDLY, MANY_TARGETS, NO_TARGET, usual_targets
from quarterdeck_rules.squad.board import caught_with
from quarterdeck_rules.squad.fighters import Victim, is_hidden, is_ours, name_of, titles_of, victim
from quarterdeck_rules.squad.groups import attack_together, band_of, spread, usual_spread
from quarterdeck_rules.squad.options import Option, first_choice, options, take_turn, worth
from quarterdeck_rules.squad.rolls import NO_CHANCE, Throw
from quarterdeck_rules.squad.state import Fighter
from quarterdeck_rules.squad.stuff import WEAPONS, Kind, Ship


class Aim(Record):
    targets: Sequence[str]
    many: bool
    """Whether another pick adds a target, rather than changing it."""
    words: str
    """For the GM."""
    stakes: str | None
    """For the players. None if the roll would give away someone hidden."""
    move: Move[Campaign]


def attackers(campaign: Campaign, who: Fighter, option: Option) -> list[Fighter]:
    """Those of their group who could make this attack together, themselves included."""
    return band_of(campaign, who) if option.slot >= 0 and option.kind in WEAPONS else [who]


def take_aim(
    campaign: Campaign,
    who: Fighter,
    option: Option,
    picked: Sequence[str] = (),
    last: Sequence[str] = (),
    *,
    together: bool = False,
) -> Aim:
    """Aims an action.

    With nobody picked, it is aimed at whoever was fought `last`, or else the likeliest.
    """
    kind = option.kind
    if together:
        many, targets = True, picked or usual_spread(campaign, who)
    else:
        # A board finds a Fireball's neighbours.
        many = kind in MANY_TARGETS and not (kind is Kind.FIREBALL and campaign.squad.board)
        targets = picked or usual_targets(campaign, who, kind, last)
        targets = () if kind in NO_TARGET else targets if many else targets[-1:]
    victims = [victim(campaign, key) for key in targets]
    if together and targets:
        shares = spread(campaign, band_of(campaign, who), targets)
        # A small group may not go round.
        victims = [each for each in victims if each.id in shares]
        words = listed([f"{shares[each.id]} at {name_of(campaign, each)}" for each in victims])
    else:
        words = _at(campaign, kind, victims)
        if kind is Kind.FIREBALL and len(victims) == 1:
            caught = _named(campaign, caught_with(campaign, victims[0]))
            words += f", catching {caught}" if caught else ""
    stakes = None
    if not any(map(is_hidden, (who, *victims[:1]))):
        seen = _at(campaign, kind, [each for each in victims if not is_hidden(each)])
        what = option.name
        if is_ours(who) and option.sides:
            what += f", for a d{option.sides}"
        stakes = f"{what}. {seen}" if seen and not option.is_stunt else what
    rule = attack_together if together else take_turn
    move = partial(rule, key=who.id, slot=option.slot, targets=targets)
    return Aim([each.id for each in victims], many, words, stakes, move)


def propose_action(
    campaign: Campaign, who: Fighter, last_slot: int | None = None, last: Sequence[str] = ()
) -> Option:
    """Proposes their last attack, or else their best, passing over any that cannot succeed."""

    def has_a_chance(option: Option) -> bool:
        steps = play(campaign, take_aim(campaign, who, option, last=last).move, {}).steps
        throws = (step.question for step in steps if isinstance(step.question, Throw))
        return not any(each.odds.startswith(NO_CHANCE) for each in throws)

    usable = [each for each in options(campaign, who) if not each.why_not]
    attacks = [o for o in usable if o.kind in (*WEAPONS, *MANY_TARGETS) and not o.is_stunt]
    attacks.sort(key=lambda option: (option.slot != last_slot, -worth(option)))
    return next(filter(has_a_chance, attacks), first_choice(usable))


def _at(campaign: Campaign, kind: Kind, victims: Sequence[Victim]) -> str:
    return f"{'For' if kind in KINDLY else 'At'} {_named(campaign, victims)}" if victims else ""


def _named(campaign: Campaign, victims: Sequence[Victim]) -> str:
    ships = [name_of(campaign, each) for each in victims if isinstance(each, Ship)]
    return listed([*titles_of(campaign, (v for v in victims if isinstance(v, Fighter))), *ships])
