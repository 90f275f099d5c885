#!/usr/bin/env python3
"""Run Quarterdeck from a checkout, setting up whatever is missing.

python3 run.py [arguments]       start the application (--help lists its arguments)
python3 run.py test [arguments]  run the tests; the arguments go to pytest
python3 run.py lint              run ruff, mypy and import-linter
python3 run.py bench [--frozen]  measure speed and memory, each beside its baseline
python3 run.py simulate [--help] play the rules many times, each figure beside its band
python3 run.py gallery [--help]  draw every screen and dialog, into build/gallery/
python3 run.py pictures          retake the manual's pictures, into docs/pictures/
python3 run.py schema            write docs/campaign.schema.json from the models
python3 run.py package [windows] [--check [--older FILE]]
                                 build what a GM installs, into dist/
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
QT_LIBRARIES = ROOT / "installers" / "linux" / "qt-libraries.txt"


def run(*command: str | Path, cwd: Path | None = ROOT) -> None:
    """Run a command, and stop with its exit code if it fails."""
    code = subprocess.call([str(part) for part in command], cwd=cwd)
    if code:
        sys.exit(code)


def succeeds(*command: str | Path) -> bool:
    try:
        done = subprocess.run([str(part) for part in command], capture_output=True, check=False)
    except OSError:
        return False
    return done.returncode == 0


def install_system_packages(packages: list[str], purpose: str) -> None:
    """Install Debian packages where apt is at hand; anywhere else, name them and stop."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not shutil.which("apt-get") or not (is_root or shutil.which("sudo")):
        sys.exit(f"{purpose}. Please install them (Debian's names): {' '.join(packages)}")
    print(f"{purpose}. Installing: {' '.join(packages)}", flush=True)
    apt = [*([] if is_root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    # One unreachable source fails the update, though the install may still work.
    subprocess.call([*apt, "update", "-qq"])
    run(*apt, "install", "-y", "-qq", "--no-install-recommends", *packages)


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def ensure_qt_libraries() -> None:
    if not sys.platform.startswith("linux"):
        return
    lines = QT_LIBRARIES.read_text("utf-8").splitlines()
    pairs = [line.split() for line in lines if not line.startswith("#")]
    missing = {library: package for library, package in pairs if not can_load(library)}
    if missing:
        install_system_packages(list(missing.values()), f"Qt needs {', '.join(missing)}")


def ensure_venv() -> None:
    if (VENV / "run.installed").exists() and succeeds(PYTHON, "-c", ""):
        return
    if sys.platform.startswith("linux") and not succeeds(sys.executable, "-c", "import ensurepip"):
        package = f"python3.{sys.version_info.minor}-venv"
        install_system_packages([package], "Python needs its venv and pip modules")
    print(f"Making a virtual environment in {VENV}", flush=True)
    run(sys.executable, "-m", "venv", "--clear", VENV)


def install(group: str) -> None:
    """Install one file of pinned requirements, unless it is installed as it now stands."""
    pins = ROOT / "requirements" / f"{group}.txt"
    state = pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    digest = hashlib.sha256(state).hexdigest()
    stamp = VENV / f"{group}.installed"
    if stamp.exists() and stamp.read_text("ascii") == digest:
        return
    print(f"Installing requirements/{pins.name}", flush=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run(*pip, "-r", pins)
    if group == "run":
        run(*pip, "--no-deps", "--editable", ROOT)
    stamp.write_text(digest, "ascii")


def main(arguments: list[str]) -> None:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(f"Quarterdeck needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    ensure_qt_libraries()
    ensure_venv()
    install("run")
    command, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    if command in {"test", "lint", "package"}:
        install(command)
    if command in {"bench", "gallery", "pictures", "schema", "simulate"}:
        install("test")
        if "--frozen" in rest:
            install("package")
        run(PYTHON, "-m", f"tools.{command}", *rest)
    elif command == "test":
        run(PYTHON, "-m", "pytest", *rest)
    elif command == "lint":
        run(PYTHON, "-m", "ruff", "check", ".")
        run(PYTHON, "-m", "ruff", "format", "--check", ".")
        run(PYTHON, "-m", "mypy")
        run(SCRIPTS / "lint-imports")
    elif command == "package":
        run(PYTHON, "-m", "installers", *rest)
    else:
        # The caller's own folder, so that a relative FILE means what they typed.
        run(PYTHON, "-m", "quarterdeck_desktop", *arguments, cwd=None)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
