"""A blow, in Black and Red."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from quarterdeck_rules.account.black_red import Check, Grade, Result, on_black
from quarterdeck_rules.account.body import check_of, injury_called, is_down
from quarterdeck_rules.account.sea_fight.dice import net_successes
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.core.words import signed
from quarterdeck_rules.shared.harm import add_injury, is_a_page, page_dies
from quarterdeck_rules.shared.roster import set_standing
from quarterdeck_rules.shared.sheets import describe_injury
from quarterdeck_rules.shared.strikes import Strike


def blow_check(campaign: Campaign, strike: Strike) -> Check:
    skill = campaign.rules.account.weapons[strike.weapon.weapon].skill
    check = check_of(campaign, strike.striker, skill)
    return replace(check, secret=is_a_page(campaign, strike.striker.id))


def record_blow(campaign: Campaign, strike: Strike, result: Result) -> Campaign:
    if is_down(campaign, strike.striker):
        raise RuleError(f"{strike.striker.name} is incapacitated, and cannot strike.")
    return strike.logged(campaign, result.grade.succeeded, result.lines)


def propose_harm(
    campaign: Campaign, strike: Strike, result: Result
) -> Iterator[Proposal[Campaign]]:
    """Proposes the Wounds of a hit, any injury, and the death of someone who was already down."""
    if not (net := net_successes(campaign, result)):
        return
    rules, target, kind = campaign.rules.account, strike.target, strike.weapon.weapon
    damage, threshold = rules.weapons[kind].damage, rules.wounds.threshold
    line = partial(Line, topic=Topic.WOUNDS)
    working = (
        line(label=strike.weapon.name, amount=str(damage), source=rules.source("weapons", kind)),
        line(label="Successes", amount=signed(net), source=Source.HOUSE),
    )
    yield strike.propose_wounds(damage + net, threshold, working, Topic.WOUNDS)
    if result.grade is Grade.CRITICAL_SUCCESS or strike.fells(damage + net, threshold):
        injury = injury_called(campaign, f"A bad wound ({kind.lower()})")
        text = f"An injury for {target.name}. {describe_injury(injury, campaign.date, on_black)}"
        injure = partial(add_injury, key=target.id, injury=injury)
        yield Proposal(text, rules.source("wounds", "penalty"), injure, topic=Topic.WOUNDS)
    if is_down(campaign, target):
        yield Proposal(
            f"{target.name} dies", Source.HOUSE, partial(_die, target.id), False, Topic.WOUNDS
        )


def _die(key: str, campaign: Campaign) -> Campaign:
    if is_a_page(campaign, key):
        return page_dies(campaign, key)
    return set_standing(campaign, key, Standing.DEAD)
