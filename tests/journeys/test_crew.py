"""A roster that stays short, by clicks and keys."""

import pytest

from quarterdeck_rules.company.body.sick_bay import fighting_strength
from tests.support.routines import found_the_dagger


@pytest.fixture
def gm(gm):
    found_the_dagger(gm)
    gm.go("Company")
    return gm


def test_the_hurt_the_dead_and_the_sick_are_counts(gm):
    gm.pick_row("Roster", "53 hands")
    for fate in ("A hurt that heals", "A hurt that heals", "Dead"):
        gm.menu("Add an injury", fate)
    assert "2 hurt and 1 dead" in gm.reads()
    gm.menu("More for the sick list", "Someone falls ill")
    gm.choose("Who", "Some of the 52 hands")
    gm.type("How many", 53, then="Return")
    assert "53 cannot fall ill, of 52 hands." in gm.reads()
    gm.type("How many", 6, then="Return")
    gm.restart()
    assert (len(gm.campaign.crew), fighting_strength(gm.campaign)) == (8, 57)
    gm.go("Table")
    assert "6 people are ill." in gm.reads()
    gm.click("See the sick list")
    gm.menu("More for 2 hands, hurt", "Send them back to duty")
    assert fighting_strength(gm.campaign) == 59


def test_named_hands_go_back_one_at_a_time_or_together(gm):
    for number, name in enumerate(("Ned", "Bess", "Tom")):
        gm.pick_row("Roster", f"{53 - number} hands")
        gm.click("Name a hand")
        gm.type("Name", name)
    gm.click("Back to the group")
    assert "51 hands | Hand" in gm.reads()
    assert "Tom |" not in gm.reads()
    gm.click("Shorten the roster")
    gm.click("Bess")
    gm.click("Send them back")
    assert [p.title for p in gm.campaign.crew[7:]] == ["52 hands", "Bess"]
    gm.press("Ctrl+Z")
    assert len(gm.campaign.crew) == 10


def test_a_sentenced_character_stays_on_the_table(gm):
    gm.pick_row("Roster", "Dunn")
    gm.click("Player character")
    gm.go("Law")
    gm.pick_row("Names", "Dunn")
    gm.click("Stand trial")
    gm.result(1)
    gm.go("Table")
    assert "sentenced" in gm.reads()
    gm.click("Dunn")
    assert "Dunn (player) | Sentenced" in gm.reads()


def test_an_incapacitated_master_supplies_no_seamanship(gm):
    gm.pick_row("Roster", "Inês")
    for _ in range(12):
        gm.click("Lower Strain left")
    assert "Incapacitated" in gm.reads()
    gm.go("Ship")
    assert any("Inês is incapacitated: 2 (House)" in each.toolTip() for each in gm.visible())
