"""Fights played on the board."""

from PySide6.QtWidgets import QComboBox

from quarterdeck_rules.squad.fighters import name_of
from tests.support.boards import choose, drag, sweep, token
from tests.support.sea_fights import unit


def muster(gm, force, template, name, **figures):
    gm.click(force)
    gm.click(f"Add a unit to {force.lower()}")
    gm.choose("Template", template)
    gm.type("Name", name)
    for field, figure in figures.items():
        gm.type(field, figure)
    gm.click("Add the unit")


def test_a_mine_drifts_on_to_a_galley_with_no_question_asked(gm):
    gm.click("Fight with miniatures")
    gm.click("Begin")
    assert gm.window.frame.places[:2] == ["Table", "Miniatures"]
    gm.click("To the fight")
    gm.click("Set out a fight")
    assert gm.find("Wind from the", QComboBox).count() == 6
    gm.choose("Wind from the", "north-west")
    gm.click("Set it out")

    gm.click("Land")
    sweep(gm, (0, 0), (0, 8))
    gm.click("Shallows")
    sweep(gm, (1, 3), (1, 5))
    gm.press("Esc")
    muster(gm, "The pirates", "Medium galley", "Falcon")
    muster(gm, "The enemy", "Kiangsu", "White Heron", Mines=2)
    assert "Port: 2 light · Starboard: 2 light" in gm.reads()

    # The galley lies two hexes downwind of the junk, with her bow toward it.
    drag(gm, "White Heron", (4, 2))
    drag(gm, "Falcon", (6, 3))
    gm.press("Q")
    gm.press("Q")
    assert token(gm, "Falcon").facing == "north-west"
    gm.click("Show players")

    choose(gm, "White Heron")
    gm.click("Launch a mine from White Heron")
    gm.type("Secret fuse, in turns", 2, then="Return")
    gm.click("Fire the port broadside of White Heron")
    assert {"Falcon is: 2 hexes off, to port", "Port: 2 light"} <= set(gm.reads().split("\n"))
    assert "Rake through the bow: a modifier of +1" in gm.reads()
    gm.click("Fire")
    assert "White Heron rakes Falcon: 0 hits" in gm.players_see
    gm.click("End turn")
    gm.click("End turn 1")
    assert token(gm, "Mine 1").at == (5, 2)
    assert {"Turn 2", "Mine 1"} <= set(gm.players_see)

    gm.restart()
    gm.go("Miniatures")
    gm.click("Show players")
    board = gm.campaign.miniatures.fight.board
    assert board.land == tuple((0, row) for row in range(9))
    assert board.shallows == ((1, 3), (1, 4), (1, 5))

    gm.click("Follow")
    gm.click("End turn")
    assert {"Falcon rolls", "Mine 1: contact with Falcon. Pick up 1d6"} <= set(gm.players_see)
    assert "Mine 1 drifts 1 hex south-east, on to Falcon" in gm.reads()
    gm.type("Mine 1: contact with Falcon", 3)
    assert "Snags" in gm.players_see
    gm.type("Mine 1: fuse", 4)
    assert "fuse" not in " ".join(gm.players_see)
    gm.type("Mine 1: damage", 5)
    assert not gm.visible(QComboBox)
    gm.click("End turn 2")
    assert unit(gm, "Falcon").hull == 9 - 5
    assert {"A mine explodes under Falcon: 5 hull", "Hull 4"} <= set(gm.players_see)
    assert "Struck by a mine" in gm.players_see
    assert "Mine 1" not in gm.players_see

    gm.press("Ctrl+Z")
    assert (unit(gm, "Falcon").hull, token(gm, "Mine 1").at) == (9, (5, 2))


def add_foes(gm, breed, count, *ticks):
    gm.click("Add foes")
    gm.choose("Foes", breed)
    gm.type("Foes: how many", count)
    for tick in ticks:
        gm.click(tick)
    gm.click("Add them")


def throw(gm, faces):
    for die, face in faces.items():
        gm.type(die, face, then="")
    gm.click("Accept")


