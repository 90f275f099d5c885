"""Days passing between prizes, by clicks and keys."""

import datetime

import pytest
from PySide6.QtWidgets import QCheckBox

from quarterdeck_rules.company.body.sick_bay import number_sick
from quarterdeck_rules.company.morale import morale
from tests.support.between_prizes import pass_time, vote
from tests.support.builders import purse, who
from tests.support.routines import found_the_dagger, prepare


@pytest.fixture
def gm(gm):
    found_the_dagger(gm)
    gm.go("Table")
    return gm


def set_date(gm, date):
    gm.click("9 March 1718")
    gm.type("Date", date, then="Return")


def test_four_months_at_sea_are_one_list_and_one_undo(gm):
    set_date(gm, "1 December 1717")
    gm.turn_to_rule("Provisions")
    gm.click("Provisions are counted")
    gm.go("Table")
    before, gm.clicks = gm.campaign, 0
    gm.click("Pass time")
    gm.click("At sea")
    gm.click("With weather, and sails to sight")
    gm.type("Until", "1 April 1718", then="")
    size, first = gm.front.size(), gm.visible(QCheckBox)[1]
    assert first.accessibleName().startswith("2 February to 16 March, 3 times")
    assert first.accessibleName().endswith("This would break the Company")
    assert not first.isChecked(), "0 needs a yes"
    assert "7 January to 1 April, 13 times: scurvy takes hold of 5 hands" in gm.reads()
    gm.click("List repeats one by one")
    dry = [tick for tick in gm.visible(QCheckBox) if "without a prize" in tick.accessibleName()]
    days = {tick.accessibleName().partition(":")[0]: tick for tick in dry}
    assert len(days) == 5
    assert {day for day, tick in days.items() if tick.isChecked()} == {"22 December", "12 January"}
    gm.click(days["12 January"].accessibleName())
    assert "1 March: a season at sea, the Dagger gains 1 Foul" in gm.reads()
    assert gm.front.size() == size
    assert gm.campaign is before
    gm.click("Pass 121 days")
    assert gm.clicks - 3 <= 3, "waiving one, and the weather, aside"

    after = gm.campaign
    assert (after.date, morale(after), after.size) == (datetime.date(1718, 4, 1), 2, 60)
    assert after.company.bottom_of("ship-1").foul == 1
    assert sum("Scurvy takes hold" in entry.text for entry in after.log) == 13, (
        "days 37 to 121, weekly"
    )
    assert (number_sick(after), after.people) == (5, before.people)
    assert "The Dagger has Foul 1." in gm.reads()
    gm.press("Ctrl+Z")
    assert gm.campaign is before
    gm.click("Redo: Pass 121 days")
    gm.restart()
    assert gm.campaign == after


def test_a_player_is_marooned_week_by_week(gm):
    gm.go("Company")
    gm.menu("More for the sick list", "Maroon someone")
    gm.choose("Whom it concerns", "Cuffee")
    vote(gm, 1)
    assert gm.campaign.size == 59
    pass_time(gm, 60, "In port, sleeping aboard")
    assert "Time stops on 16 March 1718. Cuffee’s player rolls for the marooning." in gm.reads()
    for left in (8, 4, 0):
        gm.click("Pass 7 days")
        gm.go("Table")
        gm.click("Roll for Cuffee")
        assert "No water: Severe: 4 Difficulty" in gm.reads()
        gm.result(0)
        assert (f"{left} of 12 Strain left" if left else "Incapacitated") in gm.reads()
        gm.go("Table")
        gm.click("Go on")
    gm.click("Pass 1 day")
    gm.go("Company")
    gm.click("Roll to survive")
    assert "Fortitude" in gm.reads()
    gm.result(0)
    gm.type("d10", 2, "Return")
    assert [injury.name for injury in who(gm.campaign, "Cuffee").injuries] == ["A flesh wound"]
    gm.menu("More for Cuffee", "A Peril Point brings a sail: a friend")
    assert gm.campaign.size == 60


def test_a_players_ague_with_care_and_bark_reaches_his_other_checks(gm):
    gm.go("Company")
    gm.menu("More for the sick list", "Someone falls ill")
    gm.choose("Who", "Cuffee")
    gm.choose("Illness", "Ague")
    gm.click("Put them on the list")
    gm.click("Bark")
    gm.click("Give care to Cuffee")
    gm.result(2)
    pass_time(gm, 5)
    gm.click("Pass 1 day")
    gm.click("Roll for Cuffee")
    assert "Pick up 2 Ability, 3 Boon and 2 Difficulty." in gm.reads()
    gm.result(0)
    assert "8 of 12 Strain left" in gm.reads()
    gm.click("Dice tray")
    gm.choose("Who rolls", "Cuffee")
    assert "Ague: 1 Bane" in gm.reads()


def test_careening(gm):
    gm.go("Ship")
    for button in ("Raise Foul", "Lower Hull", "Lower Hull", "Careen"):
        gm.click(button)
    gm.result(1)
    pass_time(gm, 9)
    assert "The Dagger is hove down until 14 March 1718, and cannot sail." in gm.reads()
    gm.click("In port, sleeping aboard")
    gm.click("Pass 9 days")
    assert (gm.campaign.company.bottom_of("ship-1").foul, gm.campaign.flagship.hull_damage) == (
        0,
        1,
    )


def test_a_spree_for_all_runs_into_tavern_credit(gm):
    prepare(gm, coin=640)
    gm.click("Shares")
    gm.click("Pay the shares")
    gm.go("Table")
    gm.clicks = 0
    for button in ("Pass time", "On a Spree", "Pass 7 days"):
        gm.click(button)
    # A hand has 10 and credit for 10: six days at 3. The captain's 20 and 10 last all week.
    assert (purse(gm.campaign, "53 hands"), purse(gm.campaign, "Salazar"), gm.clicks) == (
        -8 * 53,
        -1,
        3,
    )
    gm.go("Ledger")
    gm.menu("The tavern debt of Salazar", "The tavern calls it in")
    gm.go("Table")
    assert "The tavern calls in 1 piece from Salazar." in gm.reads()


def test_a_reminder_and_a_joiners_share_each_stop_the_clock(gm):
    prepare(gm, held=3)
    gm.click("People aboard")
    gm.click("Offer each a place in the crew")
    gm.type("How many choose to join", 1)
    gm.type("Their name", "Abena")
    gm.result(1)
    gm.go("Table")
    gm.click("Add a reminder")
    gm.type("Reminder", "Calloway’s ship is due")
    gm.type("Date", "12 March 1718", then="Return")
    assert "8 Apr 1718 | in 30 days | A vote on a share for Abena" in gm.reads()
    pass_time(gm, 40, "In port, sleeping aboard")
    for button in ("Pass 3 days", "Go on", "Pass 27 days"):
        gm.click(button)
    gm.go("Table")
    gm.click("Put it")
    vote(gm, 1)
    assert who(gm.campaign, "Abena").shares is None
