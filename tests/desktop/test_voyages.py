"""The panel beside the chart, and a port's business, in the real window."""

import shutil

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit

from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.company.tables import Quality
from quarterdeck_rules.company.voyage.provisions import days_left, set_days
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.shared.roster import sign_on_group
from quarterdeck_rules.shared.voyage.course import lay_course
from quarterdeck_rules.shared.voyage.position import put_ship, with_chart
from tests.saves import FORMAT_1
from tests.support.charting import click_port, wait_for_the_course
from tests.support.routines import prepare
from tests.support.voyages import MID_ATLANTIC, WINDWARD_PASSAGE, in_port
from tests.support.voyaging import keep_on, open_the_chart, press_on, sail_to


def arrange(gm, rule, *arguments, **options):
    gm.window.frame.store.apply("Arrange", rule, *arguments, **options)
    gm.settle()


def follow(gm):
    gm.menu("Show", "The party")
    gm.click("Follow")


def line(gm, beginning):
    return next(each for each in gm.reads().split("\n") if each.startswith(beginning))


def chest(gm):
    return gm.campaign.balance(CHEST) / 8


@pytest.fixture
def nassau(sample):
    """On the Chart, with 3,000 pieces in the chest."""
    arrange(sample, lambda c: c.paid(OUTSIDE, CHEST, 3000 * 8 - c.balance(CHEST), "Stock"))
    open_the_chart(sample)
    return sample


def test_a_port_is_reached_in_four_clicks_and_one_undo_step(sample):
    gm, sample.clicks = sample, 0
    open_the_chart(gm, luck=3)
    sail_to(gm, "Havana")
    assert QApplication.focusWidget().accessibleName() == "Set sail"
    before = gm.campaign
    arrives = line(gm, "Arrives").removeprefix("Arrives ")
    assert "Havana is a naval station. Infamy 2." in gm.reads()
    gm.click("Set sail")
    assert (gm.clicks, gm.can_click("Havana · in port")) == (4, True)
    assert gm.can_click(f"{arrives} 1718")
    assert "Selling here: Hard check" in gm.reads()
    gm.click("Undo: Set sail")
    assert gm.campaign == before


def test_a_fence_that_was_open_takes_the_new_ports_difficulty(sample):
    sample.go("Prizes")
    assert "Pirate port: Average" in sample.reads()
    sample.go("Table")
    arrange(sample, in_port, "Havana")
    sample.go("Prizes")
    assert "Any other port: Hard" in sample.reads()


def test_typed_days_bring_what_falls_due_and_an_untick_waives_it(nassau):
    gm, before = nassau, nassau.campaign
    click_port(gm, "Havana")
    wait_for_the_course(gm)
    gm.click("Set the days myself")
    gm.type("Days", 22, then="Return")
    gm.click("Stop for me if a sail is sighted")
    for weather in {each for each in gm.reads().split("\n") if "a gale" in each or "calm" in each}:
        if gm.can_click(weather):
            gm.click(weather)
    gm.click("4 April: three weeks without a prize, Morale −1")
    gm.click("Set sail")
    assert ((gm.campaign.date - before.date).days, gm.campaign.place) == (22, "Havana")
    assert morale(gm.campaign) == morale(before)
    assert days_left(gm.campaign) == days_left(before) - 22


def test_a_lost_vote_rubs_out_the_course(nassau):
    sail_to(nassau, "Havana")
    nassau.click("Vote")
    nassau.result(0)
    assert not nassau.campaign.chart.course.points


def test_a_gale_is_rolled_before_the_players_and_bars_the_way_until_then(nassau):
    gm = nassau
    follow(gm)
    arrange(gm, lambda c: with_chart(put_ship(c, WINDWARD_PASSAGE), gale=True))
    assert not gm.can_click("Cruise")
    gm.go("Table")
    gm.click("Ride it out")
    sails = gm.campaign.flagship.sails_damage
    gm.click("Ride it out")
    assert "A gale" in gm.players_see
    assert any("A success rides it out" in words for words in gm.players_see)
    gm.type("Sails lost", 3)
    gm.result(0)
    assert (gm.campaign.flagship.sails_damage, gm.campaign.chart.days_lost) == (sails + 3, 2)
    assert gm.can_click("Cruise")


def test_provisions_are_bought_with_the_prices_on_the_tv(nassau):
    gm = nassau
    arrange(gm, set_days, 0)
    follow(gm)
    gm.click("Buy provisions")
    assert "Prices at Nassau" in gm.players_see
    gm.type("Days", 9999, then="Return")
    assert gm.front is not gm.window
    gm.type("Days", 28, then="Return")
    assert (chest(gm), gm.can_click("Provisions 28 days")) == (3000 - 2 * gm.campaign.size, True)


