"""The surgeon's rolls: to tend Wounds, and to save the dying."""

import datetime

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.criticals import propose_dying, pull_through
from quarterdeck_rules.company.body.strain import with_health
from quarterdeck_rules.company.checks import difficulty, rollers
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.core.words import counted, short_date
from quarterdeck_rules.dice.check import Check, Result
from quarterdeck_rules.shared.harm import anyone, is_a_page, logged_of, wound


def why_not_tended(campaign: Campaign, key: str) -> str:
    """Says why the surgeon cannot roll for someone's Wounds today, or nothing if he can."""
    person = campaign.person(key)
    if not person.wounds:
        return f"{person.title} has no Wounds to tend."
    if person.standing not in (Standing.CREW, Standing.PASSENGER):
        return f"Nobody aboard can reach {person.name}."
    if last := campaign.company.health_of(key).tended:
        again = last + datetime.timedelta(campaign.rules.company_everyday.surgery.days_between)
        if last <= campaign.date < again:
            return f"{person.name} can be tended again on {short_date(again)}."
    return ""


def tending_check(campaign: Campaign, key: str) -> Check:
    rules = campaign.rules.company
    source = rules.source("surgery", "difficulty")
    against = difficulty(campaign, rules.surgery.difficulty, "Tending", source, topic=Topic.HEALING)
    return Check(rollers(campaign, "Medicine", but=key), (against,))


def judge_tending(campaign: Campaign, key: str, result: Result) -> Ruling:
    if reason := why_not_tended(campaign, key):
        raise RuleError(reason)
    person, rules = campaign.person(key), campaign.rules.company
    each = rules.surgery.for_each_success
    healed = min(person.wounds, each * max(0, result.tally.successes))
    source = rules.source("surgery", "for_each_success")
    lines = (
        Line(label="For each net Success", amount=str(each), source=source, topic=Topic.HEALING),
        Line(label="Wounds", amount=f"{person.wounds} → {person.wounds - healed}", total=True),
    )
    outcome = counted(healed, "Wound heals", "Wounds heal") if healed else "It does no good"
    campaign = with_health(wound(campaign, key, -healed), key, tended=campaign.date)
    text = f"{result.who or 'Someone'} tends {person.name}. {outcome}."
    return Ruling(outcome, campaign.logged(text, (*result.lines, *lines)), lines=lines)


def saving_checks(campaign: Campaign, key: str) -> list[Check]:
    """Gives the check to save someone who is dying, or none if nobody is there to make it."""
    if not is_a_page(campaign, key) and campaign.person(key).standing is Standing.GONE:
        return []
    rules = campaign.rules.company
    source = rules.source("wounds", "to_save")
    against = difficulty(campaign, rules.wounds.to_save, "Dying", source, topic=Topic.INJURIES)
    return [Check(rollers(campaign, "Medicine", but=key), (against,))]


def judge_saving(campaign: Campaign, key: str, result: Result | None = None) -> Ruling:
    """Settles whether someone lives. Unless the GM ticks the death, they do."""
    person, after = anyone(campaign, key), pull_through(campaign, key)
    if result and result.tally.succeeded:
        text = f"{result.who or 'Someone'} saves {person.name}’s life."
        return Ruling("Saved", logged_of(after, key, text, result.lines))
    after = logged_of(
        after, key, f"Nothing can be done for {person.name}.", result.lines if result else ()
    )
    hint = Line(label=f"Left unticked, {person.name} pulls through.")
    return Ruling("Past help", after, [propose_dying(person)], [hint])
