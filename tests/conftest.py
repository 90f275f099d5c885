"""Every test runs offscreen, on two pretend monitors, with a home folder of its own."""

import json
import os
import random
import tempfile
from pathlib import Path

import pytest

from tests.builders import company_of_60

MONITORS = [
    {"name": "GM", "x": 0, "y": 0, "width": 1366, "height": 768},
    {"name": "TV", "x": 1366, "y": 0, "width": 1920, "height": 1080},
]


@pytest.fixture(scope="session")
def qapp():
    from quarterdeck_desktop.app import make_application

    screens = [{**each, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1} for each in MONITORS]
    # By a relative path, because Qt splits the setting at the colon of a Windows drive.
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        Path(folder, "screens.json").write_text(json.dumps({"screens": screens}))
        patch.chdir(folder)
        patch.setenv("QT_QPA_PLATFORM", "offscreen:configfile=screens.json")
        return make_application()


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    home = tmp_path / "home"
    (home / "data").mkdir(parents=True)
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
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
    from tests.gm import GM

    gm = GM(tmp_path / "data")
    yield gm
    gm.leave()


@pytest.fixture
def sample(gm):
    """A GM with the sample open."""
    gm.click("Open the sample of A pirate company")
    return gm
