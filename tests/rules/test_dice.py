from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.dice import Pool, odds
from quarterdeck_rules.dice.check import Adjustment, Reason, build_pool
from quarterdeck_rules.dice.faces import Tally, roll, tally_of, usual_faces
from quarterdeck_rules.dice.pool import Die

# Written out again here as net Successes and net Boons, to check the table as well as the sums.
FACES = {
    "boon": [(0, 0), (0, 0), (1, 0), (1, 1), (0, 2), (0, 1)],
    "bane": [(0, 0), (0, 0), (-1, 0), (-1, 0), (0, -1), (0, -1)],
    "ability": [(0, 0), (1, 0), (1, 0), (2, 0), (0, 1), (0, 1), (1, 1), (0, 2)],
    "difficulty": [(0, 0), (-1, 0), (-2, 0), (0, -1), (0, -1), (0, -1), (0, -2), (-1, -1)],
    "mastery": [(0, 0), (0, 1)] + [(1, 0)] * 3 + [(2, 0), (0, 2)] * 2 + [(1, 1)] * 3,
    "challenge": [(0, 0)] + [(-1, 0)] * 3 + [(-2, 0), (0, -1), (-1, -1), (0, -2)] * 2,
}


@pytest.mark.parametrize(
    ("pool", "success"),
    [
        (Pool(ability=1, difficulty=1), "11/32"),
        (Pool(ability=2, difficulty=2), "891/2048"),
        (Pool(mastery=1, ability=2, difficulty=2), "7997/12288"),
        (Pool(mastery=2, ability=1, boon=1, challenge=1, difficulty=1, bane=1), "52013/82944"),
        (Pool(), "0"),
    ],
)
def test_the_chance_of_success(pool, success):
    assert odds(pool).success == Fraction(success)


def test_odds_agree_with_trying_every_fall(dice):
    for _ in range(20):
        kinds = dice.choices(list(FACES), k=4)
        falls = [[sum(n) for n in zip(*f, strict=True)] for f in product(*map(FACES.get, kinds))]
        exact = odds(Pool(**Counter(kinds)))
        assert exact.success == Fraction(sum(s >= 1 for s, _ in falls), len(falls))
        assert exact.two_boons == Fraction(sum(b >= 2 for _, b in falls), len(falls))
        assert exact.two_banes == Fraction(sum(b <= -2 for _, b in falls), len(falls))
        assert exact.breakthrough == 1 - Fraction(11, 12) ** kinds.count("mastery")
        assert exact.calamity == 1 - Fraction(11, 12) ** kinds.count("challenge")


def test_rolls_follow_the_odds(dice):
    pool = Pool(ability=2, difficulty=2)
    wins = sum(
        tally_of(f.symbols for f in roll(pool, dice, usual_faces())).succeeded for _ in range(3000)
    )
    assert wins / 3000 == pytest.approx(891 / 2048, abs=0.03)


def test_breakthrough_and_calamity_cancel_as_symbols_but_not_as_events():
    assert tally_of(["!", "x", "+-", "+"]) == Tally(boons=1, breakthrough=True, calamity=True)


@pytest.mark.parametrize("ratings", [(3, 2), (2, 3)])
def test_the_higher_rating_is_the_number_of_dice(ratings):
    assert Pool.from_ratings(*ratings) == Pool(mastery=2, ability=1)


@pytest.mark.parametrize(
    ("adjustment", "pool"),
    [
        (Adjustment(our_upgrades=1), Pool(mastery=2, difficulty=1)),
        (Adjustment(our_upgrades=2), Pool(mastery=2, ability=1, difficulty=1)),
        (Adjustment(their_upgrades=3), Pool(mastery=1, ability=1, challenge=2)),
        (Adjustment(our_upgrades=-4), Pool(ability=2, difficulty=1)),
        (Adjustment({Die.ABILITY: 1}, our_upgrades=2), Pool(mastery=3, difficulty=1)),
        (Adjustment({Die.ABILITY: -1}, our_upgrades=1), Pool(mastery=2, difficulty=1)),
        (Adjustment({Die.BANE: -2, Die.DIFFICULTY: -1}), Pool(mastery=1, ability=1)),
    ],
)
def test_dice_are_added_then_upgraded_then_removed(adjustment, pool):
    start = Reason("Start", Pool(mastery=1, ability=1, difficulty=1), Source.BOOK)
    assert build_pool([start], adjustment) == pool


@pytest.mark.parametrize("counts", [{"boon": -1}, {"ability": 40, "bane": 21}, {"luck": 1}])
def test_an_impossible_pool_is_refused(counts):
    with pytest.raises(ValueError, match=r"greater than or equal|60 dice at most|Extra"):
        Pool(**counts)
