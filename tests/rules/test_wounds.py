"""Blows, Critical Injuries, healing, talents and points, in the Company's game."""

import datetime

import pytest

from quarterdeck_rules.company import checks
from quarterdeck_rules.company.body import blows, criticals, illness, marooning, surgeon
from quarterdeck_rules.company.body.records import Severity
from quarterdeck_rules.company.body.sick_bay import fighting_strength
from quarterdeck_rules.company.body.strain import is_incapacitated, wound_critically
from quarterdeck_rules.company.books import arrears
from quarterdeck_rules.company.casualties import injure
from quarterdeck_rules.company.points import points, spend_point, take_back_point, with_points
from quarterdeck_rules.company.signing import amend, draft
from quarterdeck_rules.company.state import Point
from quarterdeck_rules.core.diary import Living
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.core.kit import Gear, Talent
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.notebook import Page
from quarterdeck_rules.core.people import Rating, Standing
from quarterdeck_rules.dice.check import Adjustment, Check, build_pool
from quarterdeck_rules.shared.characters import read_checks
from quarterdeck_rules.shared.chronicle import start_session
from quarterdeck_rules.shared.harm import anyone, wound
from quarterdeck_rules.shared.roster import edit_person
from quarterdeck_rules.shared.strikes import Strike
from tests.support.builders import Loaded, enact, rolled
from tests.support.company_play import passing

SALAZAR, DUNN, CUFFEE, HUME = "person-1", "person-4", "person-6", "page-1"


def blow(campaign, weapon, result, striker=SALAZAR, target=CUFFEE):
    pair = anyone(campaign, striker), anyone(campaign, target)
    return blows.judge_blow(campaign, Strike(*pair, Gear(name=weapon, weapon=weapon)), result)


def critical(campaign, d10, key=CUFFEE):
    campaign = wound_critically(campaign, key, "shot")
    return criticals.judge_critical(campaign, key, anyone(campaign, key).injuries[-1], d10)


def extra_dice(campaign, skill, key=CUFFEE):
    reasons = checks.circumstances(campaign, campaign.person(key), skill)
    return {reason.label: str(reason.dice) for reason in reasons}


def with_hume(campaign):
    brawn = (Rating(name="Brawn", rank=4),)
    return campaign.changed(
        notebook=[Page(id=HUME, kind="person", name="Hume", characteristics=brawn)]
    )


@pytest.mark.parametrize(
    ("weapon", "damage"),
    {"Fists": 2, "Knife": 4, "Cutlass": 6, "Axe": 6, "Pistol": 7, "Musket": 8, "Grape": 8}.items(),
)
def test_a_blow_does_damage_plus_successes_less_brawn(campaign, weapon, damage):
    assert enact(blow(campaign, weapon, rolled(3))).person(CUFFEE).wounds == damage + 3 - 2
    assert not blow(campaign, weapon, rolled(0, breakthrough=True)).proposals


def test_only_past_the_threshold_is_someone_down_and_injured(campaign):
    at = enact(blow(wound(campaign, CUFFEE, 11), "Fists", rolled(1)))
    assert (is_incapacitated(at, CUFFEE), at.person(CUFFEE).injuries) == (False, ())
    past = enact(blow(at, "Fists", rolled(1)))
    assert (is_incapacitated(past, CUFFEE), len(criticals.unrolled(past))) == (True, 1)
    assert CUFFEE not in checks.rollers(past, "Craft").names
    assert fighting_strength(past) == 59
    with pytest.raises(RuleError, match="incapacitated"):
        blow(past, "Knife", rolled(1), CUFFEE, SALAZAR)


@pytest.mark.parametrize(
    ("faces", "kind", "days", "pay"),
    [
        ((1, 3), "A flesh wound", 7, 0),
        ((4, 5), "A broken bone", 30, 0),
        ((7,), "An eye or a finger", 14, 100),
        ((8, 9), "A joint", 30, 400),
        ((10,), "A limb", 60, 800),
    ],
)
def test_the_table_of_critical_injuries(campaign, faces, kind, days, pay):
    for d10 in faces:
        after = enact(critical(campaign, d10))
        (injury,) = after.person(CUFFEE).injuries
        assert (injury.kind, (injury.heals - after.date).days) == (kind, days)
        assert arrears(after) == pay * 8


def test_a_six_festers(campaign):
    assert illness.illness_of(enact(critical(campaign, 6)), CUFFEE).severity is Severity.SERIOUS


def test_pay_follows_the_articles_own_scale(campaign):
    campaign = amend(draft(campaign, injury_pay={"Right arm": 4800, "eye": 400}))
    assert [arrears(enact(critical(campaign, d10))) for d10 in (7, 10)] == [400, 4800]


