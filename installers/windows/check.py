"""Trying the installer in a fresh Wine prefix: upgrade, run, double-click and uninstall."""

import tempfile
from pathlib import Path

from installers.common import EXPORT, OPEN_AND_CLOSE, VERSION, confirm
from installers.windows.package import SETUP
from installers.windows.wine import Wine

USER = "Анна Бонни"
INSTALLED_APPS = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall"


def check_under_wine(older: Path | None) -> None:
    """Installs over an older installer's copy or, given none, over its own."""
    with tempfile.TemporaryDirectory() as folder, Wine(Path(folder), USER) as wine:
        local = wine.home / "AppData/Local"
        installed = local / "Programs/Quarterdeck"
        program = installed / "Quarterdeck.exe"

        def passes(*command: str | Path) -> bool:
            return not wine.run(*command, environment=OPEN_AND_CLOSE).returncode

        def listed() -> str:
            wine.server("--wait")
            return wine.run("reg", "query", INSTALLED_APPS, "/s").stdout

        def campaigns() -> dict[str, bytes]:
            return {p.name: p.read_bytes() for p in local.glob("Quarterdeck/campaigns/*.json")}

        first = older or SETUP
        confirm(passes(first, "/S"), f"{first.name} installs silently for {USER}")
        confirm(passes(program, "--sample") and campaigns(), "it saves the sample")
        saved, stale = campaigns(), installed / "_internal/stale.txt"
        stale.write_text("From an older version.")

        confirm(passes(SETUP, "/S") and VERSION in listed(), f"{VERSION} takes its place")
        confirm(not stale.exists(), "the older copy's files are gone")
        confirm(any(wine.home.rglob("Quarterdeck.lnk")), "it is in the Start menu")
        stand_ins = ("icu*.dll", "mscms.dll", "bcryptprimitives.dll")
        confirm(not any(any(installed.rglob(n)) for n in stand_ins), "it holds no Wine stand-in")
        confirm(passes(program, "--self-test"), "--self-test passes")
        confirm(passes(program) and campaigns() == saved, "it resumes the campaign, unharmed")

        (export := wine.home / "Пятницы 1718.quarterdeck").write_bytes(EXPORT.read_bytes())
        # Windows reads a user's file types along with the machine's, and Wine does not.
        wine.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
        passes("start", "/unix", export)
        wine.server("--wait")
        confirm(len(saved := campaigns()) == 2, "a double-clicked export is taken in")

        wine.run(installed / "Uninstall.exe", "/S")
        confirm("Quarterdeck" not in listed() and not installed.exists(), "it uninstalls")
        confirm(not any(wine.home.rglob("Quarterdeck.lnk")), "the Start menu entry is gone")
        confirm(campaigns() == saved, "the campaigns have survived it all")
