"""Provisions, and a Company's business in port."""

import datetime
import random

import pytest

from quarterdeck_rules.chart.ports import PortKind
from quarterdeck_rules.chart.state import Chart
from quarterdeck_rules.company.body.strain import strain_left
from quarterdeck_rules.company.infamy import set_infamy
from quarterdeck_rules.company.law.evidence import deeds_of
from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.steps import division
from quarterdeck_rules.company.steps.flow import skip, with_prize
from quarterdeck_rules.company.steps.intelligence import hear_of_a_ship
from quarterdeck_rules.company.steps.reopen import reopen
from quarterdeck_rules.company.tables import Quality
from quarterdeck_rules.company.voyage import provisions, recruits, victualling, yard
from quarterdeck_rules.company.voyage.provisions import days_left
from quarterdeck_rules.company.voyage.quality import judge_quality, quality_due
from quarterdeck_rules.core import RuleError
from quarterdeck_rules.core.diary import Living
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.shared.roster import sign_on_group
from quarterdeck_rules.shared.voyage.position import put_ship
from quarterdeck_rules.shared.waters import waters
from quarterdeck_rules.ship.fight.records import Hit
from quarterdeck_rules.ship.fleet import damage_ship
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import Location
from tests.support.builders import add_prize, enact, prize_of, rolled, who
from tests.support.company_play import passing, sold
from tests.support.voyages import MID_ATLANTIC, cruised, in_port


@pytest.fixture
def campaign(campaign):
    """Sixty aboard a brig of eighty berths and four slots, with 2,000 pieces in the chest."""
    return in_port(campaign, "Nassau").paid(OUTSIDE, CHEST, 2000 * 8, "Stock")


def chest(campaign):
    return campaign.balance(CHEST) / 8


def with_days(campaign, days):
    return provisions.set_days(campaign, days)


def test_she_starts_with_sixty_days_for_her_berths_and_eats_only_at_sea(campaign):
    assert days_left(campaign) == 60 * 80 // 60
    assert days_left(passing(campaign, 30, Living.ABOARD).campaign) == 80
    assert days_left(cruised(put_ship(campaign, MID_ATLANTIC), 20).campaign) == 60


def test_nobody_starves_off_the_chart_or_with_the_switch_off(campaign):
    at_sea = put_ship(with_days(campaign, 2), MID_ATLANTIC)
    off = at_sea.with_rules(at_sea.rules.company.changed(count_provisions=False))
    for each in (at_sea.changed(chart=Chart()), off):
        after = cruised(each, 20)
        assert (after.stops, days_left(after.campaign)) == ([], 2)


def test_the_books_120_pieces_buy_sixty_hands_four_weeks(campaign):
    assert chest(victualling.buy_provisions(with_days(campaign, 0), 28)) == 2000 - 120


def test_provisions_beyond_the_casks_fill_slots_which_eating_frees(campaign):
    # A slot is 30 days for 80 berths, which is 40 for 60 hands.
    laden = victualling.buy_provisions(campaign, 121)
    assert laden.flagship.free_slots == 2
    assert cruised(put_ship(laden, MID_ATLANTIC), 1).campaign.flagship.free_slots == 3
    with pytest.raises(RuleError, match="room for 240 days"):
        victualling.buy_provisions(campaign, 241)


def test_a_voyage_stops_when_water_is_low_and_when_it_is_gone_and_then_they_suffer(campaign):
    campaign = put_ship(with_days(campaign, 10), MID_ATLANTIC)
    low = cruised(campaign, 30).campaign
    gone = cruised(low, 30).campaign
    assert [(each.date - campaign.date).days for each in (low, gone)] == [3, 10]
    dunn = who(campaign, "Dunn").id
    assert strain_left(cruised(gone, 3).campaign, dunn) == strain_left(gone, dunn) - 6
    thirst = {"thirst": False}
    assert [morale(cruised(gone, n, ticks=thirst).campaign) for n in (6, 7)] == [3, 2]


def test_a_shore_party_needs_a_coast_and_costs_a_day(campaign):
    campaign = with_days(campaign, 3).changed(at_sea=True)
    watered = enact(victualling.judge_foraging(campaign, rolled(1)))
    assert (days_left(watered), watered.chart.days_lost) == (10, 1)
    assert days_left(enact(victualling.judge_foraging(campaign, rolled(0)))) == 3
    for state, why in ((watered, "ashore today"), (put_ship(campaign, MID_ATLANTIC), "no coast")):
        with pytest.raises(RuleError, match=why):
            victualling.judge_foraging(state, rolled(1))


def test_a_reserve_buys_provisions_and_reopening_takes_them_back(campaign):
    campaign = sold(with_days(campaign, 10), reserve=120 * 8)
    proposals = division.propose_pay_day(campaign, prize_of(campaign))
    paid = carry_out(division.divide(campaign, "prize-1"), proposals)
    assert days_left(paid) == 10 + 28
    assert days_left(reopen(paid, "prize-1", Step.SHARES)) == 10
    assert victualling.cost_to_fill(campaign) == 70 * 60 // 14 * 8


