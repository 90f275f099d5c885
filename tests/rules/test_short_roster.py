"""The hurt and the dead as counts, and named hands going back to their groups."""

import datetime

import pytest

from quarterdeck_rules.company import roster
from quarterdeck_rules.company.body.sick_bay import fighting_strength
from quarterdeck_rules.company.body.strain import with_health
from quarterdeck_rules.company.casualties import injure, suffer, take_back_casualties
from quarterdeck_rules.company.prize import DEAD, HEALS, Casualty
from quarterdeck_rules.company.scenes import prize_scene
from quarterdeck_rules.company.steps import division
from quarterdeck_rules.core import RuleError
from quarterdeck_rules.core.ledger import OUTSIDE
from quarterdeck_rules.shared.roster import edit_person, name_a_hand
from tests.support.builders import add_prize, who
from tests.support.company_play import passing

DUNN, CUFFEE, HANDS = "person-4", "person-6", "person-8"


def later(campaign, days):
    return campaign.changed(date=campaign.date + datetime.timedelta(days))


def befall(campaign, dice, *fates):
    for fate in fates:
        campaign = injure(campaign, HANDS, fate, dice)
    return campaign


def test_only_the_maimed_get_a_name(campaign, dice):
    after = befall(campaign, dice, *[HEALS] * 9, *[DEAD] * 4, "Limb")
    assert (len(after.crew), after.size) == (len(campaign.crew) + 1, 56)
    assert len(after.people) == len(campaign.people) + 2, "the maimed hand, and the dead"
    assert roster.toll(after) == "10 hurt and 4 dead"


def test_a_hurt_hand_is_out_of_the_fight_for_14_days(campaign, dice):
    campaign = injure(befall(campaign, dice, HEALS, HEALS), DUNN, HEALS, dice)
    campaign = befall(later(campaign, 5), dice, HEALS)
    assert [fighting_strength(later(campaign, n)) for n in (0, 8, 9, 14)] == [56, 56, 59, 60]
    assert fighting_strength(with_health(campaign, CUFFEE, strain=12)) == 55


def test_a_fights_counts_can_be_taken_back_and_leave_anothers(campaign, dice):
    campaign = befall(campaign, dice, HEALS, DEAD)
    hurt = [Casualty(person=HANDS, fate=fate) for fate in (HEALS, DEAD, DEAD)]
    for casualty in hurt:
        campaign, _ = suffer(campaign, casualty, "a fight")
    campaign = take_back_casualties(campaign, hurt, "a fight")
    assert (campaign.size, roster.toll(campaign)) == (59, "1 hurt and 1 dead")


@pytest.mark.parametrize("purse", [53 * 80 + 7, -53 * 8])
def test_a_named_hand_goes_back_with_his_purse_and_his_hurt(campaign, dice, purse):
    payer, payee = (OUTSIDE, HANDS) if purse > 0 else (HANDS, OUTSIDE)
    campaign = name_a_hand(campaign.paid(payer, payee, abs(purse), "Pay"), HANDS, "Ned")
    ned = who(campaign, "Ned").id
    campaign = roster.return_to_groups(later(injure(campaign, ned, HEALS, dice), 10), [ned])
    assert (campaign.person(HANDS).count, len(campaign.crew)) == (53, 8)
    assert (campaign.balance(HANDS), campaign.balance(ned)) == (purse, 0)
    assert [fighting_strength(later(campaign, n)) for n in (3, 4)] == [59, 60]


def test_a_landsman_does_not_join_the_sailors(campaign):
    campaign = name_a_hand(campaign, HANDS, "Ned")
    ned = who(campaign, "Ned").id
    campaign = roster.return_to_groups(edit_person(campaign, ned, sailor=False), [ned])
    assert [(p.count, p.sailor) for p in campaign.crew if p.is_group] == [(52, True), (1, False)]


def test_whoever_is_owed_or_holds_an_office_keeps_a_name(campaign, dice):
    campaign = befall(campaign, dice, "Limb")
    for key, reason in ((campaign.people[-1].id, "owed injury pay"), (DUNN, "an officer")):
        with pytest.raises(RuleError, match=reason):
            roster.return_to_groups(campaign, [key])


def test_pay_day_puts_the_players_first_and_named_hands_with_the_rest(campaign):
    for number in range(30):
        campaign = name_a_hand(campaign, HANDS, f"Hand {number}")
    campaign = division.divide(add_prize(campaign, coin=1680 * 8, revealed=True), "prize-1")
    pay = [(row.label, row.value) for row in prize_scene(campaign, "prize-1").pay]
    assert (pay[0], pay[7:]) == (("Cuffee", "33"), [("Each hand", "26"), ("To the chest", "10")])
    assert roster.in_order(campaign, campaign.crew)[0].name == "Cuffee"


def test_a_healed_hurt_comes_off_the_sheet_and_a_lost_limb_stays(campaign, dice):
    campaign = injure(injure(campaign, DUNN, HEALS, dice), DUNN, "Limb", dice)
    sheets = [passing(campaign, days).campaign.person(DUNN).injuries for days in (13, 14)]
    assert [[each.name for each in sheet] for sheet in sheets] == [[HEALS, "Limb"], ["Limb"]]
