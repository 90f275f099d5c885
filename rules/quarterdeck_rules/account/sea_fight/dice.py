"""A fight's tasks, in Black and Red."""

from collections import Counter
from dataclasses import replace

from quarterdeck_rules.account.black_red import (
    Check,
    Grade,
    Result,
    Roll,
    Term,
    against_red,
    every_roll,
)
from quarterdeck_rules.account.body import check_of, is_down, terms_for
from quarterdeck_rules.account.prize import Prize
from quarterdeck_rules.account.upkeep import slack
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.shared.sea_fight.arena import Thrown, aboard, at_the_post, our_ship
from quarterdeck_rules.ship.fight.records import Shown
from quarterdeck_rules.ship.fight.tasks import BOARDING, Task, Throw
from quarterdeck_rules.ship.fight.terms import Quality
from quarterdeck_rules.ship.ship import Post
from quarterdeck_rules.ship.skills import skill_ranks
from quarterdeck_rules.ship.tables import ship_tables
from quarterdeck_rules.ship.topics import FIGHT_TOPICS, Topic

_CRITICAL_NET = 3


def task_check(campaign: Campaign, prize: Prize, task: Task) -> Check:
    rules = campaign.rules.account
    if isinstance(task.against, Quality):
        amount, source = rules.crews[task.against].against, rules.source("crews", task.against)
        terms = [Term(f"{task.against} crew", amount, source, Topic.CHASE, secret=True)]
    else:
        label = f"{task.why}: {task.against}" if task.why else task.against
        amount, source = rules.difficulties[task.against], rules.source("difficulties")
        terms = [Term(label, amount, source, FIGHT_TOPICS[task.table])]
    for edge in task.edges:
        amount = edge.dice + edge.successes * rules.black_and_red.a_success
        source, topic = rules.source(edge.table), FIGHT_TOPICS[edge.table]
        terms.append(Term(edge.label, amount, source, topic, edge.secret))
    own = _skill(campaign, prize, task)
    return replace(own, terms=(*own.terms, *(term for term in terms if term.amount)))


def task_chances(campaign: Campaign, prize: Prize, task: Task) -> Counter[Throw]:
    bonus = task_check(campaign, prize, task).bonus
    return Counter(
        _throw(campaign, Result(roll.grade(bonus), (), roll.margin(bonus))) for roll in every_roll()
    )


def net_successes(campaign: Campaign, result: Result) -> int:
    if not result.grade.succeeded:
        return 0
    if result.grade is Grade.CRITICAL_SUCCESS:
        return _CRITICAL_NET
    return 2 if result.margin >= campaign.rules.account.black_and_red.wide_margin else 1


def roller_name(campaign: Campaign, prize: Prize, task: Task) -> str:
    roller = _roller(campaign, prize, _skill_name(task))
    return roller.name if roller else "The crew"


def thrown(
    campaign: Campaign, prize: Prize, task: Task, result: Result, roll: Roll | None
) -> Thrown:
    roller = None if task.hers else _roller(campaign, prize, _skill_name(task))
    black, red = (str(roll.black), str(roll.red)) if roll else (None, None)
    shown = Shown(
        who=roller_name(campaign, prize, task),
        skill=_skill_name(task),
        pick_up=_in_public(task_check(campaign, prize, task)),
        dice=(("Black", black), ("Red", red)),
        outcome=result.grade,
    )
    return Thrown(_throw(campaign, result), shown, result.lines, roller.id if roller else "")


def _in_public(check: Check) -> str:
    """Says what is added to Black, and that something is kept back, or the sum would look wrong."""
    known = sum(term.amount for term in check.terms if not term.secret)
    known += 0 if check.secret else check.rank
    words = against_red(known)
    return f"{words}, and what you cannot know of her" if check.has_a_secret else words


def _throw(campaign: Campaign, result: Result) -> Throw:
    return Throw(net_successes(campaign, result), result.grade is Grade.CRITICAL_FAILURE)


def _skill_name(task: Task) -> str:
    return "Close Quarters" if task.skill == BOARDING else task.skill


def _roller(campaign: Campaign, prize: Prize, skill: str) -> Person | None:
    if skill in ship_tables().skills:
        posted = at_the_post(campaign, prize, skill)
        return None if posted and is_down(campaign, posted) else posted
    fit = (person for person in aboard(campaign, prize) if not is_down(campaign, person))
    return max(fit, key=lambda person: person.skill(skill), default=None)


def _skill(campaign: Campaign, prize: Prize, task: Task) -> Check:
    """Gives the ship's skill as upkeep has left it, or for any other skill the best aboard."""
    skill, ship = _skill_name(task), our_ship(campaign, prize)
    if task.hers:
        rank = campaign.rules.account.crews[prize.quality].skill
        return Check(f"Her {skill}: {prize.quality} crew", rank, secret=True)
    roller = _roller(campaign, prize, skill)
    if skill not in ship_tables().skills:
        return check_of(campaign, roller, skill) if roller else Check()
    manned = ship.changed(posts=[Post(skill=skill, person=roller.id)] if roller else [])
    slackness = slack(campaign, ship.id)
    ranks = {
        each.skill: each.rank for each in skill_ranks(manned, campaign.named_at_liberty, slackness)
    }
    label = f"{roller.name}’s {skill}" if roller else f"The {ship.name}’s {skill}"
    terms = terms_for(campaign, roller, skill) if roller else ()
    return Check(
        f"{label}, not kept up" if skill in slackness else label, ranks[skill], terms=terms
    )
