"""Fights played on the board."""

from PySide6.QtWidgets import QComboBox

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

    gm.click("End turn")
    assert "Mine 1 drifts 1 hex south-east, on to Falcon" in gm.reads()
    gm.type("Mine 1: contact with Falcon", 3)
    gm.type("Mine 1: fuse", 4)
    gm.type("Mine 1: damage", 5)
    assert not gm.visible(QComboBox)
    gm.click("End turn 2")
    assert unit(gm, "Falcon").hull == 9 - 5
    assert {"A mine explodes under Falcon: 5 hull", "Hull 4"} <= set(gm.players_see)
    assert "Mine 1" not in gm.players_see

    gm.press("Ctrl+Z")
    assert (unit(gm, "Falcon").hull, token(gm, "Mine 1").at) == (9, (5, 2))