def test_a_prize_gives_up_her_stores_and_some_of_her_hands(sample):
    gm = sample
    arrange(gm, set_days, 10)
    prepare(gm, "Marigold", hands=20)
    gm.click("Boarding")
    gm.result(3)
    gm.click("Sign on 4 volunteers")
    gm.click("Force 4 more, which a court will hear of")
    gm.click("Take the prize")
    assert (gm.campaign.size, days_left(gm.campaign)) == (68, (10 * 60 + 30 * 20) // 68)


def test_a_party_is_landed_for_water_from_the_top_bar(nassau):
    arrange(nassau, lambda c: set_days(c, 3).changed(at_sea=True))
    nassau.click("Provisions 3 days")
    nassau.click("Land for water")
    nassau.result(1)
    assert nassau.can_click("Provisions 10 days")


def test_provisions_can_be_switched_off(nassau):
    nassau.turn_to_rule("Provisions")
    nassau.click("Provisions are counted")
    nassau.go("Chart")
    assert "Provisions" not in nassau.reads()


def test_a_reserve_offers_to_fill_the_casks(sample):
    full = days_left(sample.campaign)
    arrange(sample, set_days, 10)
    sample.go("Prizes")
    sample.result(2)
    sample.click(next(each for each in sample.reads().split("\n") if "to fill up" in each))
    sample.click("Pay the shares")
    assert days_left(sample.campaign) == full


def test_a_ship_is_bought_and_the_old_one_sold(nassau):
    gm, old = nassau, nassau.campaign.flagship.name
    gm.click("Buy a ship")
    gm.type("Ship’s name", "Gull")
    gm.click("The Company moves into her")
    gm.click("Buy her")
    assert (gm.campaign.flagship.name, chest(gm)) == ("Gull", 2000)
    gm.go("Prizes")
    gm.result(2)
    gm.go("Chart")
    gm.click("Sell a ship")
    gm.choose("Ship", f"The {old}")
    gm.type("Price", 700)
    gm.click("Accept")
    assert ([ship.name for ship in gm.campaign.fleet], chest(gm)) == (["Gull"], 2700)


def test_the_table_proposes_a_change_of_quality(sample):
    arrange(sample, sign_on_group, 40, "Hand")
    sample.click("Judge their Quality")
    sample.click("Make them Green")
    assert sample.campaign.company.quality is Quality.GREEN
    assert not sample.can_click("Judge their Quality")


def test_word_of_a_ship_leads_to_her(nassau):
    gm = nassau
    gm.go("Table")
    gm.click("New prize")
    gm.result(1, then="")
    assert "To be met: Florida Straits" in gm.reads()
    gm.click("Accept the result")
    her = gm.campaign.company.prizes[-1]
    gm.go("Chart")
    sail_to(gm, f"Florida Straits: the {her.name}")
    gm.click("Stop for me if a sail is sighted")
    keep_on(gm, lambda: gm.can_click("Give chase"))
    assert f"A sail: the {her.name}" in gm.reads()


def test_on_the_account_rides_out_a_gale_and_sights_a_sail(gm):
    gm.open_small("On the Account")
    arrange(gm, lambda c: with_chart(put_ship(c, WINDWARD_PASSAGE), gale=True))
    open_the_chart(gm)
    gm.click("Ride it out")
    gm.type("Black", 9)
    gm.type("Red", 2, then="Return")
    gm.type("Days to cruise", 60)
    press_on(gm)
    assert gm.can_click("Give chase")
    gm.press("Ctrl+Return")
    assert f"Black {gm.campaign.account.prizes[-1].roll.black}" in gm.reads()
    assert len(gm.campaign.account.prizes) == 2


def test_freeport_squad_is_put_in_a_port_and_sails(gm):
    gm.open_small("Freeport Squad")
    open_the_chart(gm)
    gm.choose("Put her in a port", "Tortuga")
    sail_to(gm, "Port Royal")
    assert not gm.can_click("Vote")
    gm.click("Set sail")
    assert gm.can_click("Port Royal · in port")


@pytest.mark.parametrize(("save", "asked"), [("rich-company", False), ("company", True)])
def test_an_old_campaign_is_put_in_its_port_or_asked_and_starts_full(gm, tmp_path, save, asked):
    shutil.copy(FORMAT_1 / f"{save}.json", path := tmp_path / "old.json")
    gm.restart(path)
    assert gm.can_click("Place the ship") is asked
    if asked:
        gm.click("Place the ship")
        gm.choose("Put her in a port", "Nassau")
    campaign = gm.campaign
    assert days_left(campaign) >= 60 * campaign.flagship.berths // (campaign.size + 10)
    gm.go("Table")
    gm.click("Pass time")
    assert "Place" not in [field.accessibleName() for field in gm.visible(QLineEdit)]


def test_a_sea_keeps_its_small_letter_in_mid_sentence(nassau):
    arrange(nassau, lay_course, [MID_ATLANTIC])
    wait_for_the_course(nassau)
    assert "Nassau to the North Atlantic" in nassau.reads()
