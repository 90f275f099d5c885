"""Run by test_monitors, under a window manager: says who has the keyboard as the TV is used."""

import random
import subprocess
import sys
from pathlib import Path

from PySide6.QtTest import QTest

from quarterdeck_desktop.app import begin, make_application
from quarterdeck_desktop.storage.library import Library
from quarterdeck_desktop.window import MainWindow


def run(command):
    subprocess.run(command.split(), check=True, capture_output=True)


def launch():
    window = MainWindow(Library(Path(sys.argv[1])), random.Random(0))
    window.show()
    begin(window, sample=True)
    assert QTest.qWaitForWindowActive(window)
    return window, window.projector.window


def report(when):
    while theirs.isHidden():
        QTest.qWait(50)
    assert QTest.qWaitForWindowExposed(theirs)
    QTest.qWait(1500)
    holders = {window: "the GM", theirs: "the players"}
    holder = holders.get(app.activeWindow(), "nobody")
    print(when, holder, f"(GM on {window.screen().name()}, players on {theirs.screen().name()})")


app = make_application()
window, theirs = launch()
run("xdotool key F9")
report("opened:")
run("xdotool mousemove 2500 300 click 1")
report("clicked:")
window.close()

window, theirs = launch()
report("relaunched with the pointer on the TV:")
window.close()
