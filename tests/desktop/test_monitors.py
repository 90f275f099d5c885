import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


def run_on(display, script, folder):
    return subprocess.run(
        [sys.executable, Path(__file__).with_name(script), folder / "data"],
        env=os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"},
        capture_output=True,
        text=True,
        timeout=120,
    )


def test_the_two_windows_never_share_a_monitor_through_unplugging_and_straying(display, tmp_path):
    done = run_on(display, "unplugging.py", tmp_path)
    story = [
        "shown: at 1920 open",
        "unplugged: hidden curtain",
        "replugged: at 1920 curtain",
        "strayed: hidden curtain",
        "returned: at 1920 curtain",
        "reopened on GM: at 1920 curtain",
    ]
    assert done.stdout.splitlines() == story, done.stderr


@pytest.fixture
def managed_display(display):
    """An X server with two monitors, and a window manager to hand out the keyboard."""
    if not shutil.which("openbox"):
        pytest.skip("this takes openbox")
    there = os.environ | {"DISPLAY": display}
    for command in (
        "xrandr --setmonitor *GM 1920/508x1080/286+0+0 screen",
        "xrandr --setmonitor TV 1280/338x720/190+1920+0 none",
        "xdotool mousemove 500 500",
    ):
        subprocess.run(command.split(), env=there, check=True, capture_output=True)
    command = ["openbox", "--startup", "echo ready"]
    with subprocess.Popen(command, env=there, stdout=subprocess.PIPE) as manager:
        next(line for line in manager.stdout if line == b"ready\n")
        yield display
        manager.terminate()


def test_the_gm_keeps_the_keyboard_until_the_players_window_is_clicked(managed_display, tmp_path):
    done = run_on(managed_display, "keeping_keys.py", tmp_path)
    story = [
        "opened: the GM (GM on GM, players on TV)",
        "clicked: the players (GM on GM, players on TV)",
        "relaunched with the pointer on the TV: the GM (GM on GM, players on TV)",
    ]
    assert done.stdout.splitlines() == story, done.stderr
