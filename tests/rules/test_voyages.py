"""Courses, weather, cruising grounds and intelligence."""

import datetime
import random
from fractions import Fraction
from math import ceil

import pytest

from quarterdeck_rules.account.prize import Step as AccountStep
from quarterdeck_rules.chart import passage
from quarterdeck_rules.chart.markings import MarkKind
from quarterdeck_rules.company import fouling
from quarterdeck_rules.company.law.bases import make_base
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.steps import intelligence
from quarterdeck_rules.company.steps.fence import fence_check
from quarterdeck_rules.company.steps.flow import skip
from quarterdeck_rules.company.voyage import at_sea, sails
from quarterdeck_rules.core import RuleError
from quarterdeck_rules.core.log import EntryKind
from quarterdeck_rules.passing import cruise
from quarterdeck_rules.shared.days.reminders import remind
from quarterdeck_rules.shared.markings import add_mark, edit_port
from quarterdeck_rules.shared.voyage import grounds
from quarterdeck_rules.shared.voyage.position import put_ship
from quarterdeck_rules.shared.waters import waters
from quarterdeck_rules.ship.fight.terms import Temperament
from tests.support.builders import add_prize, enact, rolled
from tests.support.small.account import small_account
from tests.support.small.squad import small_squad
from tests.support.voyages import (
    MID_ATLANTIC,
    WINDWARD_PASSAGE,
    bound,
    cruised,
    in_port,
    port,
    sailed,
    sea,
)


@pytest.fixture
def campaign(campaign):
    return in_port(campaign, "Nassau")


def days_between(before, after):
    return (after.date - before.date).days


@pytest.mark.parametrize(("foul", "speed"), [(0, 4), (2, 2)])
def test_a_course_takes_the_charts_days_at_her_speed_and_ends_in_port(campaign, foul, speed):
    campaign = fouling.set_foul(campaign, "ship-1", foul)
    way = passage(port(campaign, "Nassau"), port(campaign, "Port Royal"), campaign.date, speed)
    end = sailed(bound(campaign, "Port Royal")).campaign
    assert days_between(campaign, end) == ceil(way.days)
    assert (end.place, end.at_sea, end.chart.course.points) == ("Port Royal", False, ())
    assert end.chart.at == port(campaign, "Port Royal")
    assert end.company.calendar.dry_days == ceil(way.days)


def test_typed_days_hold_across_a_stop_and_passed_points_are_dropped(campaign):
    campaign = remind(campaign, campaign.date + datetime.timedelta(29), "Look at the map")
    first = sailed(bound(campaign, WINDWARD_PASSAGE, "Port Royal", days=30))
    assert (first.stops, first.campaign.at_sea) == (["Look at the map"], True)
    assert first.campaign.chart.course.points == (port(campaign, "Port Royal"),)
    end = sailed(first.campaign).campaign
    assert (days_between(campaign, end), end.place) == (30, "Port Royal")


def test_a_course_that_cannot_be_sailed_says_why(campaign):
    with pytest.raises(RuleError, match="no course"):
        sailed(campaign)
    with pytest.raises(RuleError, match="hove down"):
        sailed(bound(fouling.judge_careening(campaign, "ship-1", 5).campaign, "Havana"))


def test_the_fence_is_average_in_a_haven_or_a_base_and_hard_elsewhere(campaign):
    def dice(state):
        return fence_check(state).difficulties[0].dice.difficulty

    royal, turned = (
        in_port(campaign, "Port Royal"),
        campaign.changed(date=datetime.date(1718, 8, 1)),
    )
    cases = (campaign, royal, make_base(royal, "Port Royal"), turned)
    assert [dice(each) for each in cases] == [2, 3, 2, 3]


def test_a_ship_that_the_gm_has_marked_stops_the_voyage_once(campaign):
    marked = add_mark(campaign, WINDWARD_PASSAGE, MarkKind.SHIP, name="HMS Diamond")
    first = sailed(bound(marked, "Port Royal"))
    assert first.stops == ["HMS Diamond is in sight."]
    assert not any("Diamond" in entry.text for entry in first.campaign.log)
    assert sailed(first.campaign).campaign.place == "Port Royal"


def test_a_hidden_port_is_not_named_until_she_is_in_it(campaign):
    havana = waters(campaign).port_named("Havana")
    campaign = bound(edit_port(campaign, havana.id, hidden=True), "Havana")
    assert "Havana" not in at_sea.motion_to_sail(campaign).text
    end = sailed(campaign).campaign
    assert (end.place, waters(end).port(havana.id).hidden) == ("Havana", False)


def test_a_gale_stops_her_and_a_failure_costs_sails_and_two_days(campaign):
    blown = sailed(bound(campaign, "Port Royal", days=10), sea(weather=[1])).campaign
    assert days_between(campaign, blown) <= 7
    with pytest.raises(RuleError, match="gale"):
        sailed(blown)
    assert at_sea.gale_check(blown).difficulties[0].dice.difficulty == 3
    for successes, sails_lost, days in ((1, 0, 10), (0, 6, 12)):
        end = sailed(enact(at_sea.judge_gale(blown, rolled(successes), 6))).campaign
        assert (end.flagship.sails_damage, days_between(campaign, end)) == (sails_lost, days)


@pytest.mark.parametrize(
    ("at", "month", "gale"),
    [(WINDWARD_PASSAGE, 7, False), (WINDWARD_PASSAGE, 8, True), (MID_ATLANTIC, 8, False)],
)
def test_a_two_is_a_gale_only_in_the_west_indies_in_season(campaign, at, month, gale):
    campaign = put_ship(campaign.changed(date=datetime.date(1718, month, 1)), at)
    assert cruised(campaign, 7, sea(weather=[2])).campaign.chart.gale is gale


