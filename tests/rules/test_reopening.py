"""A reopened step leaves nothing behind, whatever has happened since."""

import pytest

from quarterdeck_rules.company.morale import set_morale
from quarterdeck_rules.company.politics.command import re_form
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.steps import (
    aftermath,
    division,
    intelligence,
    people_aboard,
    spending,
)
from quarterdeck_rules.company.steps.flow import skip
from quarterdeck_rules.company.steps.reopen import reopen
from quarterdeck_rules.core import RuleError
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.core.held_aboard import Motion
from quarterdeck_rules.core.ledger import balances
from quarterdeck_rules.shared import roster
from quarterdeck_rules.ship.fight.terms import Ending, Order
from tests.support.builders import add_prize, prize_of, purse, rolled, who
from tests.support.company_play import paid, passing, take, vote
from tests.support.fighting import order

KEY, HANDS = "prize-1", "person-8"


def test_a_hand_named_since_the_division_is_not_paid_twice(campaign):
    campaign = paid(roster.name_a_hand(campaign, HANDS, "Bess"))
    campaign = roster.name_a_hand(campaign, HANDS, "Ned")
    campaign = division.divide(reopen(campaign, KEY, Step.SHARES), KEY)
    assert [purse(campaign, name) for name in ("Bess", "Ned", "51 hands")] == [26, 26, 51 * 26]


def test_a_hand_named_since_the_spree_has_its_cost_back(campaign):
    campaign = paid(campaign)
    stays = spending.stays_for_all(campaign, prize_of(campaign), spree=True)
    campaign = roster.name_a_hand(spending.spend(campaign, KEY, stays), HANDS, "Ned")
    campaign = reopen(campaign, KEY, Step.SPENDING)
    assert (purse(campaign, "Ned"), purse(campaign, "52 hands")) == (26, 52 * 26)


def test_those_who_stay_do_not_repay_the_deserters_shares(campaign):
    campaign = re_form(set_morale(paid(campaign), 0), who(campaign, "Dunn").id, 20)
    held = balances(reopen(campaign, KEY, Step.FENCE).ledger)
    assert not any(held.values())


def test_a_capture_taken_back_resumes_the_dry_cruise(campaign):
    campaign = passing(take(add_prize(passing(campaign, 15).campaign)), 3).campaign
    assert reopen(campaign, KEY, Step.BOARDING).company.calendar.dry_days == 18
    another = take(add_prize(campaign, "Rose"))
    assert reopen(another, KEY, Step.BOARDING).company.calendar.dry_days == 0


def test_a_ship_that_beats_us_off_after_all_is_not_kept(campaign):
    campaign = add_prize(campaign)
    spoils = aftermath.propose_aftermath(campaign, prize_of(campaign), Ending.STRUCK, True)
    campaign = carry_out(aftermath.end_fight(campaign, KEY, Ending.STRUCK, True), spoils)
    campaign = reopen(campaign, KEY, Step.BOARDING)
    assert [len(take(campaign, how).fleet) for how in (Ending.STRUCK, Ending.BEATEN_OFF)] == [
        2,
        1,
    ]


def test_she_cannot_get_away_while_a_skipped_capture_stands(campaign):
    campaign = skip(add_prize(campaign), KEY, Step.BOARDING)
    with pytest.raises(RuleError, match="Boarding has been played"):
        aftermath.end_fight(campaign, KEY, Ending.ESCAPED)
    away = aftermath.end_fight(reopen(campaign, KEY, Step.CHASE), KEY, Ending.ESCAPED)
    assert away.company.law.deeds == ()


def test_votes_taken_back_leave_the_run_of_defeats_as_it_was(campaign):
    salazar, dunn = who(campaign, "Salazar"), who(campaign, "Dunn")
    campaign = add_prize(vote(campaign, 0), held_aboard=9)
    campaign = people_aboard.defeat(campaign, KEY, Motion.RETURN, rolled(0, by=dunn))
    campaign = people_aboard.carry(campaign, KEY, Motion.LAND, rolled(1, by=salazar))
    defeats = reopen(campaign, KEY, Step.PEOPLE).company.politics.defeats
    assert defeats == {salazar.id: 1, dunn.id: 0}


def test_word_of_a_ship_taken_back_is_a_secret_again(campaign):
    heard = intelligence.gather_intelligence(add_prize(campaign), KEY, rolled(1, 2))
    prize = prize_of(reopen(heard, KEY, Step.INTELLIGENCE))
    assert (prize.revealed, prize.goods_known) == (False, False)
    chased = order(heard, Order.CLOSE, 1)
    assert prize_of(reopen(chased, KEY, Step.INTELLIGENCE)).revealed
