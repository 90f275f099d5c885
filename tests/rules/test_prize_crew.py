"""A prize crew's passage, in On the Account."""

from fractions import Fraction

import pytest

from quarterdeck_rules.account.black_red import Roll
from quarterdeck_rules.account.steps import prize_crew
from quarterdeck_rules.account.steps.haul import Passage as Fate
from tests.support.small.account import small_account


@pytest.mark.parametrize(
    ("leadership", "navigation", "fate"),
    [(9, 9, Fate.ARRIVES), (1, 9, Fate.MUTINY), (1, 1, Fate.MUTINY), (9, 1, Fate.SEPARATED)],
)
def test_a_prize_crew_needs_both_leadership_and_navigation(leadership, navigation, fate):
    campaign = small_account("sample")
    checks = prize_crew.passage_checks(campaign, campaign.account.prizes[-1])
    rolls = (Roll(black=black, red=8) for black in (leadership, navigation))
    results = (check.result(roll) for check, roll in zip(checks, rolls, strict=True))
    assert prize_crew.passage_by(*results) is fate


def test_the_escort_is_a_house_figure_that_a_campaign_may_take_away():
    campaign = small_account("sample")
    prize, rules = campaign.account.prizes[-1], campaign.rules.account
    # Both skills are at 2. Of the 100 throws, Black + 4 wins 74 and Black + 2 wins 59.
    assert prize_crew.chance_of_coming_in(campaign, prize) == Fraction(74, 100) ** 2
    alone = campaign.with_rules(rules.changed(escort=0))
    assert prize_crew.chance_of_coming_in(alone, prize) == Fraction(59, 100) ** 2
