"""The Company's game by keyboard alone."""

from PySide6.QtWidgets import QApplication

from tests.support.routines import prepare


def tab_stops(gm):
    """Once round the window in front, from wherever the keyboard is."""
    stops = []
    while True:
        gm.press("Tab")
        if (stop := QApplication.focusWidget()) in stops:
            return " > ".join(each.accessibleName() for each in stops)
        stops.append(stop)


def test_tab_reaches_every_part_of_a_check(sample):
    check = (
        "Who rolls > Skill > Difficulty > Spend a Fortune Point > Spend a Peril Point > "
        "Adjust dice > Roll > Successes > Boons > Banes > Override"
    )
    sample.click("Vote")
    assert check in tab_stops(sample)
    sample.press("Esc")
    sample.click("Carry on")
    sample.click("Fence")
    assert check in tab_stops(sample)


def test_tab_reaches_what_comes_before_a_steps_main_button(sample):
    prepare(sample)
    sample.click("Boarding")
    sample.result(1)
    assert QApplication.focusWidget().accessibleName() == "Take the prize"
    assert "Quarter is given > Morale +1" in tab_stops(sample)
    sample.click("Take the prize")
    sample.click("Boarding")
    assert "Reopen this step > On to" in tab_stops(sample)


def test_rows_added_later_come_where_they_stand(sample):
    sample.click("Pass time")
    sample.click("At sea")
    sample.click("With weather, and sails to sight")
    sample.type("Days", 21, then="")
    assert "without a prize, Morale −1 > List repeats one by one > Cancel" in tab_stops(sample)
    sample.press("Esc")
    sample.go("Company")
    assert "Add an injury > Charisma > Lower Charisma" in tab_stops(sample)


def test_enter_rolls_a_vote_and_only_a_second_enter_accepts_it(sample):
    before = sample.campaign
    sample.click("Vote")
    sample.type("Successes", "", then="Return")
    assert sample.campaign is before
    assert sample.can_click("Accept")
    sample.press("Return")
    assert len(sample.campaign.company.politics.votes) == len(before.company.politics.votes) + 1


def test_showing_the_players_leaves_the_keyboard_in_the_check(sample):
    sample.click("Carry on")
    sample.click("Show players")
    assert QApplication.focusWidget().accessibleName() == "Successes"
