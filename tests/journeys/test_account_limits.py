"""On the Account at its limits, in the window: a mutiny, a warship, a crowded hold."""

from quarterdeck_rules.account.notoriety import HUNT
from tests.support.account_builders import type_dice


def set_figure(gm, button, name, value):
    gm.click(button)
    gm.type(name, value)
    gm.click(f"Set {name}")


def test_a_failed_drill_at_the_limit_of_thirst_ends_in_mutiny(gm):
    gm.open_small("On the Account")
    set_figure(gm, "Thirst 1 of 5", "Thirst", 5)
    gm.go("Ship")
    gm.click("Drill Navigation")
    type_dice(gm, 1, 9)
    assert "1 Leadership roll, or a mutiny" in gm.reads()
    gm.click("Accept")
    assert "If this roll fails, the crew mutinies." in gm.reads()
    gm.click("Cancel")
    gm.restart()
    gm.go("Table")
    gm.click("Hold the crew")
    type_dice(gm, 1, 9)
    assert "The mutineers share out all 2 Plunder" in gm.reads()
    gm.click("Accept")
    assert gm.can_click("Thirst 0 of 5")
    assert gm.can_click("Plunder 0")

    gm.click("Undo: Hold the crew")
    gm.click("Raise Thirst")
    type_dice(gm, 9, 1)
    gm.click("Accept")
    assert gm.can_click("Plunder 2")
    assert not gm.can_click("Hold the crew")


def test_a_dirty_sale_with_no_notoriety_leaves_a_warship_due(gm):
    gm.open_small("On the Account")
    set_figure(gm, "Notoriety 8", "Notoriety", 0)
    gm.go("Cash out")
    gm.type("Plunder to cash out", 1, then="Return")
    for face in "19":
        gm.press(face)
        gm.press("Return")
    gm.click("Take 10 Booty")
    gm.restart()
    gm.go("Table")
    (hunter,) = HUNT.hunters(gm.campaign)
    assert f"We are hunted by the {hunter.name}." in gm.reads()
    assert gm.can_click("See the navy")


def test_a_slot_with_people_in_it_is_not_empty(gm):
    gm.open_small("On the Account")
    gm.go("Crew")
    gm.click("Take people aboard")
    gm.type("How many", 20)
    gm.click("Take them aboard")
    gm.go("Ship")
    assert gm.find("People", index=1)
    assert not gm.can_click("Empty")


def test_only_player_characters_are_offered_for_a_ships_skill(gm):
    gm.open_small("On the Account")
    gm.go("Crew")
    gm.click("Add a character")
    gm.type("Name", "Old Tom")
    gm.click("Player character")
    gm.click("Sign on")
    gm.go("Ship")
    box = gm.find("Who supplies Gunnery")
    offered = " ".join(map(box.itemText, range(box.count())))
    assert "Judith Crane" in offered
    assert "Old Tom" not in offered
