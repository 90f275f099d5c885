"""Pictures of the GM's own, through the window: dropped on a sheet, cropped, and sailed on."""

import datetime

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.charting import click_sea
from tests.support.gm import LEFT

RED, BLUE = "#cc0000", "#0000cc"


@pytest.fixture
def picture(tmp_path):
    """Twice as wide as it is high: a red square, and then a blue one."""
    image = QImage(800, 400, QImage.Format.Format_RGB32)
    image.fill(RED)
    with QPainter(image) as painter:
        painter.fillRect(400, 0, 400, 400, BLUE)
    image.save(str(path := tmp_path / "The Narrows.png"))
    return path


@pytest.fixture
def sheet(gm):
    gm.open_small("On the Account")
    gm.go("Crew")
    return gm


def drop(gm, url):
    """Drags something on to the portrait, and lets go if it is welcome."""
    data, well = QMimeData(), gm.find("Picture")
    data.setUrls([url])
    how = (Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(well, entering := QDragEnterEvent(QPointF(well.rect().center()), *how))
    if entering.isAccepted():
        QApplication.sendEvent(well, QDropEvent(QPointF(well.rect().center()), *how))
    gm.settle()
    return entering.isAccepted()


def colours_across(gm):
    """What the portrait shows, a little to the left of its middle and a little to the right."""
    image = gm.find("Picture").grab().toImage()
    return [image.pixelColor(image.rect().center() + QPoint(x, 0)).name() for x in (-10, 10)]


def test_a_dropped_picture_is_cropped_by_mouse_and_keys_and_outlives_its_file(sheet, picture):
    gm = sheet
    assert drop(gm, QUrl.fromLocalFile(picture))
    assert colours_across(gm) == [RED, BLUE]
    gm.menu("Picture", "Crop it")
    cropper = gm.find("The part to show")
    QTest.mouseClick(cropper, LEFT, pos=QPoint(cropper.width() - 5, cropper.height() // 2))
    gm.click("Crop")
    assert colours_across(gm) == [BLUE, BLUE]
    gm.menu("Picture", "Crop it")
    for _ in range(20):
        gm.press("Left")
    gm.press("Return")
    assert colours_across(gm) == [RED, RED]
    gm.press("Ctrl+Z")
    picture.unlink()
    gm.restart()
    gm.go("Crew")
    assert colours_across(gm) == [BLUE, BLUE]


def test_an_address_is_not_taken_and_a_file_that_is_no_picture_is_named(sheet, tmp_path):
    gm, before = sheet, sheet.campaign
    assert not drop(gm, QUrl("https://example.invalid/face.png"))
    (notes := tmp_path / "notes.png").write_text("Not a picture")
    drop(gm, QUrl.fromLocalFile(notes))
    assert "notes.png" in gm.reads()
    assert gm.campaign is before


def test_a_party_sails_a_picture_by_its_scale_and_is_there_after_a_restart(gm, picture):
    gm.click("Gather a party")
    gm.press("Return")
    gm.go("Chart")
    gm.menu("More for the chart", "Sail a picture of another sea")
    gm.give_file(picture)
    gm.type("Leagues across", 300)
    gm.type("Leagues a day", 25, "Return")
    start = gm.campaign.date
    # The picture runs from 130° to 140°, so this is 120 leagues, and ends in the fifth day.
    click_sea(gm, (0, 133))
    click_sea(gm, (0, 137))
    gm.click("Sail on")
    gm.restart()
    assert gm.campaign.date - start == datetime.timedelta(5)
    assert gm.campaign.chart.at == pytest.approx((0, 137), abs=0.05)
    gm.go("Chart")
    gm.click("Show players")
    assert "A chart of The Narrows" in gm.players_see
