"""Illness, marooning, fouling and the calendar that drives them."""

import datetime

import pytest

from quarterdeck_rules.company import fouling
from quarterdeck_rules.company.body import illness, marooning, sick_bay
from quarterdeck_rules.company.body.records import Severity
from quarterdeck_rules.company.body.strain import strain_left, with_health
from quarterdeck_rules.company.infamy import infamies, set_infamy
from quarterdeck_rules.company.law.deeds import lie_low
from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.company.prize import Stay, Step
from quarterdeck_rules.company.steps import division, spending
from quarterdeck_rules.company.steps.flow import skip
from quarterdeck_rules.core import RuleError
from quarterdeck_rules.core.diary import Food, Living
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.dice import Pool
from quarterdeck_rules.dice.check import build_pool
from quarterdeck_rules.games import coming
from quarterdeck_rules.shared.days.digest import digest
from quarterdeck_rules.shared.roster import edit_person, name_a_hand
from quarterdeck_rules.ship.fight import tasks
from tests.support.builders import Loaded, add_prize, purse, rolled, who
from tests.support.company_play import passing
from tests.support.fighting import check_for

CUFFEE, DUNN, HANDS = "person-6", "person-4", "person-8"


def mornings(campaign, *results):
    for result in results:
        campaign = campaign.changed(date=campaign.date + datetime.timedelta(1))
        campaign = illness.judge_morning(campaign, CUFFEE, result).campaign
    return campaign


def ill(campaign, severity, name="Flux", key=CUFFEE):
    return illness.fall_ill(campaign, key, name, severity)


def state(campaign):
    sick = campaign.company.health_of(CUFFEE).illness
    return strain_left(campaign, CUFFEE), sick and sick.banes


@pytest.mark.parametrize(
    ("severity", "difficulty", "strain", "banes", "course"),
    [(Severity.MILD, 1, 2, 1, 4), (Severity.SERIOUS, 2, 4, 2, 7), (Severity.GRAVE, 3, 6, 3, 10)],
)
def test_each_severity(campaign, severity, difficulty, strain, banes, course):
    campaign = ill(campaign, severity)
    assert illness.morning_check(campaign, CUFFEE).difficulties[0].dice == Pool(
        difficulty=difficulty
    )
    assert state(mornings(campaign, rolled(0))) == (12 - strain, 1)
    assert state(mornings(campaign, *[rolled(0)] * (course - 1)))[1] == banes
    assert state(mornings(campaign, *[rolled(0)] * course))[1] is None


def test_two_passed_checks_or_a_breakthrough_cure(campaign):
    campaign = ill(campaign, Severity.GRAVE)
    assert illness.the_sick(mornings(campaign, rolled(3)))
    assert not illness.the_sick(mornings(campaign, rolled(1), rolled(0), rolled(1)))
    assert not illness.the_sick(mornings(campaign, rolled(1, breakthrough=True)))


def test_a_calamity_takes_half_of_what_the_failure_left_and_bites_on_a_pass(campaign):
    campaign = ill(campaign, Severity.MILD)
    assert state(mornings(campaign, rolled(0, calamity=True))) == (5, 1)
    assert state(mornings(campaign, rolled(0, calamity=True), rolled(1, calamity=True))) == (3, 1)


@pytest.mark.parametrize(("severity", "injuries"), [(Severity.SERIOUS, 0), (Severity.GRAVE, 1)])
def test_only_a_grave_illness_has_a_crisis_and_only_one(campaign, severity, injuries):
    cuffee = mornings(ill(campaign, severity), *[rolled(0)] * 6).person(CUFFEE)
    assert (len(cuffee.injuries), cuffee.standing) == (injuries, Standing.CREW)


def test_care_lasts_one_check_and_bark_helps_only_ague(campaign):
    def boons(campaign):
        return build_pool(illness.morning_check(campaign, CUFFEE).reasons).boon

    flux = illness.with_illness(ill(campaign, Severity.GRAVE), CUFFEE, bark=True)
    cared_for = illness.judge_care(flux, CUFFEE, rolled(5)).campaign
    assert [boons(each) for each in (flux, cared_for, mornings(cared_for, rolled(0)))] == [0, 3, 0]
    with pytest.raises(RuleError, match="today’s care"):
        illness.judge_care(cared_for, CUFFEE, rolled(1))


def test_rest_takes_no_strain_away_until_the_illness_ends(campaign):
    campaign = mornings(ill(campaign, Severity.SERIOUS), rolled(0))
    assert state(passing(campaign, 5).campaign) == (8, 1)
    assert state(passing(illness.recover(campaign, CUFFEE), 1).campaign) == (12, None)


