"""Run by test_monitors, on a real X server: pulls the TV's plug, and strays on to the TV."""

import random
import subprocess
import sys
from pathlib import Path

from PySide6.QtTest import QTest

from quarterdeck_desktop.app import begin, make_application
from quarterdeck_desktop.storage.library import Library
from quarterdeck_desktop.window import MainWindow
from quarterdeck_rules.scenes.choices import party_scene

TV = ("--setmonitor", "TV", "1280/338x720/190+1920+0", "none")


def xrandr(*arguments):
    subprocess.run(["xrandr", *arguments], check=True, capture_output=True)


def wait_until(condition):
    for _ in range(300):
        if condition():
            return
        QTest.qWait(50)
    raise AssertionError("It never happened.")


xrandr("--setmonitor", "*GM", "1920/508x1080/286+0+0", "screen")
xrandr(*TV)
app = make_application()
window = MainWindow(Library(Path(sys.argv[1])), random.Random(0))
window.show()
begin(window, sample=True)
projector, theirs = window.projector, window.projector.window


def report(when):
    QTest.qWait(200)
    place = f"at {theirs.geometry().x()}" if theirs.isVisible() else "hidden"
    print(when, place, "curtain" if projector.curtain else "open", flush=True)


projector.show(party_scene)
report("shown:")
xrandr("--delmonitor", "TV")
wait_until(lambda: len(app.screens()) == 1)
report("unplugged:")
xrandr(*TV)
wait_until(theirs.isVisible)
report("replugged:")
window.move(2000, 20)
wait_until(theirs.isHidden)
report("strayed:")
window.move(0, 0)
wait_until(theirs.isVisible)
report("returned:")
window.move(2000, 20)
wait_until(theirs.isHidden)
window.close()

window = MainWindow(Library(Path(sys.argv[1])), random.Random(0))
window.show()
begin(window)
projector, theirs = window.projector, window.projector.window
wait_until(theirs.isVisible)
report(f"reopened on {window.screen().name()}:")
window.close()
