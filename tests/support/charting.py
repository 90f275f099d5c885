"""Pointing at the chart, and waiting for what it does off the window's thread."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from quarterdeck_rules.shared.waters import waters

LEFT = Qt.MouseButton.LeftButton


def the_map(gm):
    return gm.find("The chart")


def wait_until(gm, is_done):
    for _ in range(6000):
        gm.settle()
        if is_done():
            return
        QTest.qWait(5)
    raise AssertionError("It never finished.")


def wait_for_the_course(gm):
    wait_until(gm, lambda: not gm.window.frame.screen_shown.plotter.busy)


def wait_for_the_engraving(gm):
    wait_until(gm, lambda: not the_map(gm).tiles.busy)


def pixel_of(gm, point):
    """Brings a point into the open part of the map, and says where it is."""
    chart = the_map(gm)
    if not chart.view.rect.adjusted(60, 60, -60, -60).contains(chart.view.pixel_of(point)):
        chart.centre_on(point)
    return chart.view.pixel_of(point).toPoint()


def click_sea(gm, point):
    QTest.mouseClick(the_map(gm), LEFT, pos=pixel_of(gm, point))
    gm.clicks += 1
    wait_for_the_course(gm)


def click_port(gm, name):
    click_sea(gm, waters(gm.campaign).port_named(name).at)


def drag(gm, start, end):
    """From one pixel of the map to another."""
    chart = the_map(gm)
    QTest.mousePress(chart, LEFT, pos=start)
    for pixel in ((start + end) / 2, end):
        QTest.mouseMove(chart, pixel)
    QTest.mouseRelease(chart, LEFT, pos=end)
    wait_for_the_course(gm)


def wait_for_any_chart(gm):
    """Waits for the course and the engraving, if the Chart is the screen in view."""
    if gm.front is gm.window and gm.window.frame and gm.window.frame.place == "Chart":
        wait_for_the_course(gm)
        wait_for_the_engraving(gm)