def test_greens_cure_scurvy_in_three_days_whatever_is_rolled(campaign):
    campaign = ill(campaign, Severity.SERIOUS, "Scurvy", DUNN)
    sick = [
        bool(illness.the_sick(passing(campaign, days, food=food, dice=lambda _: Loaded()).campaign))
        for days, food in ((2, Food.GREENS), (3, Food.GREENS), (3, Food.MEAT))
    ]
    assert sick == [True, False, True]


def test_scurvy_starts_on_day_37_with_one_hand_in_ten(campaign):
    assert not sick_bay.sick_hands(passing(campaign, 36, food=Food.SALT).campaign)
    after = passing(campaign, 37, food=Food.SALT).campaign
    assert sick_bay.sick_by_illness(after) == {"Scurvy": "5 Mild"}
    assert after.people == campaign.people


@pytest.mark.parametrize("hands", [1, 9, 19, 53, 300])
def test_four_months_of_salt_food_reach_a_quarter_of_the_hands_and_some_seriously(campaign, hands):
    after = passing(edit_person(campaign, HANDS, count=hands), 120, food=Food.SALT).campaign
    assert hands / 4 <= after.company.sick_bay.had_scurvy <= hands
    assert Severity.SERIOUS in {each.severity for each in sick_bay.sick_hands(after)}


def test_fresh_meat_starts_the_count_afresh_but_only_greens_cure(campaign):
    campaign = passing(campaign, 121, food=Food.SALT).campaign
    meat, greens = (passing(campaign, 3, food=food).campaign for food in (Food.MEAT, Food.GREENS))
    assert (sick_bay.number_sick(meat), sick_bay.number_sick(greens)) == (5, 0)
    assert meat.company.sick_bay.had_scurvy == greens.company.sick_bay.had_scurvy == 0


def test_a_named_hands_mild_scurvy_turns_serious(campaign):
    campaign = ill(passing(campaign, 36, food=Food.SALT).campaign, Severity.MILD, "Scurvy", DUNN)
    worse = passing(campaign, 1, food=Food.SALT, ticks={"sick": False}).campaign
    assert illness.illness_of(worse, DUNN).severity == "Serious"


def test_what_would_break_the_company_heads_a_list_with_its_repeats_folded(campaign):
    texts = [item.text for item in digest(passing(campaign, 121, food=Food.SALT))]
    assert texts[0].endswith("This would break the Company")
    assert [text for text in texts if "takes hold" in text] == [
        "8 December to 2 March, 13 times: scurvy takes hold of 5 hands"
    ]


def test_one_tick_waives_a_whole_series(campaign):
    dry = next(item for item in digest(passing(campaign, 50)) if "Morale" in item.text)
    assert morale(passing(campaign, 121, ticks=dry.set_in({}, False)).campaign) == 3


def test_a_castaway_owes_no_checks_for_the_days_before_he_fell(campaign):
    campaign = passing(marooning.maroon(campaign, CUFFEE), 5).campaign
    campaign = with_health(campaign, CUFFEE, strain=12)
    assert marooning.next_check(campaign, CUFFEE) == campaign.date + datetime.timedelta(1)


def test_the_ships_surgeon_cannot_tend_a_castaway(campaign):
    campaign = illness.with_illness(ill(campaign, Severity.SERIOUS, "Ague"), CUFFEE, bark=True)
    campaign = marooning.maroon(campaign, CUFFEE)
    assert not illness.morning_check(campaign, CUFFEE).reasons
    with pytest.raises(RuleError, match="Nobody aboard can reach Cuffee"):
        illness.judge_care(campaign, CUFFEE, rolled(2))


def test_a_hands_crisis_stops_the_clock_and_kills_nobody_unasked(campaign):
    passage = passing(ill(campaign, Severity.GRAVE, key=DUNN), 30, dice=lambda _: Loaded())
    assert ((passage.campaign.date - campaign.date).days, passage.campaign.size) == (3, 60)
    assert passage.stops == ["Dunn: the crisis."]


def test_a_marooned_hand_is_rolled_for_weekly_and_then_daily(campaign):
    left = marooning.maroon(campaign, DUNN)
    after = [passing(left, days, Living.ABOARD, dice=lambda _: Loaded()) for days in (21, 22, 23)]
    assert [len(each.campaign.person(DUNN).injuries) for each in after] == [0, 1, 2]


