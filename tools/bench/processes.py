"""What has to be measured from outside: launch, memory, idling, and being killed."""

import compileall
import contextlib
import json
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

import psutil
from PySide6.QtGui import QImage

from quarterdeck_desktop.storage import load_campaign
from quarterdeck_desktop.storage.library import Library
from quarterdeck_desktop.storage.picture_import import keep_image
from quarterdeck_desktop.storage.pictures import pictures_folder
from quarterdeck_rules.core.pictures import Portrait
from tools.bench.report import in_turns, report

ROOT = Path(__file__).parents[2]
BARE = Path(__file__).with_name("bare.py")
LAUNCHES, PORTRAITS = 151, 6
MB = 2**20


@contextlib.contextmanager
def running(*command, **environment):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True, "cwd": ROOT}
    with subprocess.Popen(command, env=os.environ | environment, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def shelved(campaign, folder):
    """Saves it as the campaign that was open last, with a portrait for each player character."""
    library = Library(folder)
    pictures = pictures_folder(library.campaigns / "any.json")
    pictures.mkdir(parents=True, exist_ok=True)
    for person in [each for each in campaign.people if each.player][:PORTRAITS]:
        noise = random.Random(person.id).randbytes(64 * 64 * 4)
        face = QImage(noise, 64, 64, QImage.Format.Format_RGB32).scaled(1024, 1024)
        portrait = Portrait(file=keep_image(face, pictures))
        campaign = campaign.with_person(person.changed(portrait=portrait))
    library.prefer(last_campaign=(path := library.add(campaign)))
    return path


def launch(usual, folder, frozen):
    shelved(usual, folder)
    for package in ("rules", "desktop", "resources"):
        compileall.compile_dir(ROOT / package, quiet=1)
    builds = {
        "from source": ([sys.executable, "-m", "quarterdeck_desktop"], [sys.executable, BARE])
    }
    if frozen:
        builds["frozen"] = _freeze_both()
    for how, (ours, bare) in builds.items():
        times = in_turns(_to_paint, [[*ours, "--data-dir", folder], bare], LAUNCHES)
        report(f"Launch, {how}", *times, "bare Qt", 3.5)
    runs = [_stages(folder) for _ in range(9)]
    for stage in runs[0]:
        print(f"    {statistics.median(run[stage] for run in runs):4.0f} ms  {stage}")


def _stages(folder):
    with running(sys.executable, "-m", "tools.bench.stages", folder) as process:
        laps = json.loads(process.stdout.readline())
        process.wait()
    return laps


def _to_paint(command):
    start = time.perf_counter()
    with running(*command, QUARTERDECK_TIMING_LAUNCH="1") as process:
        assert process.stdout.readline() == "painted\n"
        taken = (time.perf_counter() - start) * 1000
        assert process.wait() == 0
    return taken


def _freeze_both():
    from installers.common import BUILD, freeze

    into = BUILD / "bare"
    paths = [f"--{kind}path={into / kind}" for kind in ("dist", "work", "spec")]
    options = ["--noconfirm", "--log-level", "ERROR", "--noupx", *paths]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, BARE], check=True)
    return [freeze() / "quarterdeck"], [into / "dist" / "bare" / "bare"]


def memory(usual, folder):
    with running(sys.executable, BARE, "--stay") as process:
        process.stdout.readline()
        bare = psutil.Process(process.pid).memory_info().rss / MB
    with running(sys.executable, "-m", "tools.bench.evening", shelved(usual, folder)) as process:
        ours = psutil.Process(process.pid)
        opened, charted, early, late = (float(process.stdout.readline()) / MB for _ in range(4))
        time.sleep(2)
        before = sum(ours.cpu_times()[:2])
        time.sleep(5)
        idle = (sum(ours.cpu_times()[:2]) - before) * 1000
    report("Memory, with both windows", opened, bare, "bare Qt", 2.5, "MB")
    report("Memory, with the chart open too", charted, bare, "bare Qt", 3.5, "MB")
    report("Memory after 2,000 actions", late, early, "after 1,000", 1.1, "MB")
    report("Processor time when idle", idle, 5000, "the time that passed", 0.01)


def killed(large, folder):
    path, lags = shelved(large, folder), []
    for wait in (2.0, 2.1, 2.2, 2.3, 2.4):
        with running(sys.executable, "-m", "tools.bench.evening", path, "--for-ever") as process:
            process.stdout.readline()
            time.sleep(wait)
            process.kill()
            lags.append(time.time())
        lags[-1] -= float(load_campaign(path).log[-1].text)
    report("Play lost to a kill, large, worst of 5", max(lags) * 1000, 1000, "a second", 1)
