"""Trying the installer in a fresh Wine prefix: install, run, upgrade and uninstall."""

import contextlib
import shutil
import subprocess
import tempfile
from pathlib import Path

from installers.common import BUILD, VERSION, confirm, fresh
from installers.windows.package import FROZEN_UNDER_WINE, SETUP, make_setup
from installers.windows.wine import Wine

USER = "Анна Бонни"
INSTALLED_APPS = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Quarterdeck"
OLDER = "0.0.1"


def check_under_wine() -> None:
    with tempfile.TemporaryDirectory() as folder, Wine(Path(folder), USER) as wine:
        local = wine.home / "AppData/Local"
        installed = local / "Programs/Quarterdeck"
        program = installed / "Quarterdeck.exe"

        def listed() -> str:
            wine.server("--wait")
            return wine.run("reg", "query", INSTALLED_APPS.rpartition("\\")[0], "/s").stdout

        def campaigns() -> dict[str, bytes]:
            return {p.name: p.read_bytes() for p in local.glob("Quarterdeck/campaigns/*.json")}

        confirm(not wine.run(SETUP, "/S").returncode, f"it installs silently for {USER}")
        confirm(VERSION in listed(), "it is in Installed apps")
        confirm(any(wine.home.rglob("Quarterdeck.lnk")), "it is in the Start menu")
        stand_ins = ("icu*.dll", "mscms.dll", "bcryptprimitives.dll")
        confirm(not any(any(installed.rglob(n)) for n in stand_ins), "it holds no Wine stand-in")
        confirm(not wine.run(program, "--self-test").returncode, "--self-test passes")
        with contextlib.suppress(subprocess.TimeoutExpired):
            wine.run(program, "--sample", minutes=0.6)
        wine.server("--kill")
        confirm(saved := campaigns(), "the sample is saved in the user's data folder")

        wine.run(_older_setup(), "/S")
        stale = installed / "_internal/stale.txt"
        confirm(OLDER in listed() and stale.exists(), "an older copy is put in its place")
        confirm(not wine.run(SETUP, "/S").returncode and VERSION in listed(), "it upgrades")
        confirm(not stale.exists(), "the older copy's files are gone")
        confirm(not wine.run(program, "--self-test").returncode, "--self-test passes again")

        wine.run(installed / "Uninstall.exe", "/S")
        confirm("Quarterdeck" not in listed() and not installed.exists(), "it uninstalls")
        confirm(not any(wine.home.rglob("Quarterdeck.lnk")), "the Start menu entry is gone")
        confirm(campaigns() == saved, "the campaign has survived it all")


def _older_setup() -> Path:
    """The same installer, with a lower version and a file that this one does not have."""
    folder = fresh(BUILD / "wine" / "older" / "Quarterdeck")
    shutil.copy(FROZEN_UNDER_WINE / "Quarterdeck.exe", folder)
    (fresh(folder / "_internal") / "stale.txt").write_text("From an older version.")
    make_setup(folder, OLDER, folder.with_name("older.exe"))
    return folder.with_name("older.exe")
