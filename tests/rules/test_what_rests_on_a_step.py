"""Reopening is refused when later play rests on the step, in any order of play."""

import contextlib
import datetime
import random
from collections import Counter

import pytest

from quarterdeck_rules.company import books
from quarterdeck_rules.company.casualties import casualty_of
from quarterdeck_rules.company.law import commission
from quarterdeck_rules.company.law.records import BOND
from quarterdeck_rules.company.morale import set_morale
from quarterdeck_rules.company.politics import command
from quarterdeck_rules.company.prize import DEAD, HEALS, Step
from quarterdeck_rules.company.ranks import Posting, give_ranks
from quarterdeck_rules.company.roster import return_to_groups
from quarterdeck_rules.company.steps import division, fence, people_aboard, spending
from quarterdeck_rules.company.steps.flow import edit_prize, skip
from quarterdeck_rules.company.steps.reopen import reopen
from quarterdeck_rules.core import RuleError
from quarterdeck_rules.core.held_aboard import Motion
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE, balances
from quarterdeck_rules.shared import roster
from quarterdeck_rules.shared.references import check_references
from tests.support.builders import Loaded, add_prize, prize_of, who
from tests.support.company_play import paid, take

KEY = "prize-1"


def later(campaign, days):
    return campaign.changed(date=campaign.date + datetime.timedelta(days))


def take_at_a_cost(campaign, person, fate):
    prize, hurt = prize_of(campaign), casualty_of(campaign, person, fate, Loaded())
    if not prize.outcome(Step.BOARDING):
        campaign = edit_prize(campaign, prize.id, casualties=[hurt])
    return take(campaign)


@pytest.mark.parametrize(("account", "name"), [(CHEST, "The chest"), ("person-1", "Salazar")])
def test_money_since_spent_cannot_be_taken_back(campaign, account, name):
    campaign = paid(campaign).paid(account, OUTSIDE, 80, "A parrot")
    with pytest.raises(RuleError, match=rf"{name} has since paid .*A parrot.* 10 pieces short"):
        reopen(campaign, KEY, Step.FENCE)
    mended = campaign.paid(OUTSIDE, account, 80, "The parrot sold")
    assert reopen(mended, KEY, Step.FENCE).balance(account) == 0


def test_a_purse_may_go_back_to_its_old_debt(campaign):
    campaign = paid(campaign.paid("person-1", OUTSIDE, 80, "Rum"))
    assert reopen(campaign, KEY, Step.SHARES).balance("person-1") == -80


def test_a_dead_captain_is_not_raised_beside_his_successor(campaign):
    campaign = take_at_a_cost(add_prize(campaign), who(campaign, "Salazar"), DEAD)
    assert reopen(campaign, KEY, Step.BOARDING).holder_of("Captain").name == "Salazar"
    campaign = command.install(campaign, who(campaign, "Dunn").id, "Captain")
    with pytest.raises(RuleError, match="Salazar died in it, and Dunn is now Captain"):
        reopen(campaign, KEY, Step.BOARDING)


def test_morale_is_not_moved_across_a_re_forming(campaign):
    campaign = command.re_form(set_morale(take(add_prize(campaign)), 0), "person-4", 5)
    with pytest.raises(RuleError, match="before the Company was re-formed"):
        reopen(campaign, KEY, Step.BOARDING)


def test_a_capture_played_again_keeps_its_date(campaign):
    campaign = take(add_prize(campaign))
    again = take(reopen(later(campaign, 90), KEY, Step.BOARDING))
    assert again.company.law.deeds == campaign.company.law.deeds
    assert prize_of(again).outcome(Step.BOARDING).date == campaign.date


def test_neither_a_pardon_nor_a_commission_is_put_before_the_deed(campaign):
    campaign = later(take(add_prize(campaign, flag="Spanish")), 1)
    pardon = {"person": "person-1", "date": campaign.date, "royal": True, "old_infamy": 1}
    pardoned = campaign.with_game(law=campaign.company.law.changed(pardons=[pardon]))
    with pytest.raises(RuleError, match="Salazar has been pardoned since"):
        reopen(pardoned, KEY, Step.BOARDING)
    bonded = commission.take_commission(campaign.paid(OUTSIDE, CHEST, 8000, "Gift"), "Spanish")
    with pytest.raises(RuleError, match="A commission has been taken since"):
        reopen(bonded, KEY, Step.BOARDING)


def moves(c, dice):
    """Things that a GM might do next, each with how likely it is."""
    prize, anyone = dice.choice(c.company.prizes[-2:]), dice.choice(c.crew)
    named, group = dice.choice(c.named_crew), dice.choice([p for p in c.crew if p.is_group])
    key, purse = prize.id, dice.choice([CHEST, anyone.id])
    played = [each.step for each in prize.settled] or [Step.BOARDING]
    new = {"coin": dice.choice([0, 999]), "held_aboard": dice.choice([0, 0, 6]), "flag": "Spanish"}
    return {
        lambda: add_prize(c, f"Rose {len(c.company.prizes)}", **new): 1,
        lambda: take_at_a_cost(c, anyone, dice.choice([DEAD, DEAD, HEALS, "Limb"])): 4,
        lambda: skip(c, key, dice.choice(list(Step))): 1,
        lambda: people_aboard.carry(c, key, Motion.INVITE, None, min(3, prize.held_aboard)): 2,
        lambda: fence.sell(c, key, fence.own_offer(c, prize, dice.randrange(40_000))): 4,
        lambda: division.divide(c, key): 4,
        lambda: spending.spend(c, key, spending.stays_for_all(c, prize, spree=True)): 2,
        lambda: reopen(c, key, dice.choice(played)): 7,
        lambda: c.paid(purse, OUTSIDE, max(0, c.balance(purse)), "Spent"): 1,
        lambda: books.pay_from_chest(c, dice.choice([*(d.id for d in c.company.claims), ""])): 1,
        lambda: roster.name_a_hand(c, group.id, f"Ned {len(c.people)}"): 1,
        lambda: give_ranks(c, [Posting(group.id, "Landsman", 2)]): 1,
        lambda: (
            command.install(c, named.id, command.vacancies(c)[0]) if command.vacancies(c) else c
        ): 3,
        lambda: command.re_form(set_morale(c, 0), named.id, 1): 0.4,
        lambda: commission.take_commission(c.paid(OUTSIDE, CHEST, 8000, "Lent"), "French"): 0.5,
        lambda: return_to_groups(c, [c.named_crew[-1].id]): 1,
        lambda: later(c, 3): 1,
    }


@pytest.mark.parametrize("seed", range(20))
def test_in_any_order_the_chest_holds_an_office_has_one_holder_and_no_coin_strays(campaign, seed):
    dice, campaign, dates = random.Random(seed), add_prize(campaign), {}
    for _ in range(80):
        choices = moves(campaign, dice)
        with contextlib.suppress(RuleError):
            campaign = dice.choices(list(choices), choices.values())[0]()
        held, company = balances(campaign.ledger), campaign.company
        assert held[CHEST] >= 0
        assert all(held[person.id] >= 0 for person in campaign.people), "nobody took credit"
        assert held[BOND] == (8000 if commission.commission_held(campaign) else 0)
        for prize in company.prizes:
            unshared = prize.sale.price if prize.sale and not prize.division else 0
            assert held[prize.id] == unshared
        accounts = books.account_names(campaign)
        assert {account for account, reales in held.items() if reales} <= set(accounts)
        assert max(Counter(p.office for p in campaign.crew if p.is_officer).values()) == 1
        assert all(dates.setdefault(d.prize, d.date) == d.date for d in company.law.deeds)
    check_references(campaign)
