"""A prize, from her appraisal to the last coin spent."""

from fractions import Fraction

import pytest

from quarterdeck_rules.company import books
from quarterdeck_rules.company.casualties import casualty_of, suffer
from quarterdeck_rules.company.prize import OutsideClaim, Stay, Step
from quarterdeck_rules.company.shares import Rounding
from quarterdeck_rules.company.signing import amend, draft, start_from
from quarterdeck_rules.company.steps import appraisal, division, fence, intelligence, spending
from quarterdeck_rules.company.steps.flow import skip
from quarterdeck_rules.company.steps.reopen import reopen
from quarterdeck_rules.core import RuleError
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.dice import Pool
from quarterdeck_rules.shared import roster
from tests.support.builders import Loaded, add_prize, prize_of, purse, rolled, who, with_own
from tests.support.company_play import paid, sold

KEY = "prize-1"


def maimed(campaign, name, fate="Limb"):
    return suffer(campaign, casualty_of(campaign, who(campaign, name), fate, Loaded()))[0]


def test_fence_rates(campaign):
    assert [fence.fence_rate(campaign, net) for net in range(-1, 6)] == [25, 25, 35, 45, 55, 60, 60]


def test_the_odds_of_each_rate(campaign):
    chances = fence.rate_odds(campaign, Pool(ability=1, difficulty=1))
    # One Ability shows 1 or 2 Successes on 3 and 1 faces; one Difficulty 0 or 1 Failure on 5 and 2.
    expected = [Fraction(n, 64) for n in (42, 3 * 5 + 2, 5, 0, 0)]
    assert chances == dict(zip((25, 35, 45, 55, 60), expected, strict=True))


def test_a_court_takes_its_fee_from_the_value(campaign):
    offer = fence.court_offer(campaign, prize_of(add_prize(campaign)))
    assert (offer.sale.price / 8, offer.sale.fee / 8, offer.net / 8) == (2000, 200, 1800)


@pytest.mark.parametrize(("successes", "known"), [(1, True), (0, False)])
def test_two_banes_drop_the_class_pass_or_fail(campaign, successes, known):
    prize = prize_of(appraisal.appraise(add_prize(campaign), KEY, rolled(successes, -2)))
    assert (prize.true_class, prize.true_value / 8, prize.value_known) == ("Poor", 1000, known)
    assert fence.fence_offer(campaign, prize, rolled(2)).net / 8 == 450


def test_coin_is_divided_at_face_value_with_the_fence_skipped(campaign):
    campaign = division.divide(add_prize(campaign, coin=640 * 8), KEY)
    assert purse(campaign, "Salazar") == 20
    assert campaign.balance(KEY) == 0


def test_deductions_come_in_order_until_the_pot_is_empty(campaign):
    campaign = maimed(maimed(campaign, "Dunn"), "Okoro", "Joint")
    claims = [OutsideClaim(name="Owners", rate=10), OutsideClaim(name="A boat", reales=180 * 8)]
    campaign = paid(campaign, 1000, outside_claims=claims)
    lines = [(line.label, line.amount) for line in prize_of(campaign).division.lines]
    assert lines[1:] == [
        ("Owners", "−100"),
        ("A boat", "−180"),
        ("Stores and powder", "−120"),
        ("Arrears of injury pay, of 1,200 due", "−600"),
        ("To 64 shares", "0"),
    ]
    assert (purse(campaign, "Dunn"), purse(campaign, "Okoro")) == (400, 200)


def test_a_debt_share_is_one_more_share_credited_against_the_debt(campaign):
    campaign = paid(maimed(campaign, "Dunn"), 120)
    campaign = paid(books.vote_debt_share(campaign, "claim-1", True), 120 + 65 * 20)
    assert (purse(campaign, "Dunn"), books.arrears(campaign) / 8) == (30 + 20, 780)


def test_the_chest_pays_what_it_can_of_a_claim(campaign):
    campaign = books.BOOKS.enter(maimed(campaign, "Dunn"), OUTSIDE, CHEST, 300 * 8, "")
    campaign = books.pay_from_chest(campaign, "claim-1")
    assert (campaign.balance(CHEST), books.arrears(campaign) / 8) == (0, 500)
    with pytest.raises(RuleError, match="chest is empty"):
        books.pay_from_chest(campaign, "claim-1")


