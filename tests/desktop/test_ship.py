import pytest

from quarterdeck_rules.company.books import arrears


@pytest.fixture
def sheet(sample):
    sample.go("Ship")
    return sample


def drawing(gm):
    return gm.find("Drawing of the ship").grab().toImage()


@pytest.mark.parametrize(("track", "left"), [("Hull", 10), ("Sails", 9), ("Guns", 13)])
def test_damage_shows_in_the_drawing_and_undoes(sheet, track, left):
    before = drawing(sheet)
    for _ in range(7):
        sheet.click(f"Lower {track}")
    assert f"{left} / 20" in sheet.reads()
    assert drawing(sheet) != before
    for _ in range(7):
        sheet.press("Ctrl+Z")
    assert drawing(sheet) == before


def test_a_hit_on_the_crew_is_a_ticked_list_of_people(sheet):
    sheet.dice.randint = lambda low, high: min(3, high)
    sheet.click("Take a hit")
    sheet.type("Hit location, d10", 9)
    assert "limb, owed 800 pieces" in sheet.reads()
    sheet.click("Apply the hit")
    assert arrears(sheet.campaign) == 800 * 8


def test_a_hit_on_the_cargo_spoils_a_slot(sheet):
    sheet.click("Take a hit")
    sheet.type("Hit location, d10", 10, then="Return")
    assert len(sheet.campaign.flagship.hold) == 2


def test_refitting_trades_slots_and_says_when_there_are_none(sheet):
    sheet.click("Raise guns mounted")
    assert "Can sail, but 8 hands short of fighting" in sheet.reads()
    sheet.click("Raise berths")
    assert "There is no free slot in her hold" in sheet.reads()
    sheet.menu("Rum", "Unload it")
    sheet.click("Raise berths")
    ship = sheet.campaign.flagship
    assert (ship.guns, ship.berths, ship.slots) == (24, 90, 2)


def test_naval_stores_and_a_new_supplier_change_the_skills(sheet):
    sheet.click("Empty")
    sheet.click("Stow it")
    sheet.choose("Who supplies Awareness", "Okoro")
    assert "Okoro already supplies" in sheet.reads()
    sheet.choose("Who supplies Awareness", "Marsh")
    sheet.click("Show players")
    seen = sheet.players_see
    assert [seen[seen.index(skill) - 1] for skill in ("Awareness", "Naval Stores")] == ["0", "4"]


def test_a_second_ship_is_added_manned_and_given_up(sheet):
    sheet.menu("Ships", "Add a ship")
    sheet.type("Ship’s name", "Kestrel")
    sheet.choose("Type", "Dhow")
    sheet.click("Add her")
    assert "The Kestrel dhow · Scale ½" in sheet.reads()
    sheet.type("Prize crew", 15)
    assert "Fit to fight" in sheet.reads()
    sheet.menu("Ships", "Give her up")
    sheet.click("Give her up")
    assert "The Dagger brig" in sheet.reads()
    assert "60 sailors" in sheet.reads()