def test_a_prize_yields_provisions_and_hands_and_forcing_them_is_a_deed(campaign):
    campaign = skip(add_prize(with_days(campaign, 10), hands=20), "prize-1", Step.BOARDING)
    prize = prize_of(campaign)
    spoils = (
        *victualling.propose_from_prize(campaign, prize),
        *recruits.propose_her_hands(campaign, prize),
    )
    after = carry_out(campaign, spoils)
    assert (provisions.rations(after), after.size) == (10 * 60 + 30 * 20, 60 + 4 + 4)
    assert "Forced 4 hands" in deeds_of(after, who(after, "Dunn"))[-1].text
    assert deeds_of(after, after.people[-1]) == []
    back = reopen(after, "prize-1", Step.BOARDING)
    assert (days_left(back), back.size) == (10, 60)


@pytest.fixture
def battered(campaign):
    for track, points in ((Location.HULL, 4), (Location.SAILS, 3), (Location.GUNS, 1)):
        campaign = damage_ship(campaign, "ship-1", track, points)
    return campaign


def repaired(campaign):
    return yard.order_repairs(campaign, "ship-1", yard.to_order(campaign, campaign.flagship))


def test_repairs_are_paid_at_once_and_mend_three_points_on_each_day_in_port(battered):
    ordered = repaired(battered)
    assert (chest(ordered), yard.days_in_the_yard(ordered)) == (2000 - 7 * 5 - 20, 3)

    def damage(days, living=Living.ABOARD):
        return sum(yard.damage_to(passing(ordered, days, living).campaign.flagship).values())

    assert [damage(1), damage(2), damage(3), damage(3, Living.AT_SEA)] == [5, 2, 0, 8]
    with pytest.raises(RuleError, match="nothing to mend"):
        repaired(ordered)


def test_our_carpenter_does_it_for_half_at_a_careenage(battered):
    careenage = next(port for port in waters(battered).ports if port.kind is PortKind.CAREENAGE)
    assert chest(repaired(put_ship(battered, careenage.at))) == 2000 - 27.5


def test_what_the_chest_lacks_comes_from_the_purses_or_is_refused(battered):
    dunn, cuffee = who(battered, "Dunn").id, who(battered, "Cuffee").id
    poor = battered.paid(CHEST, OUTSIDE, 1975 * 8, "Lost")
    with pytest.raises(RuleError, match="costs 55 pieces"):
        repaired(poor)
    after = repaired(poor.paid(OUTSIDE, dunn, 800, "Won").paid(OUTSIDE, cuffee, 400, "Won"))
    assert [after.balance(key) / 8 for key in (CHEST, dunn, cuffee)] == [0, 80, 40]


def test_a_ship_is_bought_at_her_worth_and_fenced_like_cargo(campaign):
    sloop = Ship.launch("new", "Gull", "Sloop")
    bought = yard.buy_ship(campaign, sloop, yard.worth(campaign, sloop))
    assert (chest(bought), len(bought.fleet)) == (1000, 2)
    after = yard.judge_sale(bought, "ship-1", rolled(2)).campaign
    assert (chest(after), after.flagship.name) == (1000 + 2000 * 0.45, "Gull")
    with pytest.raises(RuleError, match="only ship"):
        yard.judge_sale(after, after.flagship.id, 100)


@pytest.mark.parametrize(("place", "hands"), [("Nassau", 20), ("Havana", 10)])
def test_recruits_come_for_successes_and_in_a_haven_for_infamy(campaign, place, hands):
    campaign = in_port(set_infamy(campaign, who(campaign, "Salazar").id, 2), place)
    after = enact(recruits.judge_recruiting(campaign, rolled(2)))
    assert after.size == 60 + hands
    later = [after.changed(date=after.date + datetime.timedelta(n)) for n in (6, 7)]
    assert [bool(recruits.bar_to_recruiting(each)) for each in later] == [True, False]


def test_recruits_with_no_berth_are_not_ticked(campaign):
    assert enact(recruits.judge_recruiting(campaign, rolled(6))).size == 80


def test_quality_falls_when_a_third_are_new(campaign):
    campaign = campaign.changed(date=campaign.date + datetime.timedelta(1))
    assert quality_due(sign_on_group(campaign, 29, "Hand")) is None
    diluted = sign_on_group(campaign, 30, "Hand")
    assert quality_due(diluted)[0] is Quality.GREEN
    assert quality_due(judge_quality(diluted, Quality.SEASONED)) is None


@pytest.mark.parametrize(("taken", "fought", "rises"), [(5, 2, True), (4, 2, False), (5, 1, False)])
def test_quality_rises_after_five_prizes_of_which_two_were_fought(campaign, taken, fought, rises):
    for number in range(taken):
        campaign = hear_of_a_ship(campaign, random.Random(number))
        hits = [Hit(on_her=True, location=Location.HULL, points=1)] if number < fought else []
        prize = campaign.company.prizes[-1].changed(held_aboard=0, hits=hits)
        campaign = skip(with_prize(campaign, prize), prize.id, Step.BOARDING)
    due = quality_due(campaign)
    assert (due and due[0]) == (Quality.VETERAN if rises else None)


def test_provisions_go_with_the_ship_that_held_them(campaign):
    boat = Ship.launch("new", "Gull", "Ship’s boat")
    bought = yard.buy_ship(campaign, boat, 0, as_flagship=True)
    assert days_left(bought) == 80, "her casks come empty"
    assert days_left(yard.judge_sale(bought, "ship-1", 0).campaign) == 60 * boat.berths // 60