def test_buccaneers_pay_the_carpenter_surgeon_and_provisions_off_the_top(campaign):
    campaign = paid(amend(start_from(campaign, "Buccaneers, after Exquemelin")), 120 + 600 + 640)
    assert [purse(campaign, name) for name in ("Salazar", "Cuffee", "Marsh")] == [50, 160, 260]


def test_a_draft_changes_nobodys_pay(campaign):
    assert purse(paid(draft(campaign, shares={})), "Salazar") == 53


def test_rounding_everyone_up_draws_on_the_chest(campaign):
    campaign = with_own(campaign, rounding=Rounding.EVERYONE_UP)
    with pytest.raises(RuleError, match="needs 43 pieces from the chest"):
        paid(campaign)
    assert paid(books.BOOKS.enter(campaign, OUTSIDE, CHEST, 50 * 8, "")).balance(CHEST) == 7 * 8


def test_a_step_cannot_be_played_twice_nor_a_sale_left_unshared(campaign):
    with pytest.raises(RuleError, match="Reopen it"):
        division.divide(paid(campaign), KEY)
    for step in (Step.SHARES, Step.BASE):
        with pytest.raises(RuleError, match="has to be shared out"):
            skip(sold(campaign), KEY, step)


def test_reopening_and_paying_again_leaves_the_same_books(campaign):
    campaign = paid(maimed(campaign, "Dunn"))
    assert division.divide(reopen(campaign, KEY, Step.SHARES), KEY).ledger == campaign.ledger


def test_a_figure_that_a_step_went_by_cannot_be_edited_behind_it(campaign):
    campaign = sold(campaign)
    with pytest.raises(RuleError, match="Fence step went by the old figure"):
        intelligence.describe_prize(campaign, prize_of(campaign).changed(cargo_class="Rich"))


def test_a_spree_may_run_one_share_into_tavern_credit(campaign):
    campaign, cuffee = paid(campaign), who(campaign, "Cuffee").id
    # 33 in the purse and 26¼ of credit.
    assert purse(spending.spend(campaign, KEY, [Stay(person=cuffee, days=19)]), "Cuffee") == -24
    with pytest.raises(RuleError, match="come to 59¼ pieces"):
        spending.spend(campaign, KEY, [Stay(person=cuffee, days=20)])


def test_a_hand_who_is_named_takes_their_part_of_the_purse(campaign):
    campaign = paid(campaign)
    campaign = roster.name_a_hand(campaign, who(campaign, "53 hands").id, "Ned")
    assert (purse(campaign, "Ned"), purse(campaign, "52 hands"), campaign.size) == (26, 52 * 26, 60)


def test_a_later_fights_injuries_do_not_go_before_a_prizes_own(campaign):
    campaign = add_prize(campaign, coin=800 * 8)
    for name, origin in (("Dunn", "prize-1/boarding"), ("Okoro", "prize-2/boarding")):
        hurt = casualty_of(campaign, who(campaign, name), "Limb", Loaded())
        campaign, _ = suffer(campaign, hurt, origin)
    campaign = division.divide(campaign, KEY)
    assert (purse(campaign, "Dunn"), purse(campaign, "Okoro")) == (400, 400)


def test_no_share_is_withheld_from_someone_who_has_left(campaign):
    dunn = who(campaign, "Dunn").id
    campaign = roster.set_standing(sold(campaign, withheld=[dunn]), dunn, Standing.GONE)
    (proposal,) = division.propose_pay_day(campaign, prize_of(campaign))
    assert proposal.text == "Morale +1: full shares paid"


@pytest.mark.parametrize(
    ("rounding", "source"), [(Rounding.WHOLE_PIECES, "House"), (Rounding.TO_THE_REAL, "Yours")]
)
def test_the_remainder_says_whose_rounding_left_it(campaign, rounding, source):
    assert paid(with_own(campaign, rounding=rounding)).log[-1].lines[-1].source == source
