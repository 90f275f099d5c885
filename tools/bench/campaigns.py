"""The usual campaign, and the large one."""

import itertools
import random

from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.sample import sample_company
from quarterdeck_rules.company.steps import division, fence, intelligence
from quarterdeck_rules.company.steps.flow import skip
from quarterdeck_rules.core.names import person_name
from quarterdeck_rules.shared import roster
from tests.support.builders import prize_of

PRIZES = 3


def campaign_of(times):
    """So many times 250 named people and 5,000 log entries, with three prizes shared among all."""
    dice, campaign = random.Random(1), sample_company("bench")
    told = campaign.log
    wanted = range(250 * times - len(campaign.people))
    campaign = roster.muster_in(campaign, [{"name": person_name(dice, set())} for _ in wanted])
    for _ in range(PRIZES):
        campaign = division.divide(at_shares := sold(campaign, dice), prize_of(at_shares).id)
        campaign = skip_to(campaign, None)
    more = itertools.islice(itertools.cycle(told), 5000 * times - len(campaign.log))
    return campaign.changed(log=(*more, *campaign.log))


def skip_to(campaign, step):
    while (prize := prize_of(campaign)).next_step is not step:
        campaign = skip(campaign, prize.id, prize.next_step)
    return campaign


def sold(campaign, dice):
    campaign = skip_to(intelligence.hear_of_a_ship(campaign, dice), Step.FENCE)
    offer = fence.own_offer(campaign, prize_of(campaign), 800 * campaign.size)
    return fence.sell(campaign, prize_of(campaign).id, offer)
