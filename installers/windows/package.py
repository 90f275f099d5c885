"""Building for Windows: natively, or on Linux through Wine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from installers.common import (
    BUILD,
    DIST,
    HERE,
    ICONS,
    VERSION,
    freeze,
    freezing,
    need,
    prepare,
    within,
)
from installers.windows.wine import Wine, windows_python
from run import run

LARGEST_SETUP_MIB = 35
SETUP = DIST / f"Quarterdeck-{VERSION}-setup.exe"
_FROZEN_UNDER_WINE = BUILD / "windows" / "Quarterdeck"


def build() -> list[Path]:
    folder = freeze() if os.name == "nt" else _freeze_under_wine()
    values = {"VERSION": VERSION, "FOLDER": folder, "ICONS": ICONS, "OUTPUT": SETUP}
    options = [f"-D{name}={value}" for name, value in values.items()]
    if command := os.environ.get("WINDOWS_SIGN_COMMAND"):
        _sign(folder, command)
        options.append("-DSIGNED")
    if os.name != "nt":
        # NSIS for Windows makes only 32-bit installers, which 64-bit Wine alone could not try.
        options.append("-XTarget amd64-unicode")
    run(_makensis(), "-V2", "-WX", *options, HERE / "windows" / "setup.nsi")
    return [within(SETUP, LARGEST_SETUP_MIB)]


def _sign(folder: Path, command: str) -> None:
    """Signs every binary, since Smart App Control looks at libraries too."""
    for path in folder.rglob("*"):
        binary = path.suffix in (".exe", ".dll", ".pyd")
        # Through the shell, as NSIS runs it.
        if binary and subprocess.call(f'{command} "{path}"', shell=True):
            sys.exit(f"{path.name} could not be signed.")


def _makensis() -> str:
    if os.name != "nt":
        need({"makensis": "nsis"})
        return "makensis"
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"), "NSIS")
    search = f"{os.environ['PATH']};{usual}"
    if not shutil.which("makensis", path=search) and shutil.which("winget"):
        run("winget", "install", "--exact", "--id", "NSIS.NSIS")
    return shutil.which("makensis", path=search) or sys.exit("Please install NSIS, and try again.")


def _freeze_under_wine() -> Path:
    prepare()
    python = windows_python()
    with Wine(BUILD / "wine" / "prefix") as wine:
        arguments = freezing(_FROZEN_UNDER_WINE.parent, BUILD / "wine" / "freeze")
        places = {"WINEPATH": f"{python};{python}/Library/bin", "CONDA_PREFIX": str(python)}
        if wine.run(python / "python.exe", *arguments, environment=places, minutes=30).returncode:
            sys.exit("PyInstaller failed under Wine.")
    return _FROZEN_UNDER_WINE
