"""Whatever a GM does, in whatever order, the books balance and undo leads all the way home."""

import contextlib
import datetime
import random

import pytest

from quarterdeck_desktop.storage import load_campaign, save_campaign
from quarterdeck_desktop.store import Store
from quarterdeck_rules.company import books
from quarterdeck_rules.company.calendar import ashore
from quarterdeck_rules.company.law import commission
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.roster import return_to_groups, spare_names
from quarterdeck_rules.company.sea_fight.arena import ARENA
from quarterdeck_rules.company.steps import (
    aftermath,
    division,
    fence,
    intelligence,
    spending,
)
from quarterdeck_rules.company.steps.flow import edit_prize, skip
from quarterdeck_rules.company.steps.reopen import reopen
from quarterdeck_rules.core import RuleError
from quarterdeck_rules.core.diary import Food, Plan
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE, balances
from quarterdeck_rules.passing import days_of, pass_time
from quarterdeck_rules.shared import roster
from quarterdeck_rules.shared.sea_fight.play import Ordered
from quarterdeck_rules.ship.fight.orders import Command
from quarterdeck_rules.ship.fight.terms import Ending, Order
from tests.support.builders import rolled
from tests.support.small.company import small_company


def something(c, dice):
    prize, person = dice.choice(c.company.prizes[-2:]), dice.choice(c.people)
    step, outcome = dice.choice(list(Step)), dice.choice([*Ending, *[Ending.CARRIED] * 20])
    until = c.date + datetime.timedelta(dice.randint(1, 20))
    plan = Plan(until=until, living=dice.choice(days_of(c).livings), food=Food.SALT, place="Here")
    claim = dice.choice([claim.id for claim in c.company.claims] or ["claim-0"])
    actions = [
        lambda: intelligence.hear_of_a_ship(c, dice),
        lambda: Ordered(ARENA, prize.id, Command(dice.choice(list(Order))), dice).carry_out(c),
        lambda: carry_out(
            aftermath.end_fight(c, prize.id, outcome, True),
            aftermath.propose_aftermath(c, prize, outcome, True),
        ),
        lambda: fence.sell(c, prize.id, fence.fence_offer(c, prize, rolled(dice.randint(0, 4)))),
        lambda: fence.sell(c, prize.id, fence.court_offer(c, prize)),
        lambda: edit_prize(c, prize.id, reserve=dice.randint(0, 999), withheld=[person.id]),
        lambda: division.divide(c, prize.id),
        lambda: division.divide(c, prize.id),
        lambda: spending.spend(c, prize.id, spending.stays_for_all(c, prize, True)),
        lambda: skip(c, prize.id, step),
        lambda: reopen(c, prize.id, step),
        lambda: reopen(c, prize.id, step),
        lambda: books.BOOKS.enter(c, OUTSIDE, CHEST, dice.randint(1, 9000), ""),
        lambda: books.pay_from_chest(c, claim),
        lambda: books.vote_debt_share(c, claim, True),
        lambda: roster.name_a_hand(c, person.id, f"Hand {len(c.people)}"),
        lambda: pass_time(c, plan, {}, random.Random).campaign,
        lambda: return_to_groups(c, [hand.id for hand in spare_names(c)[:1]]),
        lambda: ashore.clear_debt(c, person.id, forgiven=True),
        lambda: commission.take_commission(c, "Spanish"),
        lambda: commission.let_it_lapse(c),
    ]
    return dice.choice(actions)()


def audit(campaign):
    held = balances(campaign.ledger)
    for prize in campaign.company.prizes:
        unshared = prize.sale.price - prize.sale.fee if prize.sale and not prize.division else 0
        assert held[prize.id] == unshared
    for claim in campaign.company.claims:
        assert sum(m.amount for m in campaign.ledger if m.claim == claim.id) <= claim.reales
    assert held["bond"] == (8000 if commission.commission_held(campaign) else 0)


@pytest.mark.parametrize("seed", range(12))
def test_any_sequence_of_actions(seed, qapp, tmp_path):
    dice, start = random.Random(seed), small_company("sample")
    store = Store(start)
    for _ in range(200):
        with contextlib.suppress(RuleError):
            store.apply("Something", something, dice)
        audit(store.campaign)
    assert len(store.campaign.ledger) > 10
    save_campaign(store.campaign, tmp_path / "saved.json")
    assert load_campaign(tmp_path / "saved.json") == store.campaign
    while store.undo_label:
        store.undo()
    assert store.campaign is start
