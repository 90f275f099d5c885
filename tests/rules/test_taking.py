"""A prize, up to the moment she is ours."""

import pytest

from quarterdeck_rules.company.articles import Quarter
from quarterdeck_rules.company.infamy import company_infamy, infamies, set_infamy
from quarterdeck_rules.company.morale import morale, set_morale
from quarterdeck_rules.company.prize import DEAD, HEALS, Step
from quarterdeck_rules.company.signing import amend, draft, start_from
from quarterdeck_rules.company.steps import aftermath, intelligence, people_aboard
from quarterdeck_rules.company.steps.reopen import reopen
from quarterdeck_rules.core import RuleError
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.core.held_aboard import HeldAboard, Motion
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.dice import Pool
from quarterdeck_rules.dice.check import build_pool
from quarterdeck_rules.shared.roster import set_standing
from quarterdeck_rules.ship.fight import tasks
from quarterdeck_rules.ship.fight.terms import Ending, Order
from tests.support.builders import Loaded, add_prize, prize_of, rolled, who, with_own
from tests.support.company_play import take
from tests.support.fighting import battle_of, board, check_for, order

KEY = "prize-1"


@pytest.mark.parametrize(
    ("result", "known"),
    [(rolled(0), (False, False)), (rolled(1, 1), (True, False)), (rolled(1, 2), (True, True))],
)
def test_intelligence_names_the_ship_and_two_boons_her_cargo(campaign, result, known):
    prize = prize_of(intelligence.gather_intelligence(add_prize(campaign), KEY, result))
    assert (prize.revealed, prize.goods_known) == known


def test_no_generated_prize_holds_people_when_they_are_absent(campaign, dice):
    absent = campaign.with_game(held_aboard=HeldAboard.ABSENT)
    assert any(intelligence.generate_prize(campaign, dice).held_aboard for _ in range(60))
    assert not any(intelligence.generate_prize(absent, dice).held_aboard for _ in range(60))


@pytest.mark.parametrize(
    ("rolls", "gaps", "ending"),
    [
        ([1, 2, 1], [2, 1, 0], None),
        ([0, 3, 3], [4, 2, 0], None),
        ([1, -2, 0, 0], [2, 3, 4, 5], Ending.ESCAPED),
    ],
)
def test_the_gap(campaign, rolls, gaps, ending):
    campaign = add_prize(campaign)
    for successes, gap in zip(rolls, gaps, strict=True):
        campaign = order(campaign, Order.CLOSE, successes)
        assert battle_of(campaign).gap == gap
    assert battle_of(campaign).ending is ending
    assert bool(prize_of(campaign).outcome(Step.CHASE)) == (gaps[-1] == 0)


@pytest.mark.parametrize(("speed", "extra"), [(9, Pool(boon=3)), (4, Pool()), (2, Pool(bane=2))])
def test_speed_gives_up_to_three_dice(campaign, speed, extra):
    campaign = add_prize(campaign.with_ship(campaign.flagship.changed(speed=speed)))
    check = check_for(campaign, tasks.seamanship)
    assert build_pool(check.reasons) == extra
    assert check.rollers.suggested == (who(campaign, "Inês").id, "Seamanship")


def test_the_summons_weighs_numbers_infamy_and_quarter(campaign):
    campaign = amend(draft(add_prize(campaign, hands=30, quality="Veteran"), quarter=Quarter.NEVER))
    campaign = set_infamy(campaign, who(campaign, "Dunn").id, 3)
    check = check_for(campaign, tasks.summons)
    assert build_pool([*check.reasons, *check.difficulties]) == Pool(
        boon=3, bane=2, challenge=2, difficulty=2
    )


def test_a_lost_round_hurts_one_hand_for_every_ten_enemies(campaign):
    # For each casualty: the hand, the d10, any choice of injury, and any name for the maimed.
    dice = Loaded(1, 2, 1, 3, 1, 2, 1, 1, 1, 4, 1, 3, 1, 1, 1, 5)
    campaign = board(add_prize(campaign, hands=31), -1, 2, dice)
    hurt = [(each.fate, each.pay) for each in prize_of(campaign).casualties]
    assert hurt == [(DEAD, 0), ("Limb", 6400), ("Joint", 3200), (HEALS, 0)]

    taken = take(campaign, Ending.CARRIED)
    assert (taken.size, morale(taken), len(taken.company.claims)) == (59, 3, 2)
    reopened = reopen(taken, KEY, Step.BOARDING)
    assert (reopened.size, reopened.company.claims) == (60, ())
    assert not any(person.injuries for person in reopened.people)
    assert len(take(reopened, Ending.CARRIED).people) == len(taken.people)


