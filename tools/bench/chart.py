"""The chart: panning and zooming it, finding a course, and the memory that it takes."""

import datetime
import itertools
import math
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from quarterdeck_desktop.app import make_application
from quarterdeck_desktop.storage import load_campaign
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart import passage
from quarterdeck_rules.chart.geo import Box
from quarterdeck_rules.chart.ports import given_ports
from quarterdeck_rules.shared.voyage.course import lay_course
from quarterdeck_rules.shared.voyage.position import put_ship
from tools.bench.processes import MB, running, shelved
from tools.bench.report import milliseconds, p95, report
from tools.bench.window import close, opened

WEST_INDIES = Box(8, -98, 28, -58)
NASSAU, PORT_ROYAL = (
    next(p.at for p in given_ports() if p.id == n) for n in ("nassau", "port-royal")
)
FRAME = 0.016


def chart(campaigns, folder):
    window = opened(_bound_for_jamaica(campaigns["usual"]), folder)
    repaint = statistics.median(milliseconds(window.repaint) for _ in range(30))
    screen = _open_the_chart(window)
    for what, steps in (("Panning", _pans), ("Zooming", _zooms)):
        times = [_to_painted(step) for step in steps(screen.map)]
        report(f"{what} the chart, p95", p95(times), repaint, "a plain repaint", 3)
    close(window)
    _courses(repaint)
    path = shelved(put_ship(campaigns["usual"], NASSAU), folder / "memory")
    with running(sys.executable, "-m", "tools.bench.chart", path) as process:
        own, theirs = map(float, process.stdout.readline().split())
    report("Memory that the GM’s chart adds", own, 60, "its allowance", 1, "MB")
    report("    with the players’ chart too", theirs, 60, "its allowance", 1, "MB")


def _bound_for_jamaica(campaign):
    return lay_course(put_ship(campaign, NASSAU), [PORT_ROYAL])


def _open_the_chart(window):
    window.frame.go("Chart")
    _finish(window.frame.screen_shown)
    return window.frame.screen_shown


def _finish(screen):
    QTest.qWait(200)
    while screen.plotter.busy or screen.map.tiles.busy:
        QApplication.processEvents()
        time.sleep(0.005)


def _to_painted(step):
    """Times a step and its painting, and then waits out the rest of the frame."""
    taken = milliseconds(lambda: (step(), QApplication.processEvents()))
    time.sleep(max(0, FRAME - taken / 1000))
    return taken


def _pans(the_map):
    """A wide circle, so that much of it is over the plain coast."""
    for turn in (n * math.tau / 300 for n in range(300)):
        yield lambda turn=turn: the_map.pan(QPointF(math.cos(turn), math.sin(turn)) * 12)


def _zooms(the_map):
    """Out to the whole ocean, in to a harbour, and back."""
    for factor in [0.95] * 45 + [1 / 0.95] * 90 + [0.95] * 45:
        yield lambda factor=factor: the_map.zoom(factor)


def _courses(repaint):
    """Between ports taken at random, each pair once, so that no answer has been kept."""
    dice, ports = random.Random(17), [port.at for port in given_ports()]
    near = list(filter(WEST_INDIES.holds, ports))
    for what, some, most in (("in the West Indies", near, 10), ("anywhere", ports, 100)):
        pairs = dice.sample(list(itertools.permutations(some, 2)), 100)
        times = [
            milliseconds(passage, *pair, datetime.date(1718, dice.randint(1, 12), 1))
            for pair in pairs
        ]
        report(f"A course {what}, p95", p95(times), repaint, "a plain repaint", most)
        print(f"    median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")


def _memory(path, folder):
    """Prints what the chart adds to a window that is already showing the players its title.

    It has a process to itself, in which nothing has sailed.
    """
    window, process = opened(load_campaign(path), folder), psutil.Process()
    window.projector.show(None)
    window.projector.window.resize(1920, 1080)
    # The first save takes memory that is not the chart's.
    window.frame.store.apply("A note", Campaign.logged, "A note")
    window.frame.save()
    QTest.qWait(300)
    before = process.memory_info().rss
    window.frame.store.apply("A course", lay_course, [PORT_ROYAL])
    screen = _open_the_chart(window)
    for factor in (0.5, 0.5, 8, 0.5):
        screen.map.zoom(factor)
        _finish(screen)
    own = process.memory_info().rss
    screen.toggle_sharing()
    for _ in range(3):
        screen.map.pan(QPointF(300, 0))
        _finish(screen)
        while not window.projector.window.is_finished:
            QApplication.processEvents()
            time.sleep(0.005)
    print((own - before) / MB, (process.memory_info().rss - before) / MB, flush=True)


if __name__ == "__main__":
    application = make_application()
    with tempfile.TemporaryDirectory() as temporary:
        _memory(Path(sys.argv[1]), Path(temporary))
