"""A galley against a spiked junk with a mine and a fire raft, under a battery, to a capture."""

from tests.support.sea_fights import switch_on, unit

HITS = "Hits, by the rulebook"


def muster(gm):
    gm.click("Set out a fight")
    gm.type("The fight’s name", "The Pearl River")
    gm.type("The first force", "The corsairs")
    gm.type("The second force", "The river guard")
    gm.choose("Wind from the", "north-east")
    gm.type("Current, in hexes", 1)
    gm.click("Set it out")
    assert not gm.can_click("End turn")

    gm.click("Add a unit to the corsairs")
    gm.choose("Template", "Corsair galley")
    gm.type("Name", "Falcon")
    gm.type("Fighting Points", 8)
    gm.click("Add the unit")

    gm.click("Add a unit to the river guard")
    gm.choose("Template", "Kiangsu")
    gm.type("Name", "White Heron")
    gm.type("Mines", 2)
    gm.click("Spikes against boarders")
    gm.click("Stink bombs or grenades")
    gm.click("Add the unit")

    gm.click("Add a unit to the river guard")
    gm.choose("Template", "Stone fort")
    gm.click("Add the unit")


def test_a_galley_takes_a_spiked_junk_under_a_shore_battery(sample):
    gm = sample
    switch_on(gm)
    assert "You need the Pieces of Eight rulebook" in gm.reads()
    muster(gm)
    gm.click("Show players")
    assert {"Turn 1", "Falcon", "Hull 9", "Wind from the north-east"} <= set(gm.players_see)

    # The first turn: a mine and a raft go into the water, and the guns open.
    gm.click("Launch a mine from White Heron")
    gm.type("Secret fuse, in turns", 2, then="Return")
    gm.click("Launch a fire raft from White Heron")
    gm.click("Launch the raft")
    gm.click("Row Falcon")
    gm.type("An extra hex", 4, then="Return")
    assert "Rows 3 hexes" in gm.reads()
    gm.click("Fire the bow guns of Falcon")
    gm.choose("Target", "Stone fort")
    gm.type(HITS, 3)
    assert "Armour: −1\nDamage rolls to make: 2" in gm.reads()
    gm.type("Guns lost", 2, then="Return")
    assert unit(gm, "Stone fort").guns == 6
    assert not gm.can_click("Fire the bow guns of Falcon")
    gm.click("Fire the guns of Stone fort")
    gm.choose("Rake", "Through the bow")
    gm.type(HITS, 2)
    assert "a modifier of +1" in gm.reads()
    gm.type("Gambles on her hull", 2)
    gm.type("Gamble 1", 5)
    gm.type("Gamble 2", 5, then="Return")
    assert unit(gm, "Falcon").oar_teams == 2
    gm.click("End turn")
    assert "Move Mine 1: 1 hex south-west" in gm.reads()
    gm.choose("Mine 1 drifts on to", "Falcon")
    gm.type("Mine 1: contact", 3)
    gm.click("End turn 1")
    assert "Snagged by Mine 1" in gm.players_see
    assert "fuse" not in " ".join(gm.players_see).lower()

    before = gm.campaign
    gm.restart()
    assert gm.campaign == before
    gm.go("Miniatures")

    # The second: she rows on at half strength, into the raft, and the mine goes off.
    gm.click("Row Falcon")
    gm.type("An extra hex", 2, then="Return")
    assert "Rows 1 hex" in gm.reads()
    gm.menu("More for Fire raft 1", "It meets a ship")
    gm.type("Fire raft 1: contact", 5, then="Return")
    gm.type("Fire raft 1: fire", 3, then="Return")
    assert "On fire" in gm.reads()
    gm.click("End turn")
    gm.type("Mine 1: freeing", 4)
    gm.type("Mine 1: fuse", 2)
    gm.type("Mine 1: damage", 4)
    gm.click("End turn 2")
    assert unit(gm, "Falcon").hull == 5
    gm.press("Ctrl+Z")
    assert (unit(gm, "Falcon").hull, gm.campaign.miniatures.fight.turn) == (9, 2)
    gm.press("Ctrl+Shift+Z")

    # The third: over the spikes, through the stink bombs, and she is taken.
    gm.menu("More for Falcon", "A fire is put out")
    gm.click("Board with Falcon")
    gm.type("Spikes", 6)
    gm.type("Defender’s stink bombs", 4, then="Return")
    assert unit(gm, "Falcon").hull == 4
    assert "Falcon fights at: 6" in gm.reads()  # 8, +1 as corsairs, −2 for spikes, −1 for bombs
    gm.click("Fight a round")
    gm.type("Lost by Falcon", 1)
    gm.type("Lost by White Heron", 5, then="Return")
    assert "Falcon fights at: 8" in gm.reads()
    gm.menu("Outcome", "White Heron is captured")
    gm.type("Prize crew, in Fighting Points", 2)
    assert "rounded down: 3" in gm.reads()  # 4 guns and 9 Fighting Points
    gm.click("2 teams of them are enslaved at the oars of Falcon")
    gm.click("Make the capture")
    falcon = unit(gm, "Falcon")
    assert (falcon.fighting_points, falcon.oar_teams, falcon.prisoners) == (5, 4, 1)
    gm.click("End turn")
    gm.press("Return")
    assert "Adrift this turn" in gm.reads()

    gm.menu("Fight", "End the fight")
    gm.click("End the fight")
    assert "No fight is under way" in gm.reads()
    gm.go("Log")
    assert "over 3 turns. Taken by the corsairs: White Heron." in gm.reads()
