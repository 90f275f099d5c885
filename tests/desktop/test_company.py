import pytest

from quarterdeck_rules.company.books import arrears
from quarterdeck_rules.core.people import Standing
from tests.support.builders import purse, who


@pytest.fixture
def roster(sample):
    sample.go("Company")
    return sample


def test_a_hand_is_named_in_one_click_and_given_an_office(roster):
    roster.pick_row("Roster", "53 hands")
    roster.click("Name a hand")
    roster.type("Name", "Ned")
    roster.type("Office", "Sailmaker")
    assert "Ned | Sailmaker | 1¼" in roster.reads()
    assert "60 hands, 64¼ shares" in roster.reads()


def test_people_and_groups_sign_on_and_leave(roster):
    roster.click("Add a group")
    roster.type("How many", 4)
    roster.choose("Office", "Boy")
    roster.click("Sign on")
    roster.click("Sign someone on")
    roster.type("Name", "", then="Return")
    assert "A person needs a name." in roster.reads()
    roster.type("Name", "Анна", then="Return")
    assert "65 hands, 67 shares" in roster.reads()
    roster.choose("Standing", "Gone")
    assert (roster.campaign.size, who(roster.campaign, "Анна").standing) == (64, Standing.GONE)


def test_a_skill_of_the_gms_own_rolls_with_its_characteristic(roster):
    roster.click("Edit the sheet")
    roster.type("Other rating 1", "Grace")
    roster.type("Other rating 1: rank", 4)
    roster.choose("Other rating 1: kind", "A characteristic")
    roster.type("Other rating 2", "Dancing")
    roster.choose("Other rating 2: kind", "A skill of Grace")
    roster.click("Keep it")
    roster.click("Raise Dancing")
    roster.click("Dancing")
    assert "Grace 4, Dancing 2: 2 Mastery and 2 Ability" in roster.reads()


def test_a_bad_share_is_refused_and_the_field_goes_back(roster):
    roster.type("Shares", "lots")
    assert "Shares: “lots” is not a number" in roster.reads()
    assert roster.find("Shares").text() == ""
    roster.type("Shares", "2 1/2")
    assert "64½ shares" in roster.reads()


def test_a_purse_is_filled_from_the_chest_and_an_injury_paid_from_it(roster):
    roster.click("0 pieces")
    roster.choose("From", "The chest")
    roster.type("Pieces", 500, then="Return")
    assert "The chest cannot pay 500 pieces out of 412 pieces." in roster.reads()
    roster.type("Pieces", 12, then="Return")
    roster.menu("Add an injury", "Joint")
    roster.go("Ledger")
    roster.menu("Settle with Salazar", "Pay from the chest")
    assert (purse(roster.campaign, "Salazar"), arrears(roster.campaign)) == (412, 0)