def test_a_fireball_finds_its_own_neighbours_among_ten_rats_and_a_hidden_kraken(gm):
    def hp(name):
        squad = gm.campaign.squad
        everyone = (*squad.characters, *squad.foes, *squad.ships)
        return next(who.hp for who in everyone if name_of(gm.campaign, who) == name)

    gm.open_small("Freeport Squad")
    gm.click("Follow")
    gm.go("Sea battle")
    assert {"Marisol Vane rolls Speed", "Pick up a d10"} <= set(gm.players_see)
    for _ in range(3):
        throw(gm, {"The Wry Heron": 3, "The Widow’s Due": 3})
    gm.click("Board her")
    for name in ("Pirate 3", "Pirate 2", "Pirate", "Skeleton 2 (hidden)", "Skeleton (hidden)"):
        gm.menu(f"More for {name}", "Take out")
    add_foes(gm, "Rat", 10)
    add_foes(gm, "Kraken", 1, "Hidden from the players")
    gm.click("Lay out the board")
    order = {"Rat 1 and 9 more": 4, "Sister Ysolde": 3, "Kraken (hidden)": 2, "Marisol Vane": 1}
    throw(gm, order | dict.fromkeys(("Tobiah Okonkwo", "Pim", "Pirate chief"), 1))
    assert {"Round 1", "Rat ×10", "Rat ×10 rolls"} <= set(gm.players_see)

    # The swarm is one line, and its whole turn is one roll and one Accept.
    assert gm.can_click("Target Rat ×10") and not gm.can_click("Target Rat 2")
    clicks = gm.clicks
    throw(gm, {"To hit": "4444444444"})
    assert gm.clicks == clicks + 1
    assert sorted(15 - who.hp for who in gm.campaign.squad.characters) == [2, 2, 3, 3]
    assert {"Rat ×10: Bite", "Sister Ysolde to act", "Fireball scroll"} <= set(gm.players_see)

    places = {"Rat 1": (10, 3), "Rat 2": (10, 2), "Rat 3": (9, 3), "Rat 4": (10, 5)}
    for name, place in (places | {"Kraken (hidden)": (11, 3), "Pim": (10, 4)}).items():
        drag(gm, name, place)
    gm.click("Fireball scroll")
    choose(gm, "Rat 1")
    assert "At Rat 1, catching Pim, Rat ×2 and Kraken (hidden)." in gm.reads()
    pim = hp("Pim")
    throw(gm, {"To cast": 9, "Fireball": 4})
    assert [hp(f"Rat {n}") for n in (1, 2, 3, 4)] == [1 - 3 * 4, 1 - 4, 1 - 4, 1]
    assert (hp("Kraken (hidden)"), hp("Pim")) == (60 - 4, pim - 4)
    assert {"Rat ×7", "Fallen: Rat ×3", "Pim takes 4, Rat ×3 down"} <= set(gm.players_see)
    assert not gm.can_click("Target Rat 1")

    # It is the Kraken's turn. The TV knows nothing of it until its blow has landed.
    gm.click("Target the Wry Heron")
    gm.type("To hit", 5, then="")
    gm.type("Damage", 6, then="")
    assert "Marisol Vane to act" in gm.players_see
    assert "Kraken" not in " ".join(gm.players_see)
    gm.click("Accept")
    assert hp("the Wry Heron") == 15 - 6
    assert {"Kraken", "Kraken: Bite", "Hit. The Wry Heron takes 6"} <= set(gm.players_see)

    before = gm.campaign
    gm.restart()
    assert gm.campaign == before
    gm.click("Carry on")
    drag(gm, "Marisol Vane", (2, 3))
    choose(gm, "Kraken")
    assert "Long range, 9 hexes" in gm.reads()
    gm.click("Ship’s guns")
    throw(gm, {"To hit": 4, "Damage": 3})
    assert hp("Kraken") == 56 - 2 * 3

    gm.menu("More for Rat ×7", "Take out")
    gm.type("Hit points of Kraken", 0)
    gm.type("Hit points of Pirate chief", 0)
    purse = gm.campaign.balance("person-4")
    gm.click("Take the spoils")
    gm.choose("The ship", "Pim takes her")
    gm.click("Take the spoils")
    assert gm.campaign.balance("person-4") == purse + (60 + 15) * 5 // 4
    assert gm.campaign.squad.ships[1].owner == "person-4"
    gm.press("Ctrl+Z")
    assert token(gm, "Kraken").at == (11, 3)
