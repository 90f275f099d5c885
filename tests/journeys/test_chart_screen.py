"""The GM's map, through the window: looking about, laying a course, and marking the chart."""

import subprocess
import sys
from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QImage,
    QInputDevice,
    QNativeGestureEvent,
    QPointingDevice,
    QWheelEvent,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from quarterdeck_desktop.art.chart.inks import BY_NIGHT, PARCHMENT
from quarterdeck_rules.chart.geo import CHARTED
from quarterdeck_rules.chart.ports import PortKind
from quarterdeck_rules.shared.voyage.position import put_ship
from quarterdeck_rules.shared.waters import waters
from tests.support.charting import (
    click_port,
    click_sea,
    drag,
    pixel_of,
    the_map,
    wait_for_the_course,
    wait_for_the_engraving,
)

NASSAU, HAVANA = (25.09, -77.34), (23.15, -82.36)
OPEN_SEA = (25.0, -73.0)


@pytest.fixture
def chart(sample):
    sample.window.frame.store.apply("To Nassau", put_ship, NASSAU)
    sample.go("Chart")
    return sample


def course(gm):
    return gm.campaign.chart.course.points


def near(point):
    return pytest.approx(point, abs=0.05)


def right_click(gm, point, entry):
    at = pixel_of(gm, point)
    QApplication.sendEvent(the_map(gm), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, at))
    gm._pick_from_menu(entry)


def scroll(gm, at, pixels, angle, device):
    buttons, keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    phase, source = Qt.ScrollPhase.NoScrollPhase, Qt.MouseEventSource.MouseEventNotSynthesized
    event = QWheelEvent(at, at, pixels, angle, buttons, keys, phase, False, source, device)
    QApplication.sendEvent(the_map(gm), event)


@pytest.mark.parametrize("game", ["A pirate company", "On the Account", "Freeport Squad"])
def test_each_game_sails_to_a_port_that_is_clicked(gm, game):
    gm.open_small(game)
    gm.go("Chart")
    gm.menu("More for the chart", "Move our ship")
    click_port(gm, "Nassau")
    click_port(gm, "Harbour Island")
    assert "Nassau to Harbour Island" in gm.reads()
    before = gm.campaign.date
    gm.click("Set sail")
    assert gm.campaign.date > before


def test_miniatures_has_no_chart(gm):
    gm.open_small("Miniatures")
    assert "Chart" not in gm.window.frame.places


def test_points_are_added_dragged_inserted_and_removed(chart):
    gm = chart
    click_sea(gm, OPEN_SEA)
    click_port(gm, "Havana")
    assert course(gm) == (near(OPEN_SEA), HAVANA)
    the_map(gm).centre_on((24, -77))
    drag(gm, pixel_of(gm, OPEN_SEA), pixel_of(gm, (24, -72)))
    assert course(gm) == (near((24, -72)), HAVANA)
    leg = the_map(gm).contents.legs[0]
    drag(gm, pixel_of(gm, leg.position_after(leg.days * 0.7)), pixel_of(gm, (26, -74)))
    assert course(gm) == (near((26, -74)), near((24, -72)), HAVANA)
    right_click(gm, (24, -72), "Take off the course")
    assert course(gm) == (near((26, -74)), HAVANA)
    the_map(gm).setFocus()
    gm.press("Backspace")
    assert course(gm) == (near((26, -74)),)
    gm.press("Ctrl+Z")
    gm.restart()
    assert course(gm) == (near((26, -74)), HAVANA)


