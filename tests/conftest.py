"""Every test runs offscreen, on two pretend monitors, with a home folder of its own."""

import os
import random
import shutil
import subprocess

import pytest

from tests.support.builders import company_of_60


@pytest.fixture(scope="session")
def qapp():
    from tests.support.monitors import offscreen_application

    return offscreen_application()


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    home = tmp_path / "home"
    (home / "data").mkdir(parents=True)
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.delenv("XDG_CURRENT_DESKTOP", raising=False)
    monkeypatch.setenv("HOME", os.fspath(home))
    for kind in ("DATA", "STATE", "CONFIG"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", os.fspath(home / kind.lower()))
    return home


@pytest.fixture
def dice():
    return random.Random(1718)


@pytest.fixture
def campaign():
    return company_of_60()


@pytest.fixture
def gm(qtbot, tmp_path):
    """A GM at the welcome screen."""
    from tests.support.gm import GM

    gm = GM(tmp_path / "data")
    yield gm
    gm.leave()


@pytest.fixture
def sample(gm):
    """A GM with the small Company open, paused at the Providence's fence."""
    gm.open_small("A pirate company")
    return gm


@pytest.fixture
def display():
    """The name of an X server of the test's own."""
    if not all(map(shutil.which, ("Xvfb", "xrandr", "xdotool"))):
        pytest.skip("this takes Xvfb, xrandr and xdotool")
    command = "Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 3200x1080x24"
    with subprocess.Popen(command.split(), stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()
