"""The Company's screens: what they say, and that it fits a laptop."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QScrollArea, QTableView

from tests.journeys.test_prize import prepare


def fits(gm):
    outer = next(area for area in gm.visible(QScrollArea) if hasattr(area.widget(), "arrange"))
    return not (outer.verticalScrollBar().maximum() or outer.horizontalScrollBar().maximum())


def test_a_ship_that_strikes_to_a_rolled_summons_leaves_the_main_button_in_view(sample):
    prepare(sample)
    sample.click("Boarding")
    sample.dice.randint = lambda low, high: min(high, 4 if high == 12 else 3 if high == 6 else 2)
    sample.click("Roll")
    assert sample.can_click("Take the prize")
    assert fits(sample)


def test_ashore_fits_when_the_navy_may_sail(sample):
    sample.go("Company")
    for _ in range(2):
        sample.click("Raise Infamy")
    sample.go("Ashore")
    assert sample.can_click("Spend a Peril Point to send")
    assert fits(sample)


def test_the_number_who_join_is_asked_under_the_offer_of_a_place(sample):
    prepare(sample, held=12)
    sample.click("People aboard")
    sample.click("Offer each a place in the crew")
    names = ("Offer each a place in the crew", "How many choose to join", "Sell them")
    tops = [sample.find(name).mapToGlobal(QPoint()).y() for name in names]
    assert tops == sorted(tops)
    assert fits(sample)


def test_an_entry_on_the_table_opens_at_its_working_in_the_log(sample):
    sample.go("Log")
    sample.type("Search the log", "no such words")
    sample.go("Table")
    entry = sample.campaign.log[-3]
    sample.pick_row("Log", entry.text)
    assert (sample.window.frame.place, sample.find("Log", QTableView).current) == ("Log", entry)


def test_founding_warns_of_too_many_hands_and_goes_through(gm):
    gm.click("Found a company")
    assert "will not suit her" not in gm.reads()
    gm.type("Hands", 250)
    assert "That many hands will not suit her." in gm.reads()
    gm.click("Found the company")
    assert gm.campaign.size == 250