def test_a_double_click_lays_one_leg(chart):
    at = the_map(chart).mapTo(chart.window, pixel_of(chart, OPEN_SEA))
    QTest.mouseDClick(chart.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    assert course(chart) == (near(OPEN_SEA),)


def test_a_course_that_cannot_be_sailed_says_why(chart):
    click_sea(chart, (8.0, -79.3))
    assert "There is no way by sea" in chart.reads()
    assert not chart.can_click("Set sail")


def test_a_course_is_laid_and_changed_by_keyboard_alone(chart):
    gm = chart
    gm.press("Ctrl+K")
    gm.key_in(QApplication.focusWidget(), "la habana")
    gm.press("Return")
    assert "Naval station, Spain" in gm.reads()
    gm.press("Return")
    assert course(gm) == (HAVANA,)
    for key in ("Space", "Up", "Space"):
        gm.press(key)
    wait_for_the_course(gm)
    ((north, east),) = course(gm)
    assert north > HAVANA[0] + 0.5
    assert east == near(HAVANA[1])
    gm.press("Home")
    assert the_map(gm).spot_at(the_map(gm).view.rect.center()).at == NASSAU


def test_find_a_port_goes_to_the_far_side_of_the_world(chart):
    chart.click("Find a port")
    chart.type("A port, a ground or a mark", "bomb", "Return")
    assert the_map(chart).view.box.holds(waters(chart.campaign).port_named("Bombay").at)
    chart.click("Sail here")
    wait_for_the_course(chart)
    assert "Nassau to Bombay" in chart.reads()


def test_a_wheel_zooms_about_the_pointer_and_a_trackpad_pans_and_pinches(chart):
    gm, at = chart, QPointF(200, 150)
    before = the_map(gm).view
    scroll(gm, at, QPoint(), QPoint(0, 240), QPointingDevice.primaryPointingDevice())
    zoomed = the_map(gm).view
    assert zoomed.scale == pytest.approx(before.scale * 2)
    assert zoomed.point_at(at) == near(before.point_at(at))
    kind, able = QInputDevice.DeviceType.TouchPad, QInputDevice.Capability.PixelScroll
    pad = QPointingDevice("pad", 7, kind, QPointingDevice.PointerType.Finger, able, 2, 0)
    scroll(gm, at, QPoint(30, -20), QPoint(60, -40), pad)
    assert the_map(gm).view == zoomed.moved(QPointF(-30, 20))
    pinch = Qt.NativeGestureType.ZoomNativeGesture
    QApplication.sendEvent(the_map(gm), QNativeGestureEvent(pinch, pad, 2, at, at, at, -0.5, at))
    assert the_map(gm).view.scale == pytest.approx(before.scale)


def test_dragging_the_sea_pans_and_the_view_keeps_to_the_chart(chart):
    gm, before = chart, the_map(chart).view
    drag(gm, QPoint(600, 300), QPoint(500, 340))
    assert (the_map(gm).view, course(gm)) == (before.moved(QPointF(100, -40)), ())
    the_map(gm).setFocus()
    for _ in range(12):
        gm.key_in(the_map(gm), "-")
    box = the_map(gm).view.box
    assert (box.west, box.east) == pytest.approx((CHARTED.west, CHARTED.east), abs=0.5)


@pytest.mark.parametrize(("theme", "inks"), [("Night", BY_NIGHT), ("Day", PARCHMENT)])
def test_the_plain_coast_gives_way_to_the_engraving(chart, theme, inks):
    def colours():
        image, at = the_map(chart).grab().toImage(), pixel_of(chart, (23.08, -82.7))
        return {image.pixel(at + QPoint(0, y)) for y in range(-30, -8)}

    chart.menu_bar("View", theme)
    the_map(chart).centre_on(HAVANA)
    the_map(chart).zoom(5)
    plain = colours()
    assert QColor(inks.sea).rgb() in plain
    wait_for_the_engraving(chart)
    assert len(colours()) > len(plain) * 3


def test_each_layer_changes_the_picture(chart):
    def picture():
        the_map(chart).repaint()
        wait_for_the_engraving(chart)
        return the_map(chart).grab(the_map(chart).rect().adjusted(60, 9, -9, -60)).toImage()

    right_click(chart, OPEN_SEA, "Add a mark here")
    chart.type("Name", "A wreck", "Return")
    seen = [picture()]
    for tick in ("Banks", "Grounds", "Hidden"):
        chart.click(tick)
        seen.append(picture())
    for winds in ("Winds in August", "No winds"):
        chart.choose("Winds", winds)
        seen.append(picture())
    assert all(before != after for before, after in pairwise(seen))


def test_a_ship_is_placed_hidden_then_moved_revealed_and_removed(chart):
    gm = chart
    gm.click("Show players")
    gm.click("Place a ship")
    click_sea(gm, OPEN_SEA)
    gm.type("Name", "HMS <b>Diamond</b>", "Return")
    drag(gm, pixel_of(gm, OPEN_SEA), pixel_of(gm, (24, -72)))
    (mark,) = gm.campaign.markings.marks
    assert (mark.at, mark.hidden, course(gm)) == (near((24, -72)), True, ())
    assert mark.name not in gm.players_see
    click_sea(gm, mark.at)
    gm.click("Reveal")
    assert mark.name in gm.players_see
    gm.menu("More for this place", "Remove")
    assert gm.campaign.markings.marks == ()
    assert not gm.can_click("Close this card")


def test_escape_gives_up_placing(chart):
    chart.click("Add a mark")
    chart.press("Esc")
    click_sea(chart, OPEN_SEA)
    assert (chart.campaign.markings.marks, course(chart)) == ((), (near(OPEN_SEA),))


def test_a_port_is_added_on_a_coast_and_refused_inland(chart):
    gm = chart
    right_click(gm, (5.0, -70.0), "Add a port here")
    gm.type("Name", "El Dorado", "Return")
    assert "No ship could reach El Dorado" in gm.reads()
    gm.click("Cancel")
    gm.menu("More for the chart", "Add a port")
    click_sea(gm, (21.05, -73.68))
    gm.choose("Kind", "Haven")
    gm.click("Aug")
    gm.type("Name", "Inagua", "Return")
    port = waters(gm.campaign).port_named("Inagua")
    assert (port.kind, port.fever_months, port.hidden) == (PortKind.HAVEN, (8,), True)
    click_port(gm, "Inagua")
    assert "Nassau to Inagua" in gm.reads()


def test_a_given_port_is_edited_and_put_back(chart):
    gm = chart
    right_click(gm, NASSAU, "Edit")
    gm.click("From 26 July 1718: Colonial port, Britain")
    gm.click("Save")
    assert waters(gm.campaign).port("nassau").changes == ()
    right_click(gm, NASSAU, "Put back as it was")
    assert gm.campaign.markings.ports == ()


def test_a_port_opens_its_page_in_the_notebook(chart):
    right_click(chart, HAVANA, "Notes")
    assert chart.window.frame.place == "Notebook"
    assert chart.campaign.notebook[-1].port == "havana"


def test_a_picture_of_another_sea_is_scaled_and_sailed_in_straight_legs(chart, tmp_path):
    gm, picture = chart, QImage(800, 400, QImage.Format.Format_RGB32)
    picture.fill("#336699")
    picture.save(str(tmp_path / "Serpent's Teeth.png"))
    gm.menu("More for the chart", "Sail a picture of another sea")
    gm.give_file(tmp_path / "Serpent's Teeth.png")
    gm.type("Leagues across", 300)
    gm.type("Leagues a day", 20, "Return")
    assert the_map(gm).grab().toImage().pixelColor(300, 260).name() == "#336699"
    # The picture runs from 130° to 140°, so these are two fifths of it apart.
    click_sea(gm, (0, 133))
    click_sea(gm, (0, 137))
    (leg,) = the_map(gm).contents.legs
    assert leg.miles / 3 == pytest.approx(120, abs=1)
    gm.click("Sail on")
    gm.click("Show players")
    assert "A chart of Serpent's Teeth" in gm.players_see
    gm.menu("More for the chart", "Go back to the real chart")
    gm.click("Go back")
    assert (gm.campaign.markings.sea, the_map(gm).bounds) == (None, CHARTED)


def test_a_launch_that_does_not_open_the_chart_loads_none_of_it(sample):
    sample.pause()
    sample.window.close()
    launch = (
        "import sys; from pathlib import Path; from quarterdeck_desktop import app\n"
        "application = app.make_application()\n"
        "window = app.MainWindow(app.Library(Path(sys.argv[1])), None)\n"
        "window.show(); app.begin(window); application.processEvents()\n"
        "assert window.frame\n"
        "packed = sys.modules.get('quarterdeck_rules.chart.outlines')\n"
        "assert not packed or not packed.land.cache_info().currsize\n"
        "print(*sys.modules); window.close()"
    )
    command = [sys.executable, "-c", launch, sample.data_dir]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    heavy = ("art.chart", "chart.screen", "chart.routing", "chart.sea_graph", "chart.grids")
    assert [name for name in loaded if any(part in name for part in heavy)] == []


def test_the_track_that_she_has_sailed_is_shown_until_it_is_turned_off(chart):
    click_port(chart, "Harbour Island")
    chart.click("Set sail")
    assert the_map(chart).contents.past[0] == NASSAU
    chart.click("Past track")
    assert the_map(chart).contents.past == ()


def test_the_past_track_runs_back_through_ports_and_tells_what_happened_at_sea(gm):
    gm.click("Open the sample of A pirate company")
    gm.go("Chart")
    told = [event.text for event in the_map(gm).contents.events]
    assert the_map(gm).contents.past[0] == NASSAU
    assert [text for text in told if text.startswith("Took")] == [
        f"Took the {prize.name}" for prize in gm.campaign.company.prizes
    ]
    assert "Tortuga" not in told
    gm.click("Past track")
    assert not the_map(gm).contents.events
