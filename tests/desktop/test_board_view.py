"""The board under the GM's mouse and keys, and what the players see of it."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QContextMenuEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from quarterdeck_desktop.screens.board.panel import BoardDialog
from quarterdeck_rules.core.hexes import Hex
from quarterdeck_rules.miniatures.books import BOARD
from tests.support.boards import choose, drag, sweep, the_board, token
from tests.support.gm import LEFT


@pytest.fixture
def umpire(gm):
    gm.open_small("Miniatures")
    gm.go("Miniatures")
    gm.click("Show players")
    return gm


def steps(gm):
    return gm.window.frame.store.undo_label


def tv(gm):
    """All that decides what is on it."""
    return gm.window.projector.state


def test_a_drag_is_one_undo_step_is_mirrored_and_is_saved(umpire):
    gm, before = umpire, tv(umpire)
    choose(gm, "Shearwater")
    assert steps(gm) == ""
    sweep(gm, (11, 5), (12, 2), (8, 7), (9, 7))
    assert (token(gm, "Shearwater").at, steps(gm)) == ((9, 7), "Move Shearwater")
    assert tv(gm) != before
    gm.press("Ctrl+Z")
    assert (steps(gm), tv(gm)) == ("", before)
    gm.click("Redo: Move Shearwater")
    gm.restart()
    gm.go("Miniatures")
    assert "Shearwater: column 10, row 8, facing north-west" in gm.reads()


def test_a_token_dragged_past_the_edge_stops_at_it(umpire):
    drag(umpire, "Shearwater", (20, 5))
    assert token(umpire, "Shearwater").at.column == 15


def test_escape_or_an_undo_lets_go_in_the_middle_of_a_drag(umpire):
    view = the_board(umpire)
    drag(umpire, "Longboat", (13, 2))
    for key in ("Esc", "Ctrl+Z"):
        QTest.mousePress(view.viewport(), LEFT, pos=view.spot_of(Hex(11, 5)))
        QTest.mouseMove(view.viewport(), view.spot_of(Hex(8, 7)))
        umpire.press(key)
        QTest.mouseRelease(view.viewport(), LEFT, pos=view.spot_of(Hex(8, 7)))
        assert token(umpire, "Shearwater").at == (11, 5)


def test_the_knob_turns_a_token(umpire):
    choose(umpire, "Shearwater")
    view = the_board(umpire)
    sweep(umpire, view.mapFromScene(view.handle_of(token(umpire, "Shearwater"))), (11, 7))
    turned = token(umpire, "Shearwater")
    assert (turned.at, turned.facing, steps(umpire)) == ((11, 5), "south", "Turn Shearwater")


def test_the_keyboard_alone_chooses_moves_turns_measures_and_paints(umpire):
    gm = umpire
    the_board(gm).setFocus()
    for key in ("N", "Down", "Left", "E", "W"):
        gm.press(key)
    assert "Shearwater: column 11, row 6, facing north" in gm.reads()
    for key in ("R", "Up", "Up", "Up"):
        gm.press(key)
    assert "3 hexes" in gm.players_see
    gm.click("Land")
    for key in ("Right", "Space"):
        gm.press(key)
    assert (11, 5) in gm.campaign.miniatures.fight.board.land


def test_the_ruler_and_pointer_reach_the_players_and_change_nothing(umpire):
    gm, before = umpire, tv(umpire)
    gm.click("Ruler")
    sweep(gm, (5, 4), (11, 5))
    assert "6 hexes" in gm.players_see
    gm.click("Pointer")
    sweep(gm, (9, 1))
    assert "The pointer" in gm.players_see
    assert tv(gm) != before
    gm.go("Log")
    assert (tv(gm), steps(gm)) == (before, "")


def test_nothing_that_a_hidden_ship_does_changes_the_tv(umpire):
    gm = umpire
    choose(gm, "White Heron")
    gm.press("H")
    assert "Hidden from the players" in gm.reads()
    before = tv(gm)
    drag(gm, "White Heron", (14, 1))
    gm.press("E")
    gm.click("Launch a mine from White Heron")
    gm.press("Return")
    gm.click("Fire the port broadside of White Heron")
    gm.click("Fire")
    assert tv(gm) == before
    assert "Heron" not in "".join(gm.players_see)
    view = the_board(gm)
    spot = view.spot_of(Hex(14, 1)) + QPoint(-20, 14)
    QApplication.sendEvent(
        view.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, spot)
    )
    gm._pick_from_menu("Show White Heron to the players")
    assert "White Heron" in gm.players_see


def test_tokens_of_ones_own_come_and_go_and_a_games_cannot_be_deleted(umpire):
    gm = umpire
    gm.menu("Arrange", "Add tokens")
    gm.click("Add them")
    assert "Give the token a name." in gm.reads()
    gm.type("Name", "<b>Buoy")
    gm.type("How many", 3, then="Return")
    assert "<b>Buoy 3" in gm.players_see
    for name in ("<b>Buoy 1", "Shearwater"):
        choose(gm, name)
        gm.press("Del")
    assert "<b>Buoy 3" not in gm.players_see
    assert {"<b>Buoy 2", "Shearwater"} <= set(gm.players_see)


@pytest.mark.parametrize("ground", ["A ship’s deck", "Two ships"])
def test_a_deck_has_no_coast_to_paint_and_the_coast_comes_back(umpire, ground):
    gm, before = umpire, tv(umpire)
    for choice in (ground, "Open water"):
        assert (tv(gm) == before) == gm.can_click("Land") == (choice == ground)
        gm.menu("Arrange", "Ground and size")
        gm.choose("Ground", choice)
        gm.click("Keep these")
    assert tv(gm) == before


def test_the_gms_own_picture_lies_under_the_hexes(umpire, tmp_path):
    gm, picture = umpire, QImage(400, 400, QImage.Format.Format_RGB32)
    picture.fill(QColor("#ff00ff"))
    picture.save(str(tmp_path / "Cove.png"))
    gm.menu("Arrange", "Ground and size")
    gm.choose("Ground", "Your own picture")
    gm.click("Keep these")
    assert "Choose a picture for the board." in gm.reads()
    gm.click("Add a picture")
    gm.give_file(tmp_path / "Cove.png")
    gm.click("Keep these")
    # Sixteen columns are 24½ radii wide, and so, nearly, are fourteen rows deep.
    assert gm.campaign.miniatures.fight.board.rows == 14
    assert [each.name for each in gm.campaign.pictures] == ["Cove"]
    view = the_board(gm)
    assert view.viewport().grab().toImage().pixelColor(view.spot_of(Hex(8, 11))).name() == "#ff00ff"
    image = gm.window.projector.window.grab().toImage()
    assert any(image.pixelColor(x, 900).name() == "#ff00ff" for x in range(700, 800))


def test_the_board_is_optional_and_can_be_opened_in_a_dialog(umpire):
    gm = umpire
    gm.menu("Arrange", "Put the board away")
    assert "Drifting: Mine 1 and Fire raft 1" in gm.players_see
    assert gm.can_click("Row Shearwater")
    assert gm.can_click("Launch a mine from White Heron")
    BoardDialog(gm.window, gm.window.frame.desk, BOARD, lambda c: BOARD.scene(c, "Aboard"))
    gm.settle()
    drag(gm, "Longboat", (2, 2))
    assert BOARD.board(gm.campaign).at("unit-2") == (2, 2)
    gm.press("Ctrl+Z")
    assert token(gm, "Longboat").at != (2, 2)
    gm.click("Show players")
    assert {"Aboard", "Longboat"} <= set(gm.players_see)
    gm.menu("Arrange", "Put the board away")
    assert gm.front is gm.window


def test_a_ship_dragged_on_to_a_mine_is_offered_the_contact_and_then_carries_it(umpire):
    gm = umpire
    drag(gm, "Shearwater", (9, 4))
    assert "touching Shearwater" in gm.reads()
    gm.click("Roll the contact of Mine 1")
    gm.type("Mine 1: contact with Shearwater", 1, then="Return")
    drag(gm, "Shearwater", (8, 6))
    assert token(gm, "Mine 1").at == (8, 6)


def test_as_the_main_game_it_is_no_extra_and_has_its_own_dice(umpire):
    gm = umpire
    gm.menu_bar("Campaign", "Settings")
    assert "Miniatures" not in gm.reads()
    gm.press("Esc")
    gm.click("Dice tray")
    gm.click("Roll 4 dice")
    faces = [face for _, face in gm.campaign.log[-1].lines[0].faces]
    assert len(faces) == 4
    assert f"The dice show {', '.join(faces)}" in gm.reads()
