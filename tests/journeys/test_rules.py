"""Looking a rule up, changing it, and taking the change to another campaign."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from quarterdeck_desktop.games.company.council.proceedings import record_a_breach
from quarterdeck_desktop.shell.pages import pages_of
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Chip, Explanation
from quarterdeck_desktop.widgets.layout import Card
from quarterdeck_rules.campaign import Campaign, Extras
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.shared.rulebook import find_topic
from tests.support.account_builders import crew_of
from tests.support.builders import company_of_60
from tests.support.gm import LEFT, settle
from tests.support.squad_builders import pair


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
    gm.go("Company")
    gm.find("More for the sick list").setFocus()
    gm.press("F1")
    assert gm.front.windowTitle() == "Illness"


def click_chip_beside(gm, words):
    table = gm.find("What is coming")
    row = next(n for n, each in enumerate(table.items) if words in each.text)
    table.scrollTo(chip := table.model().index(row, 3))
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(chip).center())
    settle()


def title_and_close(gm):
    title = gm.front.windowTitle()
    assert gm.front is not gm.window
    gm.click("Close")
    return title


def test_each_chip_in_a_table_leads_to_its_own_rule(sample):
    gm = sample
    gm.go("Table")
    click_chip_beside(gm, "Scurvy")
    assert title_and_close(gm) == "Illness"
    click_chip_beside(gm, "without a prize")
    assert title_and_close(gm) == "The Company and its Morale"


def test_a_consequence_leads_to_its_rule_and_f1_to_the_dialogs(sample):
    gm = sample
    gm.go("Council")
    record_a_breach(gm.window.frame.screen_shown, gm.window.frame.desk)
    settle()
    QTest.mouseClick(gm.visible(Chip)[0], LEFT)
    settle()
    assert title_and_close(gm) == "Articles and breaches"
    gm.click("Cancel")
    gm.press("Ctrl+D")
    gm.press("F1")
    gm.press("F1")
    assert title_and_close(gm) == "Checks and the dice"
    assert gm.front.windowTitle() == "Dice"


@pytest.mark.parametrize(
    ("topic", "title"),
    [
        ("company.fence", "The fence and the court"),
        ("", "Pardons"),
        ("squad.spells", "Pardons"),
    ],
)
def test_a_chip_with_no_topic_in_play_takes_the_nearest_around_it(sample, topic, title):
    gm, chip = sample, Chip(Source.BOOK, topic)
    inner = Card("", Card("", chip), topic="company.pardons")
    Dialog(gm.window, "A test", topic="company.trials").present(inner)
    QTest.mouseClick(chip, LEFT)
    settle()
    assert title_and_close(gm) == title


def test_f1_opens_the_rule_of_the_page_or_else_the_rules_screen(sample):
    gm = sample
    gm.go("Articles")
    gm.press("F1")
    assert title_and_close(gm) == "Articles and breaches"
    gm.go("Log")
    gm.press("F1")
    assert title_and_close(gm) == "The log and the recap"
    gm.go("Rules")
    gm.type("Search the rules", "xyzzy", then="")
    gm.press("F1")
    assert (gm.front, gm.window.frame.place) == (gm.window, "Rules")


def test_every_page_has_a_topic_that_is_in_play_with_it():
    for campaign in (company_of_60(), crew_of(), pair()):
        campaign = campaign.changed(extras=Extras(duels=True, miniatures=True))
        bare = [page.name for page in pages_of(campaign) if not find_topic(campaign, page.topic)]
        assert bare == ["Rules"]


def test_house_rules_go_to_another_campaign(sample, tmp_path):
    gm, file = sample, tmp_path / "ours.json"
    raise_the_opening_rate(gm)
    gm.menu("House rules", "Export")
    gm.give_file(file)
    ours = gm.campaign.rules
    gm.menu_bar("Campaign", "All campaigns")
    gm.open_small("A pirate company")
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
    gm.open_small("Freeport Squad")
    gm.go("Rules")
    gm.type("Search the rules", topic, then="")
    gm.click(f"Edit: The {topic}")
    assert gm.window.frame.place == place


def test_the_shortcuts_name_undo_without_what_it_would_undo(sample):
    gm = sample
    raise_the_opening_rate(gm)
    gm.menu_bar("Help", "Shortcuts")
    going, doing, *_ = ([line.label for line in each.lines] for each in gm.visible(Explanation))
    assert {"Find anything", "Table"} <= {*going}
    assert {"Undo", "Redo", "Save now"} <= {*doing}