def test_a_calm_adds_its_days_unless_it_is_unticked(campaign):
    # Weather falls on Sundays, and six days of sailing from a Wednesday meet one.
    campaign = bound(campaign.changed(date=datetime.date(1718, 3, 9)), "Port Royal", days=6)
    calm = sea(weather=[10, 3])
    assert days_between(campaign, sailed(campaign, calm).campaign) == 9
    waived = sailed(campaign, calm, {"becalmed for 3 days": False}).campaign
    assert days_between(campaign, waived) == 6


def test_there_are_a_dozen_grounds_each_afloat_and_with_a_trade(campaign):
    rules = campaign.rules.company
    assert len(rules.grounds) >= 12
    assert set(rules.trade) == set(rules.grounds)
    for ground in rules.grounds.values():
        assert 4 <= ground.one_day_in <= 12
        way = waters(campaign).passage(campaign.chart.at, grounds.middle(ground), campaign.date)
        assert way.track[-1] == pytest.approx(grounds.middle(ground))


@pytest.mark.parametrize(("at", "one_in"), [(WINDWARD_PASSAGE, 8), (MID_ATLANTIC, 30)])
def test_sails_are_sighted_as_often_as_the_table_says(campaign, at, one_in):
    campaign, days = put_ship(campaign, at), 3000
    campaign = campaign.with_rules(campaign.rules.company.changed(count_provisions=False))
    ticks = dict.fromkeys(
        ("a sail", "a gale", "salt", *(f"becalmed for {n}" for n in _CALMS)), False
    )
    ticks["the last day to surrender for the King’s Pardon"] = False
    events = cruise(campaign, days, ticks, random.Random).events.values()
    expected = days / one_in
    assert abs(sum(e.words == "a sail" for e in events) - expected) < 3 * expected**0.5


_CALMS = ("1 day", "2 days", "3 days", "4 days")


def test_each_prize_thins_its_own_ground_by_a_quarter_for_a_season(campaign):
    def chance(state, ground="Windward Passage", later=0):
        state = state.changed(date=state.date + datetime.timedelta(later))
        return grounds.chance_of_a_sail(state, ground, sails.LOOKOUT.captures(state))

    campaign = put_ship(campaign, WINDWARD_PASSAGE)
    for _ in range(2):
        campaign = cruised(campaign, 1, sea(sail=True)).campaign
        prize = campaign.company.prizes[-1].changed(held_aboard=0)
        campaign = skip(intelligence.describe_prize(campaign, prize), prize.id, Step.BOARDING)
    assert chance(campaign) == Fraction(1, 8) * Fraction(9, 16)
    assert [chance(campaign, later=n) for n in (89, 90)] == [Fraction(3, 32), Fraction(1, 8)]
    assert chance(campaign, "Florida Straits") == Fraction(1, 9)


def test_a_ground_makes_its_own_prizes(campaign):
    dice = random.Random(1)
    sighted = (sails.LOOKOUT.make_prize(campaign, "Virginia Capes", dice) for _ in range(200))
    made = [each.company.prizes[-1] for each in sighted]
    warships = [prize for prize in made if prize.temperament is Temperament.WARSHIP]
    assert {prize.flag for prize in made} == {"British"}
    assert {g for p in made if p not in warships for g in p.goods} == {
        "tobacco",
        "wine",
        "linen",
        "ironware",
    }
    assert 25 <= len(warships) <= 55


def test_a_sail_that_is_not_chased_is_let_go_on_sailing_on(campaign):
    stopped = sailed(bound(campaign, "Port Royal"), sea(sail=True)).campaign
    (prize,) = stopped.company.prizes
    assert (days_between(campaign, stopped), prize.next_step) == (1, Step.CHASE)
    assert sailed(stopped).campaign.company.prize(prize.id).lost


def test_intelligence_puts_a_ship_on_the_nearest_ground_for_a_fortnight(campaign):
    heard = intelligence.gather_intelligence(
        add_prize(in_port(campaign, "Tortuga")), "prize-1", rolled(1)
    )
    (meeting,) = heard.chart.rendezvous
    assert (meeting.where, (meeting.until - meeting.since).days) == ("Windward Passage", 13)
    there = put_ship(heard, WINDWARD_PASSAGE)
    met = cruised(there, 30).campaign
    assert (met.date, met.chart.in_sight) == (meeting.since, "prize-1")
    assert not cruised(there.changed(date=meeting.until), 7).stops
    assert not cruised(put_ship(heard, MID_ATLANTIC), 20).stops


def test_on_the_account_sights_by_its_own_table_and_keeps_no_provisions():
    campaign = put_ship(small_account("sample"), WINDWARD_PASSAGE)
    assert not cruised(campaign, 400).stops
    prize = cruised(campaign, 7, sea(sail=True)).campaign.account.prizes[-1]
    assert (prize.next_step, prize.value) == (AccountStep.SIGHTING, prize.roll.black)


def test_freeport_squad_has_the_chart_and_the_days_alone():
    campaign = bound(in_port(small_squad("sample"), "Nassau"), "Havana", days=20)
    voyage = sailed(campaign, sea(weather=[1], sail=True))
    assert (voyage.events, voyage.campaign.place) == ({}, "Havana")


def test_a_landfall_is_notable_and_a_halt_at_sea_is_not(campaign):
    def written_up(stop):
        end = sailed(bound(campaign, stop)).campaign
        return end.at_sea, next(e.kind for e in reversed(end.log) if "out from Nassau" in e.text)

    assert written_up(WINDWARD_PASSAGE) == (True, EntryKind.EVENT)
    assert written_up("Tortuga") == (False, EntryKind.NOTABLE)
