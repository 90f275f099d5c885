import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xrandr")):
        pytest.skip("this takes Xvfb and xrandr")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "3200x1080x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def test_an_unplugged_tv_hides_their_window_and_it_returns_behind_the_curtain(display, tmp_path):
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name("unplugging.py"), tmp_path / "data"],
        env=os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"},
        capture_output=True,
        text=True,
        timeout=120,
    )
    story = ["shown: at 1920 open", "unplugged: hidden curtain", "replugged: at 1920 curtain"]
    assert done.stdout.splitlines() == story, done.stderr
