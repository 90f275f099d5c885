"""The real program on a real X server, with a real pointer and keyboard."""

import os
import subprocess
import sys
import time

from quarterdeck_desktop.storage import load_campaign
from quarterdeck_desktop.storage.library import Library
from tests.support.builders import who
from tests.support.small.company import small_company

PATIENCE_SECONDS = 60
# Where the GM notes are, on a sheet in a window of the usual size.
NOTES = ("1100", "732")


def wait_for(found):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := found()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return result


def test_notes_typed_by_hand_survive_a_pause_and_a_sigterm(display, tmp_path):
    env = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}

    def xdotool(*words):
        done = subprocess.run(["xdotool", *words], env=env, capture_output=True, text=True)
        return done.stdout.strip()

    def focus(title):
        window = wait_for(lambda: xdotool("search", "--onlyvisible", "--name", title))
        xdotool("windowfocus", "--sync", window)
        time.sleep(0.5)
        return window

    def notes():
        (path,) = (tmp_path / "campaigns").glob("*.json")
        return who(load_campaign(path), "Salazar").notes

    file = Library(tmp_path).add(small_company("keys"))
    command = [sys.executable, "-m", "quarterdeck_desktop", file, "--data-dir", tmp_path]
    with subprocess.Popen(command, env=env) as program:
        try:
            window = focus(" Quarterdeck$")
            xdotool("key", "ctrl+k")
            focus("Find anything")
            xdotool("type", "--delay", "60", "Salazar")
            xdotool("key", "Return")
            focus(" Quarterdeck$")
            xdotool("mousemove", "--window", window, *NOTES, "click", "1", "key", "ctrl+a")
            xdotool("type", "--delay", "150", "Hates rum")
            wait_for(lambda: notes() == "Hates rum")
            xdotool("type", "--delay", "20", ", or says so")
            time.sleep(0.2)
        finally:
            program.terminate()
        assert program.wait(PATIENCE_SECONDS) == 0
    assert notes() == "Hates rum, or says so"
