"""Enough of Windows, on Linux, to build and try the installer.

Debian 12's Wine lacks three libraries that Windows 10 has. Their stand-ins go into the Wine prefix,
and the spec keeps them out of the bundle.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from installers.common import BUILD, HERE, fresh, need
from run import ROOT, run

PYTHON, ICU = "3.11", 78
COMPILER = "x86_64-w64-mingw32-gcc"
_WORK = BUILD / "wine"


def windows_python() -> Path:
    """With our pinned requirements. It is kept between builds until they change."""
    folder, pins = (
        _WORK / "python",
        [ROOT / "requirements" / f"{n}.txt" for n in ("run", "package")],
    )
    # pip would judge each marker by this system, so those for Windows are settled here.
    lines = [line for path in pins for line in path.read_text("utf-8").splitlines()]
    wanted = [line.split(";")[0] for line in lines if line[0] != "#" and "darwin" not in line]
    stamp = folder / "requirements.txt"
    if not stamp.exists() or stamp.read_text("utf-8").split() != wanted:
        _conda_packages(folder, f"python={PYTHON}", "setuptools")
        # To Wine it is the same folder as Lib.
        shutil.rmtree(folder / "lib", ignore_errors=True)
        run(
            *(sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
            *("--no-compile", "--upgrade", "--only-binary=:all:", "--platform=win_amd64"),
            *(f"--python-version={PYTHON}", f"--target={folder}/Lib/site-packages", *wanted),
        )
        stamp.write_text("\n".join(wanted), "utf-8")
    return folder


class Wine:
    """A prefix of its own, on a display of its own."""

    def __init__(self, prefix: Path, user: str = "builder") -> None:
        need({"wine": "wine wine64", "Xvfb": "xvfb", COMPILER: "gcc-mingw-w64-x86-64-win32"})
        self.prefix, self.home = prefix, prefix / "drive_c" / "users" / user
        self.environment = os.environ | {
            "WINEPREFIX": str(prefix),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=d;mscms=n",
            "USER": user,
            "LC_ALL": "C.UTF-8",
            "QUARTERDECK_UNDER_WINE": "1",
        }

    def __enter__(self) -> Self:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
        self._display = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert self._display.stdout
        self.environment["DISPLAY"] = f":{self._display.stdout.readline().strip()}"
        try:
            self._furnish()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.server("--kill")
        self._display.terminate()
        self._display.wait()

    def run(
        self, *command: str | Path, environment: Mapping[str, str] = {}, minutes: float = 10
    ) -> subprocess.CompletedProcess[str]:
        """Through a pipe: with its output in a file, Wine opens a dialog and waits for ever."""
        done = subprocess.run(
            ["wine", *command],
            env={**self.environment, **environment},
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=minutes * 60,
        )
        if done.returncode:
            print(done.stdout[-4000:])
        return done

    def server(self, order: str) -> None:
        subprocess.run(["wineserver", order], env=self.environment, timeout=300)

    def _furnish(self) -> None:
        system = self.prefix / "drive_c/windows/system32"
        if (system / "icuuc.dll").exists():
            return
        self.prefix.mkdir(parents=True, exist_ok=True)
        self.run("wineboot", "--init")
        self.run("winecfg", "-v", "win10")
        for source in (HERE / "windows" / "stand-ins").glob("*.c"):
            run(COMPILER, "-shared", "-o", system / f"{source.stem}.dll", source, "-ladvapi32")
        if not (icu := _WORK / "icu").exists():
            _conda_packages(icu, f"icu={ICU}", "--no-deps")
        for name in ("icuuc", "icudt"):
            shutil.copy(icu / f"Library/bin/{name}{ICU}.dll", system)
        qt = (windows_python() / "Lib/site-packages/PySide6/Qt6Core.dll").read_bytes()
        # Windows's ICU has no version in its names, so each that Qt might ask for is passed on.
        exported = re.findall(
            rb"\0(u\w+)_%d(?=\0)" % ICU, (system / f"icuuc{ICU}.dll").read_bytes()
        )
        names = sorted({name.decode() for name in exported if name + b"\0" in qt})
        forwards = fresh(_WORK / "forwards") / "icuuc.def"
        forwards.write_text("EXPORTS\n" + "".join(f"{n}=icuuc{ICU}.{n}_{ICU}\n" for n in names))
        run(COMPILER, "-shared", "-o", system / "icuuc.dll", forwards)


def _conda_packages(folder: Path, *packages: str) -> None:
    if not shutil.which("micromamba"):
        sys.exit("Please install micromamba, which fetches Python for Windows from conda-forge.")
    shutil.rmtree(folder, ignore_errors=True)
    options = ("--quiet", "--yes", "--platform=win-64", "--override-channels", "-c", "conda-forge")
    run("micromamba", "create", *options, "--prefix", folder, *packages)