def test_a_second_injury_is_two_worse_and_nobody_dies_without_the_tick(campaign):
    dying = enact(critical(enact(critical(campaign, 1)), 10))
    assert is_incapacitated(dying, CUFFEE)
    with pytest.raises(RuleError, match="Cuffee is dying"):
        passing(dying, 1)
    assert not surgeon.judge_saving(dying, CUFFEE, rolled(1)).proposals
    failed = surgeon.judge_saving(dying, CUFFEE, rolled(0))
    spared = enact(failed)
    assert (spared.person(CUFFEE).standing, criticals.the_dying(spared)) == (Standing.CREW, [])
    assert carry_out(failed.campaign, failed.proposals).person(CUFFEE).standing is Standing.DEAD


def test_a_castaway_who_fails_every_day_is_soon_dying_and_past_help(campaign):
    # Three weeks fell him. Then every d10 is a 1, so the seventh injury is the first to reach 12.
    passage = passing(marooning.maroon(campaign, DUNN), 60, Living.ABOARD, dice=lambda _: Loaded())
    assert ((passage.campaign.date - campaign.date).days, passage.stops) == (28, ["Dunn is dying."])
    assert surgeon.saving_checks(passage.campaign, DUNN) == []


@pytest.mark.parametrize(("living", "left"), [(Living.ABOARD, 4), (Living.AT_SEA, 7)])
def test_wounds_heal_alike_day_by_day_or_all_at_once(campaign, living, left):
    campaign = slowly = wound(wound(with_hume(campaign), CUFFEE, 10), HUME, 10)
    for _ in range(6):
        slowly = passing(slowly, 1, living).campaign
    for after in (slowly, passing(campaign, 6, living).campaign):
        assert (after.person(CUFFEE).wounds, after.page(HUME).wounds) == (left, left)


def test_a_bane_die_lasts_until_the_day_it_mends(campaign):
    campaign = enact(critical(campaign, 1))
    assert extra_dice(passing(campaign, 6).campaign, "Charm") == {"A flesh wound": "1 Bane"}
    assert passing(campaign, 7).campaign.person(CUFFEE).injuries == ()


def test_a_limb_lost_in_a_boarding_is_the_same_record(campaign, dice):
    assert extra_dice(injure(campaign, CUFFEE, "Limb", dice), "Craft") == {"Limb": "2 Bane"}


def test_the_surgeon_rolls_once_a_week_and_not_for_himself(campaign):
    tended = surgeon.judge_tending(wound(campaign, CUFFEE, 9), CUFFEE, rolled(2)).campaign
    assert tended.person(CUFFEE).wounds == 5
    later = [tended.changed(date=tended.date + datetime.timedelta(days)) for days in (6, 7)]
    assert [bool(surgeon.why_not_tended(each, CUFFEE)) for each in later] == [True, False]
    assert CUFFEE not in surgeon.tending_check(tended, CUFFEE).rollers.names


def test_a_page_is_struck_in_secret(campaign):
    before = with_hume(campaign)
    after = enact(blow(before, "Cutlass", rolled(1), target=HUME))
    assert after.page(HUME).wounds == 6 + 1 - 4
    assert all(entry.secret for entry in after.log[len(before.log) :])


def test_talents_and_gear_join_only_the_checks_they_name(campaign):
    book = Gear(name="Statutes", checks=("Lore",), bonus=2)
    campaign = edit_person(campaign, CUFFEE, gear=[book], talents=[Talent(name="hardened")])
    assert extra_dice(campaign, "Lore (Law)") == {"Statutes": "2 Boon"}
    assert extra_dice(campaign, "Fortitude") == {"hardened": "1 Boon"}
    assert extra_dice(campaign, "Willpower") == {}
    ill = illness.fall_ill(campaign, CUFFEE, "Flux", Severity.MILD)
    assert build_pool(illness.morning_check(ill, CUFFEE).suggested_reasons()).boon == 1


def test_a_check_is_named_by_its_first_letters_unless_they_could_be_two():
    known = ("Charm", "Charisma", "Lore")
    assert read_checks("charm, lo,, Lore (Law)", known) == ("Charm", "Lore", "Lore (Law)")
    with pytest.raises(RuleError, match="any of Charm and Charisma"):
        read_checks("char", known)


def test_a_spent_point_passes_over_and_a_new_session_deals_afresh(campaign):
    def held(state):
        return [points(state, kind) for kind in Point]

    spent = spend_point(spend_point(campaign, Point.FORTUNE), Point.FORTUNE)
    assert (held(spent), held(start_session(spent))) == ([0, 4], [2, 2])
    with pytest.raises(RuleError, match="no Fortune Point"):
        spend_point(spent, Point.FORTUNE)
    assert held(take_back_point(spent, spent.company.points[-1])) == [1, 3]


@pytest.mark.parametrize(("hostile", "upgrades"), [(False, (1, 0)), (True, (0, 1))])
def test_fortune_always_works_for_the_players(hostile, upgrades):
    adjusted = with_points(Adjustment(), [Point.FORTUNE], Check(hostile=hostile))
    assert (adjusted.our_upgrades, adjusted.their_upgrades) == upgrades
