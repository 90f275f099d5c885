import os
import subprocess
import sys
from pathlib import Path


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
