"""Trying the .deb as a GM would get it: in a bare Debian with no Python, as a plain user."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from installers.common import confirm, need
from installers.linux.package import PORTABLE, deb_path
from run import run

SUITE = "bookworm"
HOME = "/home/Анна Бонни"


def check_in_chroot() -> None:
    if os.geteuid() != 0:
        sys.exit("Making a chroot takes root.")
    need({"debootstrap": "debootstrap"})
    with tempfile.TemporaryDirectory(prefix="quarterdeck-chroot-") as folder:
        root = Path(folder)
        root.chmod(0o755)
        run("debootstrap", "--variant=minbase", SUITE, root)
        _check(root)


def _check(root: Path) -> None:
    def inside(script: str, user: str = "0:0") -> bool:
        environment = ["PATH=/usr/sbin:/usr/bin", f"HOME={HOME}", "LANG=C.UTF-8"]
        command = ["chroot", f"--userspec={user}", str(root), "env", "-i", *environment]
        done = subprocess.run([*command, "sh", "-ec", script], capture_output=True, text=True)
        if done.returncode:
            print(done.stdout[-2000:], done.stderr[-2000:])
        return done.returncode == 0

    shutil.copy(deb_path(), root / "tmp/quarterdeck.deb")
    shutil.copy(PORTABLE, root / "tmp/portable.tar.gz")
    gm, apt = "1000:1000", "DEBIAN_FRONTEND=noninteractive apt-get -y -qq --no-install-recommends"
    # The frozen program finds itself through /proc.
    run("mount", "-t", "proc", "proc", root / "proc")
    try:
        confirm(inside('useradd -u 1000 -m -d "$HOME" gm'), f"a plain user lives in {HOME}")
        confirm(inside(f"{apt} update; {apt} install /tmp/quarterdeck.deb"), "the .deb installs")
        confirm(inside("! command -v python3"), "there is no Python")
        confirm(inside("quarterdeck --self-test", gm), "--self-test passes on its Depends alone")
        portable = 'cd "$HOME"; tar xf /tmp/portable.tar.gz; Quarterdeck/quarterdeck --self-test'
        confirm(inside(portable, gm), "the portable copy passes from that home folder")
        confirm(inside(f"{apt} install xvfb xauth"), "an X server installs")
        confirm(inside("xvfb-run -a quarterdeck --self-test", gm), "--self-test passes under X")
        saved = 'ls "$HOME"/.local/share/Quarterdeck/campaigns/*.json'
        play = f"QT_QPA_PLATFORM=offscreen timeout 10 quarterdeck --sample || true; {saved}"
        confirm(inside(play, gm), "the sample is saved in the home folder")
        gone = "! test -e /opt/quarterdeck -o -L /usr/bin/quarterdeck"
        confirm(inside(f"{apt} purge quarterdeck; {saved}; {gone}"), "removal spares the campaign")
    finally:
        run("umount", root / "proc")
