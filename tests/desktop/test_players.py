import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest

from quarterdeck_rules.shared import roster
from tests.support.secrets import SCENES, SECRETS, campaign_with_an_unknown_cargo


def test_their_window_opens_on_the_other_monitor(sample):
    window = sample.window.projector.window
    assert not window.isVisible()
    sample.click("Show Cuffee to the players")
    assert (window.screen().name(), window.isFullScreen()) == ("TV", True)
    assert "Carpenter of the Dagger" in sample.players_see


def test_the_curtain_is_one_key_from_anywhere_and_outside_undo(sample):
    gm = sample
    gm.click("Show Cuffee to the players")
    gm.click("Raise Morale")
    gm.press("F9")
    gm.press("Ctrl+Z")
    assert gm.players_see == ["Quarterdeck"]
    QTest.keyClick(gm.window.projector.window, Qt.Key.Key_F9)
    assert "Cuffee" in gm.players_see
    gm.click("Dice tray")
    gm.press("F9")
    assert gm.players_see == ["Quarterdeck"]


def test_a_long_division_pages(sample):
    gm = sample
    for number in range(8):
        gm.window.frame.store.apply("Sign on", roster.sign_on, f"Hand {number}", "Hand", True)
    gm.click("Carry on")
    gm.result(2)
    gm.click("Pay the shares")
    gm.click("Show players")
    assert {"Page 1 of 2", "Salazar"} <= set(gm.players_see)
    gm.click("Next page")
    assert {"Page 2 of 2", "To the chest"} <= set(gm.players_see)


def test_leaving_a_campaign_draws_the_curtain(sample):
    sample.click("Show Cuffee to the players")
    sample.menu_bar("Campaign", "All campaigns")
    assert sample.players_see == ["Quarterdeck"]


@pytest.mark.parametrize("scene", SCENES)
def test_no_secret_changes_a_pixel(sample, scene):
    store, projector = sample.window.frame.store, sample.window.projector
    store.apply("Start", lambda _: campaign_with_an_unknown_cargo())
    projector.show(scene)
    before = projector.window.grab().toImage()
    for change in SECRETS.values():
        store.apply("A secret", change)
        assert projector.window.grab().toImage() == before
    sample.click("Raise Morale")
    assert projector.window.grab().toImage() != before


def test_black_ink_on_a_clear_ground_can_be_seen(sample, tmp_path):
    ink = QImage(100, 100, QImage.Format.Format_ARGB32)
    ink.fill(0)
    with QPainter(ink) as painter:
        painter.fillRect(0, 0, 100, 10, QColor("black"))
    ink.save(str(tmp_path / "Map.png"))
    sample.menu("Show", "Add a picture")
    sample.give_file(tmp_path / "Map.png")
    sample.menu("Show", "Map")
    seen = sample.window.projector.window.grab().toImage()
    assert seen.pixelColor(seen.rect().center()).lightness() > 180


def test_the_thumbnail_goes_behind_the_curtain_when_their_window_closes(sample):
    sample.menu("Show", "The articles")
    assert "Articles" in sample.find("What the players see").accessibleDescription()
    sample.menu_bar("Players", "Close their window")
    assert "Articles" not in sample.find("What the players see").accessibleDescription()
