"""A blow, struck by anyone at anyone."""

from dataclasses import replace
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.strain import is_incapacitated, wound_critically
from quarterdeck_rules.company.body.wounds import brawn, wound_threshold
from quarterdeck_rules.company.checks import difficulty, rollers
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted, signed
from quarterdeck_rules.dice.check import Check, Result
from quarterdeck_rules.shared.harm import is_a_page
from quarterdeck_rules.shared.strikes import Strike


def blow_check(campaign: Campaign, strike: Strike) -> Check:
    """Makes the check for a blow. The ratings of someone in the notebook are kept secret."""
    rules = campaign.rules.company
    who = rollers(campaign, rules.weapons[strike.weapon.weapon].skill, only=strike.striker)
    if is_a_page(campaign, strike.striker.id):
        openly = who.ability
        who = replace(who, ability=lambda key, skill: replace(openly(key, skill), secret=True))
    source = rules.source("wounds", "blow")
    against = difficulty(campaign, rules.wounds.blow, "A blow", source, topic=Topic.WOUNDS)
    return Check(who, (against,), hostile=strike.is_hostile(campaign))


def judge_blow(campaign: Campaign, strike: Strike, result: Result) -> Ruling:
    """Works out the weapon's damage, plus net Successes, less the target's Brawn."""
    if is_incapacitated(campaign, strike.striker.id):
        raise RuleError(f"{strike.striker.name} is incapacitated, and cannot strike.")
    rules, target, tally = campaign.rules.company, strike.target, result.tally
    logged = strike.logged(campaign, tally.succeeded, result.lines)
    if not tally.succeeded:
        return Ruling("A miss", logged)
    weapon, soaked = strike.weapon, brawn(campaign, target)
    damage, threshold = rules.weapons[weapon.weapon].damage, wound_threshold(campaign, target)
    wounds = max(0, damage + tally.successes - soaked)
    line = partial(Line, source=Source.HOUSE, topic=Topic.WOUNDS)
    lines = (
        line(label=weapon.name, amount=str(damage), source=rules.source("weapons", weapon.weapon)),
        line(label="Net Successes", amount=signed(tally.successes)),
        line(label=f"{target.name}’s Brawn", amount=f"−{soaked}"),
        Line(label="Wounds", amount=str(wounds), total=True),
    )
    proposals = [strike.propose_wounds(wounds, threshold, lines, Topic.WOUNDS)] if wounds else []
    # Or someone who is already down could be hacked at for ever.
    is_down = bool(wounds) and target.wounds + wounds > threshold
    if is_down or tally.breakthrough:
        why = "for being past the threshold" if is_down else "from the Breakthrough"
        injure = partial(wound_critically, person_id=target.id, cause=weapon.weapon)
        text = f"A Critical Injury for {target.name}, {why}"
        proposals.append(Proposal(text, Source.HOUSE, injure, topic=Topic.INJURIES))
    return Ruling(counted(wounds, "Wound") if wounds else "No harm done", logged, proposals, lines)
