"""The check widget, by way of the dice tray."""

import pytest


@pytest.fixture
def tray(sample):
    sample.click("Dice tray")
    return sample


def logged(gm):
    gm.click("Write it in the log")
    entry = gm.campaign.log[-1]
    return [entry.text, *(f"{line.label}: {line.amount}" for line in entry.lines)]


def test_the_pool_its_reasons_and_its_odds(tray):
    tray.choose("Who rolls", "Any hand")
    for words in ("Pick up 2 Ability and 2 Difficulty.", "Charisma 2, Leadership 0: 2 Ability"):
        assert words in tray.reads()
    assert "44% to succeed" in tray.reads(), "891 in 2,048"


def test_a_roll_shows_each_face_and_can_be_overridden(tray):
    tray.dice.randint = lambda low, high: high
    tray.click("Roll")
    faces = (
        ["Mastery: Breakthrough"] * 2
        + ["Ability: Boon + Boon"]
        + ["Difficulty: Failure + Bane"] * 2
    )
    assert "\n".join(faces) in tray.reads()
    assert "Failure, Breakthrough" in tray.reads()
    tray.menu("Override", "Call it a success")
    assert logged(tray)[-1] == "Overridden by the GM: 1 Success, Breakthrough"


def test_dice_are_adjusted_with_a_reason(tray):
    tray.click("Adjust dice")
    tray.click("Raise Boon dice")
    tray.click("Raise upgrades to challenge")
    tray.type("Reason", "A Peril Point", then="Return")
    assert "2 Mastery, 1 Ability, 1 Boon, 1 Challenge and 1 Difficulty" in tray.reads()
    tray.result(2, boons=-3, then="")
    assert logged(tray) == [
        "Salazar: 2 Successes, 3 Banes.",
        "Charisma 3, Leadership 2: 2 Mastery and 1 Ability",
        "Average: 2 Difficulty",
        "A Peril Point: +1 Boon, 1 Difficulty upgrade",
        "Rolled at the table: 2 Successes, 3 Banes",
    ]


def test_changing_the_dice_sets_a_roll_aside(tray):
    tray.click("Roll")
    tray.choose("Difficulty", "Hard")
    tray.click("Write it in the log")
    assert "Roll the dice first" in tray.reads()


def test_the_whole_company_and_a_numbered_die(tray):
    tray.choose("What is rolled", "The whole Company")
    assert "Seasoned crew: 3 Mastery" in tray.reads()
    tray.dice.randint = lambda low, high: high
    tray.click("d20")
    assert "The d20 shows 20" in tray.reads()
