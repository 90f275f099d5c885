"""An evening of Freeport Squad, by clicks and keys."""

from quarterdeck_rules.squad.stuff import Kind


def make_abu(gm):
    gm.click("Gather a party")
    gm.click("Begin")
    gm.click("Make a character")
    gm.type("Name", "Abu Singh")
    gm.type("Age", 27)
    gm.type("Concept", "Loyal first mate")
    gm.type("The d6: name", "Throwing knives")
    gm.click("Join the party")


def throw(gm, faces):
    for die, face in faces.items():
        gm.type(die, face, then="")


def test_abu_takes_a_ship_and_spends_the_gold(gm):
    make_abu(gm)
    abu = gm.campaign.squad.characters[0]
    assert (abu.warrior, abu.pirate, abu.wizard, abu.hp) == (12, 8, 4, 15)
    assert [(s.name, s.kind, s.die) for s in abu.stuff] == [
        ("Cutlass", Kind.MELEE, 10),
        ("Throwing knives", Kind.RANGED, 6),
    ]

    gm.click("Roll Pirate")
    gm.click("Concept")
    assert "70% to succeed (7 in 10)" in gm.reads()
    gm.type("Pirate", 10, then="Return")
    assert gm.campaign.log[-1].text == "Abu Singh succeeds at a Pirate roll."

    gm.click("Add stuff")
    gm.choose("Stuff: kind", "Ship")
    gm.type("Stuff: name", "Gull")
    gm.choose("Stuff: the ship’s dice", "Speed d8, Agility d4")
    gm.click("Add it")
    assert "3 of 4 slots" in gm.reads()

    gm.go("Sea battle")
    gm.click("Start a sea battle")
    gm.type("Ship’s name", "Shark")
    gm.choose("Their captain: trick 1", "Salty Dog")
    gm.choose("Their crew", "Orc or soldier")
    gm.type("Their crew: how many", 2)
    gm.click("Begin the battle")
    gm.click("Show players")
    assert "Agility: 38%" in gm.reads(), "a d4 beats a d4 in 6 falls of 16"
    throw(gm, {"The Gull": 7, "The Shark": 2})
    gm.click("Fire")
    gm.type("Guns", 5, then="Return")
    throw(gm, {"The Gull": 3, "The Shark": 1})
    gm.click("Salty Dog: Pirate chief throws Agility again")
    throw(gm, {"Salty Dog": 6})
    gm.click("Fire")
    gm.type("Guns", 4, then="Return")
    assert "11 / 15" in gm.players_see
    assert "10 / 15" not in gm.players_see

    before = gm.campaign
    gm.restart()
    assert gm.campaign == before
    gm.click("Carry on")
    throw(gm, {"The Gull": 8, "The Shark": 3})
    gm.click("Hold fire")
    gm.click("Accept")
    assert [ship.hp for ship in gm.campaign.squad.ships] == [11, 10]

    gm.click("Board her")
    throw(gm, {"Abu Singh": 9, "Pirate chief": 9, "Soldier 1 and 1 more": 2})
    gm.click("Accept")
    gm.click("Show players")
    assert "Abu Singh’s turn" in gm.reads()
    gm.type("To hit", 6, then="Return")
    gm.type("Damage", 10, then="Return")
    gm.click("Pistol")
    gm.type("To hit", 7, then="Return")
    throw(gm, {"To hit": "4 4", "Damage": "3, 3"})
    gm.click("Accept")
    assert {"Round 2", "Abu Singh to act", "9 / 15", "Pirate chief"} <= set(gm.players_see)

    before = gm.campaign
    gm.restart()
    assert gm.campaign == before
    gm.click("Carry on")
    for victim in ("Pirate chief", "Soldier 1", "Soldier 2"):
        while "Abu Singh’s turn" not in gm.reads():
            gm.click("Next turn")
        gm.click(f"Target {victim}")
        throw(gm, {"To hit": 12, "Damage": 6})
        gm.click("Accept")
    gm.click("Take the spoils")
    gm.type("Gold", 0)
    gm.choose("The ship", "Leave her")
    gm.click("Take the spoils")

    gm.go("Port")
    gm.click("Treasure")
    gm.type("Gold", 175)
    gm.click("Share it out")
    assert not gm.can_click("Buy Pirate d8 to d10")
    gm.click("End the adventure")
    gm.click("Buy Pirate d8 to d10")
    gm.click("Buy Hit points 15 to 16")
    gm.pick_row("Shop", "Soft-soled boots")
    gm.click("Buy for 50")
    gm.click("Buy for 50")
    assert "That costs 50 gold, and Abu Singh has 5." in gm.reads()
    gm.press("Ctrl+Z")
    assert gm.campaign.balance(abu.id) == 55
    gm.click("Redo: Buy Soft-soled boots")

    gm.restart()
    abu = gm.campaign.squad.characters[0]
    assert (abu.pirate, abu.hp, abu.most_hp, gm.campaign.balance(abu.id)) == (10, 16, 16, 5)
    assert [gear.name for gear in abu.gear] == ["Soft-soled boots"]
    gm.go("Ledger")
    assert "Abu Singh | The world | Pirate d8 to d10 | 100" in gm.reads()
