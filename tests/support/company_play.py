"""Pieces of a Company's play that many tests go through."""

import datetime
import random

from quarterdeck_rules.company.politics.votes import Motion, judge_vote
from quarterdeck_rules.company.steps import (
    aftermath,
    division,
    fence,
)
from quarterdeck_rules.core.diary import Food, Living, Plan
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.passing import pass_time
from quarterdeck_rules.ship.fight.terms import Ending
from tests.support.builders import add_prize, enact, prize_of, rolled, who


def take(campaign, outcome=Ending.STRUCK, quarter=True):
    prize = prize_of(campaign)
    proposals = aftermath.propose_aftermath(campaign, prize, outcome, quarter)
    campaign = aftermath.end_fight(campaign, prize.id, outcome, quarter)
    return carry_out(campaign, [proposal for proposal in proposals if proposal.ticked])


def sold(campaign, pieces=1800, **fields):
    campaign = add_prize(campaign, **({"reserve": 120 * 8} | fields))
    prize = prize_of(campaign)
    return fence.sell(campaign, prize.id, fence.own_offer(campaign, prize, pieces * 8))


def paid(campaign, pieces=1800, **fields):
    campaign = sold(campaign, pieces, **fields)
    return division.divide(campaign, prize_of(campaign).id)


def passing(campaign, days, living=Living.AT_SEA, food=Food.MEAT, ticks=None, dice=random.Random):
    plan = Plan(
        until=campaign.date + datetime.timedelta(days), living=living, food=food, place="Here"
    )
    return pass_time(campaign, plan, ticks or {}, dice)


def vote(campaign, successes, text="Sail north", boons=0, by="Salazar", breaks=""):
    result = rolled(successes, boons, by=who(campaign, by))
    return enact(judge_vote(campaign, Motion(text, breaks=breaks), result))
