"""The application, offscreen, on two pretend monitors."""

import contextlib
import json
import os
import tempfile
from pathlib import Path
from unittest import mock

from quarterdeck_desktop.app import make_application

MONITORS = [
    {"name": "GM", "x": 0, "y": 0, "width": 1366, "height": 768},
    {"name": "TV", "x": 1366, "y": 0, "width": 1920, "height": 1080},
]


def offscreen_application(scale=1):
    dpi = {"logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}
    screens = [
        each | dpi | {side: each[side] * scale for side in ("x", "width", "height")}
        for each in MONITORS
    ]
    # By a relative path, because Qt splits the setting at the colon of a Windows drive.
    platform = {
        "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
        "QT_SCALE_FACTOR": str(scale),
    }
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("screens.json").write_text(json.dumps({"screens": screens}))
        with mock.patch.dict(os.environ, platform):
            return make_application()