def test_finding_water_is_one_boon_die_once(campaign):
    campaign = marooning.with_marooning(
        marooning.maroon(campaign, CUFFEE), CUFFEE, foraged=True, watered=True
    )
    check = marooning.survival_check(campaign, CUFFEE)
    assert build_pool([*check.reasons, *check.difficulties]) == Pool(boon=1, difficulty=2)
    campaign = marooning.judge_survival(passing(campaign, 7).campaign, CUFFEE, rolled(1)).campaign
    assert not marooning.survival_check(campaign, CUFFEE).reasons


def test_only_days_at_sea_foul_and_never_past_two(campaign):
    def foul(days, living=Living.AT_SEA):
        return passing(campaign, days, living).campaign.company.bottom_of("ship-1").foul

    assert [foul(89), foul(90), foul(180), foul(290), foul(200, Living.ABOARD)] == [0, 1, 2, 2, 0]
    slow = fouling.set_foul(campaign, "ship-1", 2)
    assert [fouling.speed(slow, slow.flagship.changed(speed=n)) for n in (4, 2)] == [2, 1]


@pytest.mark.parametrize(("how", "days"), [(rolled(1), 5), (rolled(0), 7), (12, 12)])
def test_careening_takes_its_days_and_leaves_her_open_to_attack(campaign, how, days):
    campaign = add_prize(fouling.judge_careening(campaign, "ship-1", how).campaign)
    assert (campaign.company.bottom_of("ship-1").hove_down_until - campaign.date).days == days
    assert build_pool(check_for(campaign, tasks.boarding, hers=True).reasons).boon == 2


def test_a_prize_ends_a_dry_cruise(campaign):
    campaign = skip(add_prize(passing(campaign, 20).campaign), "prize-1", Step.BOARDING)
    assert [morale(passing(campaign, days).campaign) for days in (20, 21)] == [3, 2]


@pytest.mark.parametrize(("low", "left"), [(False, [3, 3, 2, 1]), (True, [3, 2, 1, 0])])
def test_infamy_fades_by_the_season_or_sooner_lying_low(campaign, low, left):
    campaign = lie_low(set_infamy(campaign, DUNN, 3), DUNN, low)
    assert [
        infamies(passing(campaign, n, Living.ABOARD).campaign)[DUNN] for n in (44, 45, 90, 180)
    ] == left


def test_days_paid_for_from_a_prize_are_not_charged_again(campaign):
    campaign = division.divide(add_prize(campaign, coin=1680 * 8), "prize-1")
    campaign = spending.spend(campaign, "prize-1", [Stay(person=CUFFEE, days=11)])
    campaign = passing(campaign, 14, Living.LODGING).campaign
    assert (purse(campaign, "Cuffee"), purse(campaign, "Salazar")) == (-3, 53 - 14)


def test_time_stops_on_the_pardons_last_day(campaign):
    assert passing(campaign, 400, Living.ABOARD).campaign.date == datetime.date(1718, 9, 5)


def test_what_is_coming_comes(campaign):
    campaign = set_infamy(
        passing(campaign, 10, food=Food.SALT).campaign, who(campaign, "Dunn").id, 1
    )
    events = passing(campaign, 100, food=Food.SALT).events
    soon = [each for each in coming(campaign) if (each.date - campaign.date).days <= 100]
    assert len(soon) == 5
    assert all(any(key.startswith(str(each.date)) for key in events) for each in soon)


@pytest.mark.parametrize(("days", "reason"), [(0, "Choose a day after"), (3654, "ten years")])
def test_an_impossible_stretch_is_refused(campaign, days, reason):
    with pytest.raises(RuleError, match=reason):
        passing(campaign, days)


def test_a_prize_is_news_even_of_a_name_that_can_grow_no_greater(campaign):
    campaign = passing(set_infamy(campaign, DUNN, 5), 80, Living.ABOARD).campaign
    campaign = skip(add_prize(campaign), "prize-1", Step.BOARDING)
    left = [infamies(passing(campaign, n, Living.ABOARD).campaign)[DUNN] for n in (89, 90)]
    assert left == [5, 4]


def test_a_groups_days_ashore_cover_only_those_who_were_of_it(campaign):
    campaign = name_a_hand(campaign, HANDS, "Bess")
    campaign = division.divide(add_prize(campaign, coin=1680 * 8), "prize-1")
    campaign = spending.spend(campaign, "prize-1", [Stay(person=HANDS, days=5, spree=False)])
    campaign = passing(name_a_hand(campaign, HANDS, "Ned"), 7, Living.LODGING).campaign
    assert (purse(campaign, "Bess"), purse(campaign, "Ned")) == (26 - 7, 26 - 7)