def test_a_rolled_limb_is_found_on_the_buccaneers_scale_and_never_on_a_player(campaign, dice):
    campaign = add_prize(amend(start_from(campaign, "Buccaneers, after Exquemelin")), hands=900)
    campaign = board(campaign, 0, 1, dice)
    hurt = prize_of(campaign).casualties
    assert len(hurt) == 59
    assert "Cuffee" not in {casualty.name for casualty in hurt}
    assert {c.pay // 8 for c in hurt if c.fate.endswith(("arm", "leg"))} <= {600, 500, 400}
    assert "Limb" not in {casualty.fate for casualty in hurt}


def test_two_failures_draw_a_round(campaign):
    campaign = board(add_prize(campaign, hands=60), -3, 0)
    assert (battle_of(campaign).won, battle_of(campaign).lost) == (0, 0)


def test_a_lossless_win_against_the_odds_is_still_one_morale(campaign):
    assert morale(take(add_prize(campaign, hands=120))) == 4


def test_a_breach_falls_outside_the_cap_unless_the_campaign_says_not(campaign):
    fought = board(add_prize(campaign), 0, 3)
    assert morale(take(fought, Ending.CARRIED, quarter=False)) == 1
    assert morale(take(with_own(fought, breaches_capped=True), Ending.CARRIED, quarter=False)) == 2


def test_a_loss_that_would_break_the_company_waits_for_the_gm(campaign):
    campaign = add_prize(set_morale(campaign, 1))
    (loss,) = aftermath.propose_aftermath(campaign, prize_of(campaign), Ending.BEATEN_OFF, True)
    assert (loss.ticked, "breaks the Company" in loss.text) == (False, True)


def test_infamy_goes_to_the_captain_and_players_once_a_session(campaign):
    campaign = take(add_prize(take(add_prize(campaign)), "Marigold"))
    assert +infamies(campaign) == {who(campaign, "Salazar").id: 1, who(campaign, "Cuffee").id: 1}
    assert company_infamy(take(add_prize(campaign.changed(session=2), "Rose"))) == 2


@pytest.mark.parametrize(
    ("motion", "standing", "morale_left"),
    [
        (Motion.LAND, Standing.PASSENGER, 3),
        (Motion.RETURN, Standing.GONE, 3),
        (Motion.SELL, Standing.GONE, 1),
    ],
)
def test_people_held_aboard_enter_the_roster_and_never_the_ledger(
    campaign, dice, motion, standing, morale_left
):
    speaker = intelligence.suggest_speaker(dice)
    campaign = add_prize(campaign, held_aboard=9, speaker=speaker)
    follows = people_aboard.propose_vote_consequences(
        campaign, prize_of(campaign), motion, None, True
    )
    campaign = carry_out(people_aboard.carry(campaign, KEY, motion, None), follows)
    people = [(person.name, person.count, person.standing) for person in campaign.people[-2:]]
    assert people == [(speaker.name, 1, standing), ("", 8, standing)]
    assert (campaign.ledger, morale(campaign)) == ((), morale_left)


def test_summarised_people_are_counted_without_a_speaker(campaign, dice):
    campaign = campaign.with_game(held_aboard=HeldAboard.SUMMARISED)
    campaign = add_prize(campaign, held_aboard=9, speaker=intelligence.suggest_speaker(dice))
    assert people_aboard.carry(campaign, KEY, Motion.LAND, None).people[-1].count == 9


def test_a_failed_vote_cannot_sell_anyone(campaign):
    with pytest.raises(RuleError, match="vote was lost"):
        people_aboard.carry(add_prize(campaign, held_aboard=9), KEY, Motion.SELL, rolled(0))


def test_a_sale_badly_argued_does_not_break_the_company_unasked(campaign):
    campaign = add_prize(campaign, held_aboard=9)
    argued, breach, _ = people_aboard.propose_vote_consequences(
        campaign, prize_of(campaign), Motion.SELL, rolled(1, -2), True
    )
    assert (argued.ticked, breach.ticked) == (True, False)


def test_a_good_prize_does_not_mend_a_broken_company_unasked(campaign):
    assert morale(take(add_prize(set_morale(campaign, 0)))) == 0


def test_a_passenger_who_joins_draws_a_hands_share(campaign):
    campaign = people_aboard.carry(add_prize(campaign, held_aboard=9), KEY, Motion.LAND, None)
    campaign = set_standing(campaign, campaign.people[-1].id, Standing.CREW)
    assert campaign.company.articles.in_force.shares_of(campaign.people[-1]) == 1
