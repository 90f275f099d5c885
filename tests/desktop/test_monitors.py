import os
import subprocess
import sys
from pathlib import Path


def test_the_two_windows_never_share_a_monitor_through_unplugging_and_straying(display, tmp_path):
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name("unplugging.py"), tmp_path / "data"],
        env=os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"},
        capture_output=True,
        text=True,
        timeout=120,
    )
    story = [
        "shown: at 1920 open",
        "unplugged: hidden curtain",
        "replugged: at 1920 curtain",
        "strayed: hidden curtain",
        "returned: at 1920 curtain",
        "reopened on GM: at 1920 curtain",
    ]
    assert done.stdout.splitlines() == story, done.stderr
