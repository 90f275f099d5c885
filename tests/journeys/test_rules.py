"""Looking a rule up, changing it, and taking the change to another campaign."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_rules.campaign import Campaign
from tests.support.gm import LEFT, settle


def raise_the_opening_rate(gm):
    gm.go("Rules")
    gm.type("Search the rules", "fence", then="")
    gm.click("Edit: Rates, in the hundred")
    gm.type("Opening rate", 70, then="Return")
    assert "The best rate cannot be under the opening rate." in gm.reads()
    gm.type("Opening rate", 30, then="Return")


def test_a_table_is_changed_played_undone_and_found_after_a_restart(sample):
    gm, log = sample, sample.campaign.log
    raise_the_opening_rate(gm)
    assert "The fence and the court | Yours" in gm.reads()
    assert "The fence opens at 30 in the hundred" in gm.reads()
    assert gm.campaign.log == log
    gm.restart()
    gm.go("Prizes")
    gm.result(2, then="")
    assert gm.can_click("Sell for 2,000")
    gm.turn_to_rule("The fence")
    gm.click("Reset: Rates, in the hundred")
    assert "Yours" not in gm.reads()
    gm.press("Ctrl+Z")
    assert gm.campaign.rules.company.fence.opening_rate == 30


def test_rows_are_added_to_an_open_table_and_taken_from_it(sample):
    gm = sample
    gm.turn_to_rule("Illness")
    gm.click("Edit: Fevers")
    gm.type("Name 1", "")
    gm.click("Add a row")
    gm.type("Name 4", "Calenture")
    gm.choose("Row 4", "Grave")
    gm.click("Keep this table")
    fevers = {"Ague": "Serious", "Yellow fever": "Grave", "Calenture": "Grave"}
    assert gm.campaign.rules.company.fevers == fevers


def test_a_label_leads_to_its_rule(sample):
    gm = sample
    gm.go("Prizes")
    check = next(w for w in gm.visible(Explanation) if "Pirate port" in w.accessibleDescription())
    check.repaint()
    # Along the last line, until the pointer is on its label.
    for x in range(0, check.width(), 20):
        if gm.front is gm.window:
            QTest.mouseClick(check, LEFT, pos=QPoint(x, check.height() - 8))
            settle()
    assert gm.front.windowTitle() == "The fence and the court"
    gm.click("Open in Rules")
    assert gm.can_click("Edit: Rates, in the hundred")
    gm.go("Sick list")
    gm.press("F1")
    assert gm.front.windowTitle() == "Illness"


def test_house_rules_go_to_another_campaign(sample, tmp_path):
    gm, file = sample, tmp_path / "ours.json"
    raise_the_opening_rate(gm)
    gm.menu("House rules", "Export")
    gm.give_file(file)
    ours = gm.campaign.rules
    gm.menu_bar("Campaign", "All campaigns")
    gm.click("Open the sample of A pirate company")
    gm.go("Rules")
    gm.menu("House rules", "Import")
    gm.give_file(gm.window.frame.autosave.path)
    assert "It is not a file of house rules." in gm.reads()
    gm.menu("House rules", "Import")
    gm.give_file(file)
    assert "•  Rates, in the hundred" in gm.reads()
    gm.click("Change them")
    assert gm.campaign.rules == ours


def test_checks_are_still_rolled_with_every_skill_taken_away(sample):
    gm, rules = sample, sample.campaign.rules.company
    bare = rules.changed(skills=dict.fromkeys(rules.skills, ()))
    gm.window.frame.store.apply("Arrange", Campaign.with_rules, bare)
    gm.press("Ctrl+D")
    assert gm.front is not gm.window
    assert gm.can_click("Roll")


@pytest.mark.parametrize(("topic", "place"), [("shop", "Port"), ("bestiary", "Bestiary")])
def test_a_table_with_a_screen_of_its_own_leads_there(gm, topic, place):
    gm.click("Open the sample of Freeport Squad")
    gm.go("Rules")
    gm.type("Search the rules", topic, then="")
    gm.click(f"Edit: The {topic}")
    assert gm.window.frame.place == place
