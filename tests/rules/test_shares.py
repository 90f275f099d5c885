from collections import Counter
from fractions import Fraction

import pytest

from quarterdeck_rules.company import split_pot
from quarterdeck_rules.company.articles import presets
from quarterdeck_rules.company.shares import Rounding, pay_by_weight, pro_rata

SIXTY_HANDS = [Fraction(n) for n in ["2"] * 2 + ["3/2"] * 3 + ["5/4"] * 2 + ["1"] * 53]


def test_the_providence():
    split = split_pot(1680 * 8, SIXTY_HANDS)
    assert [pay / 8 for pay in split.pay] == [53, 53, 40, 40, 40, 33, 33] + [26] * 53
    assert split.remainder == 10 * 8


def test_rounding_everyone_up_pays_43_more_than_there_is():
    pay = pay_by_weight(1680 * 8, Counter(SIXTY_HANDS), Rounding.EVERYONE_UP)
    assert sum(map(pay.get, SIXTY_HANDS)) == 1723 * 8


def test_rounding_to_the_real():
    pay = pay_by_weight(1680 * 8, Counter(SIXTY_HANDS), Rounding.TO_THE_REAL)
    assert list(pay.values()) == [420, 315, 262, 210]


def test_a_group_paid_in_whole_pieces_already_is_passed_over():
    assert split_pot(6 * 8, [4, Fraction(3, 2), Fraction(1, 2)]).pay == [32, 16, 0]


def test_rounding_stops_at_the_first_group_it_cannot_cover():
    split = split_pot(9 * 8, [2, 2, 2, 1])
    assert (split.pay, split.remainder) == ([16, 16, 16, 8], 16)


def test_with_no_shares_the_pot_remains():
    assert split_pot(80, []).remainder == split_pot(80, [0, 0]).remainder == 80


@pytest.mark.parametrize(("pot", "shares"), [(-1, [1]), (8, [1, -1])])
def test_less_than_nothing_is_refused(pot, shares):
    with pytest.raises(ValueError, match="less than nothing"):
        split_pot(pot, shares)


def test_any_division_is_fair_and_never_overdrawn(dice):
    for _ in range(300):
        pot = dice.randint(0, 50_000)
        shares = [Fraction(dice.randint(1, 10), 4) for _ in range(dice.randint(1, 30))]
        split = split_pot(pot, shares)
        assert sum(split.pay) + split.remainder == pot
        assert split.remainder >= 0
        by_weight = sorted(set(zip(shares, split.pay, strict=True)))
        assert len(by_weight) == len(set(shares))
        assert [pay for _, pay in by_weight] == sorted(pay for _, pay in by_weight)
        assert all(abs(pay - pot * share / sum(shares)) < 8 for share, pay in by_weight)


def test_short_funds_go_pro_rata_to_the_last_real():
    assert pro_rata(100, [100, 100, 100]) == [34, 33, 33]
    assert pro_rata(600, [800, 400]) == [400, 200]
    assert pro_rata(600, [80, 40]) == [80, 40]


@pytest.mark.parametrize(
    ("preset", "weights"),
    [
        ("Standard", [2, 2, 1.5, 1.25, 1.25, 1, 0.5]),
        ("Phillips, 1723", [1.5, 1, 1.25, 1, 1, 1, 1]),
        ("Lowther, 1722", [2, 1, 1.5, 1.25, 1, 1, 1]),
        ("Buccaneers, after Exquemelin", [5, 1, 1, 2, 1, 1, 0.5]),
    ],
)
def test_the_presets(preset, weights):
    offices = ["captain", "Quartermaster", "Master", "Mate", "Sailmaker", "Hand", "Boy"]
    assert [presets()[preset].shares_for(office) for office in offices] == weights
