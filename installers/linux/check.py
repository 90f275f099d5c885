"""Trying the .deb as a GM would get it: in a bare Debian with no Python, as a plain user."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from installers.common import EXPORT, OPEN_AND_CLOSE, VERSION, confirm, need
from installers.linux.package import PORTABLE, deb_path
from run import run

SUITE = "bookworm"
DESKTOP = "shared-mime-info desktop-file-utils libglib2.0-bin"
HOME = "/home/Анна Бонни"


def check_in_chroot(older: Path | None) -> None:
    """Installs over an older package or, given none, over its own."""
    if os.geteuid() != 0:
        sys.exit("Making a chroot takes root.")
    need({"debootstrap": "debootstrap"})
    with tempfile.TemporaryDirectory(prefix="quarterdeck-chroot-") as folder:
        root = Path(folder)
        root.chmod(0o755)
        run("debootstrap", "--variant=minbase", SUITE, root)
        _check(root, older or deb_path())


def _check(root: Path, first: Path) -> None:
    def inside(script: str, user: str = "0:0") -> bool:
        environment = ["PATH=/usr/sbin:/usr/bin", f"HOME={HOME}", "LANG=C.UTF-8"]
        environment += map("=".join, OPEN_AND_CLOSE.items())
        command = ["chroot", f"--userspec={user}", str(root), "env", "-i", *environment]
        done = subprocess.run([*command, "sh", "-ec", script], capture_output=True, text=True)
        if done.returncode:
            print(done.stdout[-2000:], done.stderr[-2000:])
        return done.returncode == 0

    shutil.copy(deb_path(), root / "tmp/quarterdeck.deb")
    shutil.copy(first, root / "tmp/first.deb")
    shutil.copy(EXPORT, root / "tmp/Fridays.quarterdeck")
    shutil.copy(PORTABLE, root / "tmp/portable.tar.gz")
    gm, apt = "1000:1000", "DEBIAN_FRONTEND=noninteractive apt-get -y -qq --no-install-recommends"
    # The frozen program finds itself through /proc.
    run("mount", "-t", "proc", "proc", root / "proc")
    try:
        confirm(inside('useradd -u 1000 -m -d "$HOME" gm'), f"a plain user lives in {HOME}")
        confirm(inside(f"{apt} update; {apt} install /tmp/first.deb"), f"{first.name} installs")
        play = "QT_QPA_PLATFORM=offscreen quarterdeck"
        saved = 'ls "$HOME"/.local/share/Quarterdeck/campaigns/*.json'
        confirm(inside(f"{play} --sample; {saved}", gm), "it saves the sample in the home folder")
        upgrade = f"{apt} install --reinstall /tmp/quarterdeck.deb"
        upgraded = f"{upgrade}; quarterdeck --version | grep {VERSION}"
        confirm(inside(upgraded), f"{VERSION} takes its place")
        confirm(inside(play, gm), "it resumes the campaign")
        confirm(inside("! command -v python3"), "there is no Python")
        confirm(inside("quarterdeck --self-test", gm), "--self-test passes on its Depends alone")
        portable = 'cd "$HOME"; tar xf /tmp/portable.tar.gz; Quarterdeck/quarterdeck --self-test'
        confirm(inside(portable, gm), "the portable copy passes from that home folder")
        confirm(inside(f"{apt} install xvfb xauth {DESKTOP}"), "a small desktop installs")
        confirm(inside("xvfb-run -a quarterdeck --self-test", gm), "--self-test passes under X")
        click = "QT_QPA_PLATFORM=offscreen gio open /tmp/Fridays.quarterdeck | cat"
        taken_in = f"{click}; test $({saved} | wc -l) = 2"
        confirm(inside(taken_in, gm), "a double-clicked export is taken in")
        gone = "! test -e /opt/quarterdeck -o -L /usr/bin/quarterdeck"
        confirm(inside(f"{apt} purge quarterdeck; {saved}; {gone}"), "removal spares the campaign")
    finally:
        run("umount", root / "proc")
