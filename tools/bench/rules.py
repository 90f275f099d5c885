"""Work that needs no window: exact odds, opening a file, passing a year and sharing a prize."""

import datetime
import gc
import random
import sys
from fractions import Fraction
from functools import partial

import icepool

from quarterdeck_desktop.storage import save_campaign
from quarterdeck_rules.company.steps import division, spending
from quarterdeck_rules.core.diary import Food, Living, Plan
from quarterdeck_rules.dice import Pool, odds
from quarterdeck_rules.dice.faces import usual_faces
from quarterdeck_rules.passing import pass_time
from quarterdeck_rules.shared.voyage.position import with_chart
from quarterdeck_rules.ship.navy import Navy
from tests.support.builders import prize_of
from tools.bench.campaigns import sold
from tools.bench.processes import running
from tools.bench.report import in_turns, median, milliseconds, report

OPENS = """
import sys
from quarterdeck_desktop.storage import load_campaign
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.state import Company
from tools.bench.report import milliseconds
Campaign.model_rebuild(), Company.model_rebuild()
print(milliseconds(load_campaign, sys.argv[1]))
"""


def by_icepool(pool):
    """Each symbol summed separately."""

    def total(plus, minus):
        whole = icepool.Die([0])
        for die, count in pool.counts.items():
            sides = usual_faces().of(die)
            worth = [sum(map(side.count, plus)) - sum(map(side.count, minus)) for side in sides]
            whole += count @ icepool.Die(worth)
        return whole

    successes, boons = total("S!", "Fx"), total("+", "-")
    chances = (successes >= 1, boons >= 2, boons <= -2, total("!", "") >= 1, total("x", "") >= 1)
    return [Fraction(each.quantity(True), each.denominator()) for each in chances]


def exact_odds():
    for each in (2, 3, 5):
        pool = Pool(
            mastery=each, ability=each, boon=each, challenge=each, difficulty=each, bane=each
        )
        ours = odds(pool)
        figures = [ours.success, ours.two_boons, ours.two_banes, ours.breakthrough, ours.calamity]
        assert figures == by_icepool(pool)
        times = (median(work, pool, times=21) for work in (odds, by_icepool))
        report(f"Exact odds, {each * 6} dice", *times, "icepool", 0.1)


def _opening(path):
    """In a new process, as it is for a GM. Here the smaller would find its memory ready to hand."""
    with running(sys.executable, "-c", OPENS, path) as process:
        return float(process.stdout.readline())


def growth(campaigns, folder):
    def year(campaign):
        """At sea on salt food, with every stop waived, and no warship to cut it short."""
        campaign = campaign.changed(navy=Navy())
        campaign = campaign.with_rules(campaign.rules.company.changed(count_provisions=False))
        until, ticks = campaign.date + datetime.timedelta(365), {}
        plan = Plan(until=until, living=Living.AT_SEA, food=Food.SALT, place="At sea")
        while campaign.date < until:
            campaign = pass_time(campaign, plan, ticks, random.Random).campaign
            campaign = with_chart(campaign, gale=False)

    def pay_day(campaign):
        campaign = division.divide(campaign, prize_of(campaign).id)
        stays = spending.stays_for_all(campaign, prize_of(campaign), spree=True)
        spending.spend(campaign, prize_of(campaign).id, stays)

    for size, campaign in campaigns.items():
        save_campaign(campaign, folder / size)
    usual, large = in_turns(_opening, [folder / size for size in campaigns], 41)
    report("Opening, large", large, usual, "usual", 10)
    for what, work, given in (
        ("Passing a year", year, campaigns.values()),
        (
            "A division and a spree",
            pay_day,
            [sold(c, random.Random(0)) for c in campaigns.values()],
        ),
    ):
        # As the window does with a campaign that it has opened.
        gc.freeze()
        usual, large = in_turns(partial(milliseconds, work), list(given), 9)
        report(f"{what}, large", large, usual, "usual", 10)
