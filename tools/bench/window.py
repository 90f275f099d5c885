"""What the GM waits for at the window: an action, its undo, and autosave."""

import itertools
import os
import random
import statistics
import time

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from quarterdeck_desktop.app import begin
from quarterdeck_desktop.storage.library import Library
from quarterdeck_desktop.window import MainWindow
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.books import BOOKS
from quarterdeck_rules.company.morale import morale, set_morale
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.shared import roster
from quarterdeck_rules.ship.tables import Location
from tests.support.gm import settle
from tools.bench.processes import shelved
from tools.bench.report import median, milliseconds, p95, report

ACTIONS = (
    lambda c: set_morale(c, morale(c) % 6 + 1),
    lambda c: c.logged("A note"),
    lambda c: c.with_ship(c.flagship.damaged(Location.HULL, 1)),
    lambda c: BOOKS.enter(c, OUTSIDE, CHEST, 80, "Found"),
    lambda c: roster.appoint(c, c.people[-1].id, "Mate"),
)


def opened(campaign, folder):
    shelved(campaign, folder)
    window = MainWindow(Library(folder), random.Random(0))
    window.show()
    begin(window)
    window.resize(1366, 732)
    while not window.windowHandle().isExposed():
        settle()
    return window


def to_painted(window):
    """By screen: the times of each action and each undo, and of plain repaints."""
    frame, times, repaints = window.frame, {}, []

    def painted(work, *arguments):
        work(*arguments)
        # The layouts, and then the paint that they ask for.
        QApplication.processEvents()
        QApplication.processEvents()

    for place in frame.places:
        frame.go(place)
        # The duel forecast is worked out when its screen is first shown.
        _wait(3 if place == "Duels" else 0.1)
        repaints += [milliseconds(window.repaint) for _ in range(10)]
        for action in ACTIONS * 4:
            times.setdefault(place, []).append(milliseconds(painted, frame.store.apply, "", action))
            times[place].append(milliseconds(painted, frame.undo))
    return times, statistics.median(repaints)


def actions(campaigns, folder):
    for (size, campaign), most in zip(campaigns.items(), (3, 6), strict=True):
        window = opened(campaign, folder / size)
        times, repaint = to_painted(window)
        every = [each for some in times.values() for each in some]
        report(f"An action or undo, p95, {size}", p95(every), repaint, "a plain repaint", most)
        slowest = sorted(((p95(some), place) for place, some in times.items()), reverse=True)
        print("    slowest screens:", ", ".join(f"{p} {ms:.1f} ms" for ms, p in slowest[:4]))
        close(window)


def autosave(campaigns, folder):
    for size, campaign in campaigns.items():
        window = opened(campaign, folder / size)
        store = window.frame.store
        bare = median(_dump_and_write, store.campaign, folder / "bare.json")
        _wait(0.3)
        first, *later = (_longest_hold(window) for _ in range(8))
        for which, hold in (("first", first), ("later", max(later))):
            report(f"Autosave’s longest hold, {which}, {size}", hold, bare, "dump and write", 1.5)
        close(window)


def _dump_and_write(campaign, path):
    with path.open("wb") as file:
        file.write(campaign.model_dump_json(indent=1).encode())
        file.flush()
        os.fsync(file.fileno())


def _longest_hold(window):
    """The longest that a timer due every millisecond is kept waiting while a change is saved."""
    window.frame.store.apply("A note", Campaign.logged, "A note")
    _wait(0.1)
    ticks = []
    timer = QTimer(interval=1, timeout=lambda: ticks.append(time.perf_counter()))
    timer.start()
    while not window.frame.autosave.saved:
        _wait(0.05)
    timer.stop()
    return max(after - before for before, after in itertools.pairwise(ticks)) * 1000


def _wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def close(window):
    window.close()
    window.deleteLater()
    settle()
