"""What all three builds share."""

import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from installers.icon import write_icons
from quarterdeck_desktop import __version__
from run import ROOT, install_system_packages, run

VERSION = __version__
BUILD, DIST, HERE = ROOT / "build", ROOT / "dist", ROOT / "installers"
ICONS = BUILD / "icons"
SPEC = HERE / "quarterdeck.spec"
EXPORT = ROOT / "tests/saves/format-1/other/export.zip"
OPEN_AND_CLOSE = {"QUARTERDECK_TIMING_LAUNCH": "1"}
"""Makes the program quit once it is painted, with success only if a campaign is open."""


def need(tools: Mapping[str, str]) -> None:
    """From each command to the Debian package that has it."""
    if missing := {tool: package for tool, package in tools.items() if not shutil.which(tool)}:
        packages = " ".join(missing.values()).split()
        install_system_packages(sorted(set(packages)), f"The build needs {', '.join(missing)}")


def fresh(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def prepare() -> None:
    DIST.mkdir(exist_ok=True)
    write_icons(fresh(ICONS))


def freezing(into: Path, work: Path) -> list[str]:
    """Python's arguments for PyInstaller. The paths are relative, so they suit Wine too."""
    spec, into, work = (path.relative_to(ROOT) for path in (SPEC, into, work))
    options = ["--noconfirm", "--clean", "--log-level=WARN"]
    return ["-m", "PyInstaller", *options, f"--distpath={into}", f"--workpath={work}", str(spec)]


def freeze() -> Path:
    """For this system. Returns the folder."""
    prepare()
    run(sys.executable, *freezing(DIST, BUILD / "freeze"))
    return DIST / "Quarterdeck"


def within(path: Path, mebibytes: int) -> Path:
    if (size := path.stat().st_size / 2**20) > mebibytes:
        sys.exit(f"{path.name} has grown to {size:.1f} MiB, past its limit of {mebibytes}.")
    return path


def confirm(condition: object, what: str) -> None:
    if not condition:
        sys.exit(f"FAILED  {what}")
    print(f"ok  {what}", flush=True)
