"""The Company's screens: what they say, and that it fits a laptop."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QScrollArea, QTableView

from quarterdeck_rules.core.words import long_date
from tests.support.routines import a_warship_attacks, prepare


def fits(gm):
    outer = next(area for area in gm.visible(QScrollArea) if hasattr(area.widget(), "arrange"))
    return not (outer.verticalScrollBar().maximum() or outer.horizontalScrollBar().maximum())


def test_a_ship_that_strikes_to_a_rolled_summons_leaves_the_main_button_in_view(sample):
    prepare(sample)
    sample.click("Boarding")
    sample.dice.randint = lambda low, high: min(high, 4 if high == 12 else 3 if high == 6 else 2)
    sample.click("Hail her")
    assert sample.can_click("Take the prize")
    assert fits(sample)


def test_the_navy_fits_beside_the_chart(sample):
    sample.go("Chart")
    for button in ("The navy", "Send a warship", "Send her", "Add a Base", "Make it a Base"):
        sample.click(button)
    assert fits(sample)


def test_the_number_who_join_is_asked_under_the_offer_of_a_place(sample):
    prepare(sample, held=12)
    sample.click("People aboard")
    sample.click("Offer each a place in the crew")
    names = ("Offer each a place in the crew", "How many choose to join", "Sell them")
    tops = [sample.find(name).mapToGlobal(QPoint()).y() for name in names]
    assert tops == sorted(tops)
    assert fits(sample)


def test_the_vote_on_people_aboard_says_how_crowded_she_would_be(sample):
    prepare(sample, held=36)
    sample.click("People aboard")
    sample.click("Offer each a place in the crew")
    over = sample.campaign.size + 36 - sample.campaign.flagship.berths
    assert f"36 people come aboard. The Dagger will be overcrowded by {over}." in sample.reads()
    sample.result(1)
    assert "from 0 to 36" in sample.reads()
    sample.click("Hand the ship back with them aboard")
    assert "come aboard" not in sample.reads()


def test_an_entry_on_the_table_opens_at_its_working_in_the_log(sample):
    sample.go("Log")
    sample.type("Search the log", "no such words")
    sample.go("Table")
    entry = sample.campaign.log[-3]
    sample.pick_row("Log", entry.text)
    assert (sample.window.frame.place, sample.find("Log", QTableView).current) == ("Log", entry)


def test_a_ship_is_not_given_a_second_the(gm):
    gm.click("Found a company")
    gm.type("Ship’s name", "The Herring")
    gm.click("Found the company")
    prepare(gm, name="the Thetis")
    a_warship_attacks(gm, "The Rose", "A sixth rate")
    ships = (gm.campaign.flagship, *gm.campaign.company.prizes)
    assert [ship.name for ship in ships] == ["Herring", "Thetis", "Rose"]


def test_founding_warns_of_too_many_hands_and_goes_through(gm):
    gm.click("Found a company")
    assert "will not suit her" not in gm.reads()
    gm.type("Hands", 250)
    assert "That many hands will not suit her." in gm.reads()
    gm.click("Found the company")
    assert gm.campaign.size == 250


def test_a_date_with_no_days_after_it_is_refused(sample):
    before = sample.campaign
    sample.click(long_date(before.date))
    sample.type("Date", "31 December 9999", then="Return")
    assert "the calendar goes no further than the year 9000." in sample.reads()
    assert sample.campaign is before
    sample.type("Date", "31 December 9000", then="Return")
    assert "Jan 9001" in sample.reads()


def test_the_vote_on_people_held_fits_with_adjusted_dice(sample):
    prepare(sample, held=12)
    for button in (
        "People aboard",
        "Sell them",
        "Adjust dice",
        "Raise Boon dice",
        "Use these dice",
    ):
        sample.click(button)
    sample.result(1, then="")
    assert "on selling people, is broken" in sample.reads()
    assert fits(sample)


def test_a_roll_for_an_easy_motion_does_not_carry_a_harder_one(sample):
    prepare(sample, held=12)
    for button in ("People aboard", "Set them ashore, with food and water", "Roll"):
        sample.click(button)
    sample.click("Hand the ship back with them aboard")
    assert not sample.can_click("Roll the dice"), "the same dice, so the roll stands"
    sample.click("Sell them")
    assert sample.can_click("Roll the dice")


def test_pay_day_fits_with_many_named_hands(sample):
    sample.go("Company")
    for _ in range(10):
        sample.click("Sign someone on")
        sample.click("Sign on")
    prepare(sample, coin=5000)
    sample.click("Shares")
    assert fits(sample)
